"""Print jobs, as the commands and the Print view both describe them. Nothing here writes a file."""
