"""Live rooms: people, seats, tables, timers and commands. No HTTP and no SQL."""
