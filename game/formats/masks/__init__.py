"""Reading a picture or a text drawing as the shape that a maze is to fill."""
