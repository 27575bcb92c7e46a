"""The scenes, one to a file. He seems a menace, but is only lost. The explorer comes to see it, and leads him out."""
