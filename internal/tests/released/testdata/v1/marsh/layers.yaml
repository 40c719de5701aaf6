[water]
