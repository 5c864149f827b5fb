"""Keeps programs working that were written against an earlier release."""
