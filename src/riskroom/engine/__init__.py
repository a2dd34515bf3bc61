"""The game protocol, steps, records, chance and editions. Knows no game."""
