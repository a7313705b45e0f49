"""Positions and events, drawn and told for a terminal."""
