"""Reads a Word file as Word shows it."""
