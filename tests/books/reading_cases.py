"""Tests that a book's readings give the answers worked out for them."""

from urllib.parse import parse_qs

from tableside.catalog import catalog


def check_readings(book, link, key, ruling, expected):
    """`link` is a calculator with its query, and `expected` has a value for each reading."""
    name, _, query = link.partition("?")
    calculator = catalog(book).calculators[f"{book}.{name}"]
    assert next(iter(expected)) == catalog(book).rulings[f"{book}.{ruling}"].reading
    for reading, value in expected.items():
        result = calculator.run(parse_qs(query) | {"reading": [f"{ruling}={reading}"]})
        assert result.values[key] == value, reading
        assert (ruling, reading) in [(each.name, each.reading) for each in result.rulings]
