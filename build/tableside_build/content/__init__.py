"""Checking and finishing the pages, whichever generator renders them."""
