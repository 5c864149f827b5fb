"""What a creature can do on its Turn and in reaction."""
