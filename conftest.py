"""What makes the suite quick. It is here so as to be loaded before the game is."""

import gc
import os
import sys
from pathlib import Path

# The tests start Python some hundred times. Where it may not write bytecode beside the sources,
# it would compile the game and its libraries anew at each.
if sys.dont_write_bytecode:
    sys.pycache_prefix = str(Path(__file__).parent / ".bytecode_cache")
    sys.dont_write_bytecode = False
    os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# At Python's own 700, a tenth of the time goes in looking for garbage.
gc.set_threshold(20_000)
