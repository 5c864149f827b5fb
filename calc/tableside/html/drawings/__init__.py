"""Pictures of rules. They know no rule: a book gives them squares and figures to draw."""
