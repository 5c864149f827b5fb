"""The one way that the package refuses input."""


class InputError(ValueError):
    """Input that the rules or a stated limit do not allow, and the option it was given for."""

    def __init__(self, option: str, message: str) -> None:
        super().__init__(message)
        self.option = option_name(option)
        self.message = message


def option_name(parameter: str) -> str:
    """Spell a Python parameter as in forms, links and the command line: `class_` is `class`."""
    return parameter.rstrip("_").replace("_", "-")
