"""Logistic regression of who won on a state's features, and how well its chances come true.

A result is a noisy teacher for an early position, so targets are λ-returns (Sutton, "Learning to
predict by the methods of temporal differences", 1988): they blend it with the later estimates.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.odds import Features, Odds

Story = Sequence[tuple[Sequence[Features], float]]
"""One game: for each seat, its features as play went on, and its result."""
Numbers = NDArray[Any]

_FOLDS = 5
"""One deal in so many is held out, and another picks the ridge."""
_RIDGES = (10.0, 100.0, 1000.0, 10_000.0)
_SWEEPS = 4
_NEWTON_STEPS = 12
_BANDS = 10
_DIGITS = 5


class Method(NamedTuple):
    trace: float = 1.0
    ridge: float | None = None
    fresh: bool = False
    keep: tuple[str, ...] = ()


class Table:
    """A row for each position and seat, and a column for each feature; the last is the bias."""

    def __init__(self, deals: Iterable[Sequence[Story]]) -> None:
        columns: dict[str, int] = {}
        rows, places, values = array("i"), array("i"), array("f")
        facts: list[tuple[float, int, int]] = []
        self.games = 0
        for deal, stories in enumerate(deals):
            self.games += len(stories)
            for moments, result in (seat for story in stories for seat in story):
                for at, features in enumerate(moments, 1):
                    rows.extend([len(facts)] * len(features))
                    places.extend(columns.setdefault(name, len(columns)) for name in features)
                    values.extend(features.values())
                    facts.append((result, deal % _FOLDS, len(moments) - at))
        self.names = list(columns)
        self.x = np.zeros((len(facts), len(columns) + 1), np.float32)
        self.x[rows, places] = values
        self.x[:, -1] = 1
        self.results, self.folds, self.left = np.array(facts).reshape(-1, 3).T
        self.scales = np.sqrt(np.square(self.x).mean(axis=0, dtype=float)) + 1e-9 if facts else 1

    def vector(self, weights: dict[str, float], bias: float) -> Numbers:
        return np.array([*(weights.get(name, 0.0) for name in self.names), bias])

    def named(self, vector: Numbers) -> tuple[dict[str, float], float]:
        *weights, bias = (float(f"{value:.{_DIGITS}g}") for value in vector)
        return dict(zip(self.names, weights, strict=True)), bias

    def times(self, vector: Numbers) -> Numbers:
        return np.asarray(self.x @ vector.astype(np.float32), float)

    def log_odds(self, odds: Odds) -> Numbers:
        return self.times(self.vector(odds.weights, odds.bias))

    def returns(self, log_odds: Numbers, trace: float) -> Numbers:
        chances, targets = _chances(log_odds), self.results.copy()
        for left in range(1, int(self.left.max()) + 1):
            (rows,) = np.nonzero(self.left == left)
            targets[rows] = (1 - trace) * chances[rows + 1] + trace * targets[rows + 1]
        return np.asarray(targets)


def learn(table: Table, present: Odds, method: Method) -> tuple[Odds, list[str]]:
    """Weights from all the games but those held out, and a report on how they do on those."""
    held, trial = table.folds == 0, table.folds == 1

    def tried(ridge: float) -> float:
        weights = _linear(table, ~held & ~trial, present, method, ridge)
        return _loss(table.times(weights)[trial], table.results[trial])

    ridge = min(_RIDGES, key=tried) if method.ridge is None else method.ridge
    named, bias = table.named(_linear(table, ~held, present, method, ridge))
    # A weight whose feature these games never showed stays as it was.
    named = dict(sorted((present.weights | named).items()))
    odds = Odds(bias=bias, weights=named, fit={})
    before, after = table.log_odds(present)[held], table.log_odds(odds)[held]
    results = table.results[held]
    bands = list(_bands(_chances(after), results))
    odds.fit.update(
        games=table.games,
        positions=len(table.results),
        trace=method.trace,
        ridge=ridge,
        held_out_log_loss=round(_loss(after, results), 4),
        held_out_accuracy=round(float(np.mean((after > 0) == (results > 0.5))), 4),
        held_out_calibration_error=round(
            sum(count * abs(said - won) for count, said, won in bands) / len(results), 4
        ),
    )
    return odds, [
        *(f"{key.replace('_', ' ')}: {value}" for key, value in odds.fit.items()),
        f"held out log loss of the present weights: {_loss(before, results):.4f}",
        "| Positions held out | Chance given | Won |",
        "|---|---|---|",
        *(f"| {count} | {said:.1%} | {won:.1%} |" for count, said, won in bands),
    ]


def _chances(log_odds: Numbers) -> Numbers:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def _loss(log_odds: Numbers, targets: Numbers) -> float:
    return float(np.mean(np.logaddexp(0, log_odds) - targets * log_odds))


def _bands(chances: Numbers, results: Numbers) -> Iterator[tuple[int, float, float]]:
    bands = np.minimum(_BANDS - 1, (chances * _BANDS).astype(int))
    for band in np.unique(bands):
        rows = bands == band
        yield int(rows.sum()), float(chances[rows].mean()), float(results[rows].mean())


def _linear(table: Table, rows: Numbers, present: Odds, method: Method, ridge: float) -> Numbers:
    kept = [any(fnmatchcase(name, glob) for glob in method.keep) for name in table.names]
    free = ~np.array([*kept, False])
    start = table.vector(present.weights, present.bias)
    if method.fresh:
        start[free] = 0
    x, offset = table.x[rows][:, free], table.times(start)[rows]
    # The floor keeps a feature that was seldom seen from taking a wild weight.
    pull = ridge * np.maximum(np.square(table.scales * free)[free], 0.01) + 1e-6
    weights, targets, shift = start.copy(), table.results, np.zeros(len(pull))
    for _sweep in range(_SWEEPS if method.trace < 1 else 1):
        shift = _newton(x, offset, targets[rows], pull, shift)
        weights[free] = start[free] + shift
        targets = table.returns(table.times(weights), method.trace)
    return weights


def _newton(x: Numbers, offset: Numbers, targets: Numbers, pull: Numbers, at: Numbers) -> Numbers:
    def log_odds(shift: Numbers) -> Numbers:
        return np.asarray(offset + x @ shift.astype(np.float32))

    def cost(shift: Numbers) -> float:
        return _loss(log_odds(shift), targets) * len(x) + float(pull @ shift**2) / 2

    for _step in range(_NEWTON_STEPS):
        chances = _chances(log_odds(at))
        slope = (chances - targets).astype(np.float32) @ x + pull * at
        spread = x * np.sqrt(chances * (1 - chances)).astype(np.float32)[:, None]
        step, before = np.linalg.solve(spread.T @ spread + np.diag(pull), slope), cost(at)
        while cost(at - step) > before and np.abs(step).max() > 1e-9:
            step /= 2
        at = at - step
        if before - cost(at) < 1e-5 * len(x):
            break
    return at
