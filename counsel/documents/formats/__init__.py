"""Readers of the formats that are text to begin with, and conversion of the rest."""
