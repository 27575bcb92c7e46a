"""The screens that start a run, offer its next stairs and end it."""
