"""Makes playbooks from what a company already has: a table of its positions, or the contracts that it signed."""
