"""The tracker as HTML. A control carries, as JSON, the action that it stands for."""
