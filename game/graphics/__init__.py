"""The basic means of drawing: rectangles, colours, sprites, text, the camera and shaders."""
