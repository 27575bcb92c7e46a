"""A level that is being drawn, and every change that an author can make to it. All of it is pure."""
