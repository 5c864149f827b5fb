"""What search, previews, comparisons and the personal screen know about the rules."""
