"""The campaign's map and its ending."""
