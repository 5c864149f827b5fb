"""The condition that an action's words give."""

import pytest

from tableside.encounter.act_text import inflicted

SAVE = "The target must succeed on a DC 13 Wisdom saving throw or "


@pytest.mark.parametrize(
    ("text", "condition", "lasts"),
    [
        ("Strength Saving Throw: DC 19. Failure: It has the Prone condition.", "prone", "removed"),
        (SAVE + "be knocked prone.", "prone", "removed"),
        (SAVE + "become frightened. It can repeat the saving throw.", "frightened", "save-ends"),
        (SAVE + "be stunned until the end of its next turn.", "stunned", "turn-end"),
        (SAVE + "be blinded until the start of the hag's next turn.", "blinded", "causer-start"),
        (SAVE + "take 7 damage. If it fails by 5 or more, it is poisoned.", "", "removed"),
        ("One creature that is prone makes a DC 12 Strength saving throw.", "", "removed"),
    ],
)
def test_only_what_every_failed_save_brings_is_offered(text, condition, lasts):
    assert inflicted(text) == (condition, lasts)
