"""Running the targets. A case is named by its target and its seed, which repeat it exactly."""

import os
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest import mock

from game.engine.errors import TreTavoliError
from game.engine.language import set_language
from tools.bad_input.targets import TARGETS
from tools.bad_input.trial import Trial


@contextmanager
def sandbox() -> Iterator[Path]:
    """An empty folder, which holds the player's. No address is left to download from."""
    sources = ("POKEMON", "MAGIC", "POKEMON_PICTURES", "MAGIC_PICTURES")
    offline = {f"TRETAVOLI_{source}_URL": "off" for source in sources}
    with (
        tempfile.TemporaryDirectory(prefix="tretavoli-") as folder,
        mock.patch.dict(os.environ, offline, TRETAVOLI_HOME=str(Path(folder, "home"))),
        mock.patch("os.fsync"),
    ):
        try:
            yield Path(folder)
        finally:
            set_language("en")


def is_accepted(
    target: str, seed: int, folder: Path, *, drawn: bool, library: Path | None = None
) -> bool:
    """Anything that it raises is a fault."""
    try:
        TARGETS[target](Trial(folder, Random(f"{target} {seed}"), drawn, library))
    except TreTavoliError:
        return False
    return True


def kind_of(error: BaseException) -> str:
    """The same for every case that meets one fault."""
    cause = error.__cause__ or error
    frames = traceback.extract_tb(cause.__traceback__)
    last = next((each for each in reversed(frames) if "game" in Path(each.filename).parts), None)
    last = last or frames[-1]
    return f"{type(error).__name__} at {'/'.join(Path(last.filename).parts[-3:])}:{last.lineno}"
