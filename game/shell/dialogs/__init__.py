"""Small screens that ask or tell one thing, and then go back."""
