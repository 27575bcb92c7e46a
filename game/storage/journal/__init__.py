"""Play in progress: saves, earlier attempts, hints owed, daily move counts and descents, in append-only journals."""
