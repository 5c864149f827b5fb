"""A calculator drawn as a form with its answer."""
