"""Reading mazes that other people and programs have drawn, as text or as pictures."""
