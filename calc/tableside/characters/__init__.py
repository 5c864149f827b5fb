"""A player's character card. It imports no book: each supplies a `Card` in its module `card`."""
