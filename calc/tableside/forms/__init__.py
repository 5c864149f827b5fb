"""Declaring a calculator: its inputs, their limits and its result."""
