"""Choosing readings in a test as the command line does."""


def under(calculator, reading, **options):
    """The result of typed options under `reading`, such as "jump-size=adding"."""
    texts = {
        name.replace("_", "-"): value if isinstance(value, list) else [str(value)]
        for name, value in options.items()
    }
    return calculator.run(texts | {"reading": [reading]})
