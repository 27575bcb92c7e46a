"""From keys, the mouse and a gamepad to moves."""
