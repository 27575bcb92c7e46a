"""Start-up, navigation, the main menu, settings and high scores. This is where the features are joined."""
