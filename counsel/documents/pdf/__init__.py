"""Reads a PDF: words and their places, what a reader can see of them, and the order to read them in."""
