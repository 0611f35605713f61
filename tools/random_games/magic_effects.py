"""Which effects of Magic cards never run, in short random games that are set up around each.

python -m tools.random_games.magic_effects M10 M11 ...
"""

import argparse
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any
from unittest import mock

from game.engine.files import Data
from game.magic.frames import VERBS
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.cards import OpeningHand
from game.magic.model.terms import Effect, walk
from game.magic.rules import RULES
from tools.random_games import checks, pools
from tools.random_games.magic_stage import EXTRA, Stage

_CHOICES = 70
_UNWATCHED = (j.Sequence, j.Modal, e.AddMana)
"""Modes are settled on announcement, and most mana is added without running a verb."""


def _is_an_extras(state: Any) -> bool:
    """Whether what is resolving is printed on a stand-in or a prop."""
    index, ability = state.object(state.scope.this).index, state.scope.ability
    printed = None if index is None else state.kit.cards[index]
    return bool(
        printed and printed.name.startswith(EXTRA) and ability in (None, *printed.abilities)
    )


@contextmanager
def _watching() -> Iterator[set[Effect]]:
    """The effects that run, but for those of the extras, which may do the same things."""
    ran: set[Effect] = set()

    def watched(verb: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
        def run(state: Any, effect: Effect) -> None:
            if not _is_an_extras(state):
                ran.update((effect, *getattr(effect, "also", ())))
            verb(state, effect)

        return run

    with mock.patch.dict(VERBS, {kind: watched(verb) for kind, verb in VERBS.items()}):
        yield ran


def never_run(record: Data, games: int, seed: int, thoroughness: float) -> list[Effect]:
    """The card's effects that were not carried out in so many games."""
    stage = Stage(record, Random(f"{seed} {record['name']}"))
    in_play = tuple(each for each in stage.card.abilities if not isinstance(each, OpeningHand))
    effects = (each for each in walk((stage.card.spell, in_play)) if isinstance(each, Effect))
    wanted = [each for each in effects if not isinstance(each, _UNWATCHED)]
    with _watching() as ran:
        for _game in range(games):
            checks.play(
                RULES,
                stage.setup(),
                _CHOICES,
                thoroughness,
                stage.answer,
                lambda: bool(wanted) and ran.issuperset(wanted),
            )
            if ran.issuperset(wanted):
                break
    return [each for each in wanted if each not in ran]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.random_games.magic_effects")
    parser.add_argument("sets", nargs="*", help="imported sets; if none, the built-in cards")
    parser.add_argument("--games", type=int, default=1000, help="the most for one card")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checked", type=float, default=0.02, help="the share of choices checked")
    arguments = parser.parse_args()
    pool = pools.playable(RULES, arguments.sets) if arguments.sets else RULES.built_in_cards()
    records, idle, errors = {each["name"]: each for each in pool.values()}, 0, 0
    for key, record in records.items():
        try:
            effects = never_run(record, arguments.games, arguments.seed, arguments.checked)
        except Exception:
            errors += 1
            print(f"{key}: {traceback.format_exc()}", file=sys.stderr)
            continue
        if effects:
            idle += 1
            print(f"{key}: {type(effects[0]).__name__}", flush=True)
    print(f"{len(records)} cards: {idle} with an effect that never ran, {errors} errors")
    return 1 if idle or errors else 0


if __name__ == "__main__":
    sys.exit(main())
