"""Buttons, sliders, text fields and toasts."""
