"""Which decisions of the headless games are kept, to be put to the real table."""

import pickle
from collections import Counter
from collections.abc import Hashable, Iterator
from pathlib import Path
from random import Random
from typing import IO, NamedTuple

from game.engine.decision import Answer, Kind
from game.engine.notation import pending
from game.engine.setup import Setup
from game.engine.state import State
from game.magic.state import Game

FIRST_FEW = 2
"""Of each kind of decision."""


class Sample(NamedTuple):
    number: int
    setup: Setup
    answers: list[Answer]
    """From the deal to the last of `places`."""
    places: list[int]
    """The answers that are to be given at the table."""


def kind_of(state: State, answer: Answer) -> Hashable:
    """Decisions of one kind take the same controls, and about as many of them."""
    decision = pending(state)
    several = decision.kind in (Kind.SOME, Kind.ORDER)
    parts = answer if several else () if decision.kind is Kind.NUMBER else (answer,)
    return (
        decision.reason,
        decision.kind,
        frozenset([_shape(state, part) for part in parts]),
        min(len(parts), 2),
        len(decision.options).bit_length() // 2,
    )


def _shape(state: State, option: Answer) -> Hashable:
    if isinstance(state, Game):
        named: Answer = getattr(option, "card", getattr(option, "source", option))
        thing = state.objects.get(named)
        return option if isinstance(option, str) else type(
            option
        ).__name__, thing.zone if thing else None
    return option.verb, getattr(option, "zone", None)


class Sampler:
    def __init__(self, file: IO[bytes] | None, share: float) -> None:
        """`share` of all decisions are kept at random, besides the first few of each kind."""
        self._file, self._share = file, share
        self.kinds: Counter[Hashable] = Counter()
        self.kept = 0

    def begin(self, number: int, setup: Setup) -> None:
        self._sample, self._random = Sample(number, setup, [], []), Random(setup.seed + 1)

    def watch(self, state: State, answer: Answer) -> None:
        sample = self._sample
        if not pending(state).forced:
            kind = kind_of(state, answer)
            self.kinds[kind] += 1
            if self._random.random() < self._share or self.kinds[kind] <= FIRST_FEW:
                sample.places.append(len(sample.answers))
        sample.answers.append(answer)

    def end(self) -> None:
        sample = self._sample
        self.kept += len(sample.places)
        if sample.places and self._file is not None:
            del sample.answers[sample.places[-1] + 1 :]
            pickle.dump(sample, self._file)
            self._file.flush()


def read_samples(path: Path) -> Iterator[Sample]:
    """The file is a pickle, so it must be one of your own making."""
    with path.open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)
