"""Live tables under load, beside oTree: `python -m benchmarks.live`. docs/performance.md has the method."""
