[ghost]
