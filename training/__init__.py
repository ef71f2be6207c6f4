"""Rebuilds the weights of the reader and of the finder of CUAD's clause types. Nothing here ships in the wheel."""
