"""A tapestry on the screen: where its parts go, the woven picture, and the red thread that is stitched into it."""
