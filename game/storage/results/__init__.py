"""Finished results and their replays."""
