"""The numbers in the Influence, Study and Raise Guard Actions."""

LOWEST_INFLUENCE_DC = 15


def influence_dc(intelligence: int, wisdom: int, passive_insight: int) -> int:
    """The book's guideline, from the target's two scores and its Passive Insight."""
    return max(LOWEST_INFLUENCE_DC, intelligence, wisdom, passive_insight)


def study_dc(proficiency_bonus: int) -> int:
    """The DC to learn one statistic of a creature with this Proficiency Bonus."""
    return 10 + proficiency_bonus


def guard_points(face: int, constitution_modifier: int, existing: int = 0) -> int:
    """Your Temporary Hit Points after the Hit Die shows `face`."""
    return existing + max(0, face + constitution_modifier)
