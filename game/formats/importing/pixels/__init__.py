"""Reading a maze from a picture. `reader.py` has the method."""
