"""One Arcade view for each screen."""
