"""The measurements behind every figure in docs/performance.md."""
