"""Setting up a fight: sizes, maps, Effects, time and Surprise."""
