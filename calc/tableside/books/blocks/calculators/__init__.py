"""The forms and wording for the rules in the package above."""
