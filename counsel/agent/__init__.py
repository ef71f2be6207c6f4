"""The review loop: a log of events, the state folded from it, and a harness that runs one action at a time."""
