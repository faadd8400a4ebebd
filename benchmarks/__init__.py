"""The measurements behind every figure in docs/methods/performance.md."""
