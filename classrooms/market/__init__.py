"""The instructor plays the market: hot zones injected while the class plays."""
