"""Drawing on a board with tools, a cursor and undo. The editor and the Lab both use it."""
