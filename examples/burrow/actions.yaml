attack: {title: Dig}
