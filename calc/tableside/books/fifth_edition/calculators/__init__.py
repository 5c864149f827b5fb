"""The forms and wording of the base game's calculators."""
