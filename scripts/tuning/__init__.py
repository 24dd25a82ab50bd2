"""The parts of `scripts/tune_bots.py`."""
