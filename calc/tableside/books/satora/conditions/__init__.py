"""Conditions, Exhaustion, Stress and dying."""
