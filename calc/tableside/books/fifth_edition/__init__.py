"""The base game: the rules of play of fifth edition, in its 2014 and 2024 printings."""
