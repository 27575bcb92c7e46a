"""The screens that set up a race, show it and give its result."""
