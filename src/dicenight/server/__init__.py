"""The table server: one game on many devices."""
