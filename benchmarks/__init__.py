"""Speed and memory, as ratios within one run where there is something to compare with."""
