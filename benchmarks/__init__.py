"""Times pnp beside protograf: `python -m benchmarks.run`. docs/performance.md has the method."""
