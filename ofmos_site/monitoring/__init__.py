"""What an operator watches: health, logs and metrics. None of it holds a token or a name."""
