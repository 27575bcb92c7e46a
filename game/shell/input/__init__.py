"""Turning keys, the mouse and gamepads into actions and moves."""
