"""What the odds are used for: coaching, reviewing and simulating games."""
