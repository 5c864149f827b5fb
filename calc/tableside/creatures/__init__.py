"""Reading the creatures that a GM brings: stat blocks as text or as JSON. It knows no book."""
