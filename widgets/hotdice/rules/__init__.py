"""The shared rules module: the gate, records, and each game's rules. Standard library only."""
