"""What a book tells a GM who sets up a table. A book declares it in `table_guide.py`."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Guide:
    """A choice is named by its field of `Rules`, as in `degrees` or `variants=d4`.

    The others are `ruling:` or `rule:` and an id, the second for an optional rule with no field.
    """

    first: tuple[str, ...] = ()
    """The few choices that matter most, which a new table is asked first."""
    effects: Mapping[str, str] = field(default_factory=dict)
    """A sentence for each field that has no `help`, and for a menu's answers, as `ties=fate`."""
    rules: Mapping[str, str] = field(default_factory=dict)
    """For each optional rule, by id, the field or the answer that puts it in play."""
    groups: Mapping[str, str] = field(default_factory=dict)
    """A heading to use in place of a section's, where the fields' own does not stand alone."""
