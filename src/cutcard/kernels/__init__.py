"""What every kernel shares: compiling, the cache, random numbers and array types."""
