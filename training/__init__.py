"""Rebuilds the weights of the clause finder and the topic model. Nothing here ships in the wheel."""
