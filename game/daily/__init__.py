"""The daily level: how it is chosen, the streak, and the ranking of first attempts."""
