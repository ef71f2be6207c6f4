"""Each sentence, analysed once."""
