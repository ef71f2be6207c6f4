"""Trains and scores the finder of CUAD's 41 clause types."""
