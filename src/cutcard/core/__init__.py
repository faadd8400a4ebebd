"""What both games share: cards, shuffling, the Game protocol and errors."""

import time

# A source file that changed after this may not be the one in memory: see kernels/cache.py.
IMPORTED_AT = time.time()
