"""A table with no I/O: its commands, seats and rights, holds, bots' turns, the tutor and the view.

Storage, the clock, randomness and the solver belong to whichever shell runs the table.
"""
