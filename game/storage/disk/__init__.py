"""Reading and writing JSON documents safely, off the drawing thread."""
