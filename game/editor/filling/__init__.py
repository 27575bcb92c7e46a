"""The editor's "Fill with maze", which carves round what the author has drawn."""
