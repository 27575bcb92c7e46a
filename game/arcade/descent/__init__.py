"""The descent: a run on one ball of thread, with a choice of stairs between depths."""
