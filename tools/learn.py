"""Learn a game's evaluation from self-play.

python -m tools.learn play pokemon --seats normal,normal --games 2000 --file games.jsonl
python -m tools.learn fit games.jsonl --write

A file holds the games and not their features, so it serves again after the features have changed.
The files of `tools.benchmark` serve too.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import msgspec

from game.cli.status import status_line
from game.engine.errors import DataError
from game.engine.files import blaming
from game.engine.notation import pending
from game.engine.odds import Features, odds_of, weights_path
from game.engine.state import State
from game.registry import entry_named
from tools import fitting, series
from tools.fitting import Story
from tools.series import Record, Settings

_FEWEST_GAMES = 10


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    menu = parser.add_subparsers(required=True)
    play = menu.add_parser("play", help="add games to a file")
    play.set_defaults(command=_play)
    series.add_options(play, "normal,normal", 1000)
    fit = menu.add_parser("fit", help="fit weights to the games of some files")
    fit.set_defaults(command=_fit)
    add = fit.add_argument
    add("files", type=Path, nargs="+")
    add("--write", action="store_true", help="replace the game's weights in assets/ai")
    add("--out", type=Path, help="write the weights here")
    add("--ends", action="store_true", help="learn from each turn's last decision too")
    add("--within", type=float, default=0.1, help="the share of mid-turn decisions to learn from")
    add("--trace", type=float, default=0.8, help="the λ of TD(λ); 1 learns from results alone")
    add("--ridge", type=float, help="the pull towards the start (default: the best on trial)")
    add("--fresh", action="store_true", help="start from zero, not from the present weights")
    add("--keep", action="append", default=[], metavar="GLOB", help="leave these weights alone")
    options = parser.parse_args(argv)
    options.command(options)
    return 0


def _play(options: argparse.Namespace) -> None:
    settings, path = series.from_options(options)
    with status_line() as show:
        records = series.extend(
            path, settings, options.games, options.jobs, lambda done: show(f"{len(done)} games")
        )
    for failure in filter(None, (record.failure for record in records)):
        print(failure, file=sys.stderr)
    print(f"{len(records)} games are in {path}")


def _fit(options: argparse.Namespace) -> None:
    files = [series.read(path) for path in options.files]
    game, *others = {settings.game for settings, _records in files}
    if others:
        raise DataError("the files are of different games")
    table = fitting.Table(_stories(files, options.within, options.ends))
    if table.games < _FEWEST_GAMES or not table.names:
        raise DataError(f"a fit needs {_FEWEST_GAMES} finished games, and a judge with features")
    method = fitting.Method(options.trace, options.ridge, options.fresh, tuple(options.keep))
    odds, report = fitting.learn(table, odds_of(game), method)
    players = sorted({",".join(settings.players) for settings, _records in files})
    odds.fit["players"] = "; ".join(players)
    print(*report, sep="\n")
    for path in filter(None, (options.out, options.write and weights_path(game))):
        with blaming(path):
            path.write_bytes(msgspec.json.format(msgspec.json.encode(odds), indent=1) + b"\n")
        print(f"Written to {path}")


def _stories(
    files: Sequence[tuple[Settings, list[Record]]], within: float, ends: bool
) -> Iterator[list[Story]]:
    """Games that share a deal come together, so that none is tested on what its twin taught."""
    stale = 0
    for settings, records in files:
        deals: dict[int, list[Story]] = {}
        for record in sorted(records, key=lambda record: record.number):
            deal = record.number // len(settings.seatings)
            if deals and deal not in deals:
                yield deals.popitem()[1]
            try:
                if record.winners is not None:
                    story = _story(settings, record, within, ends)
                    deals.setdefault(deal, []).append(story)
            except DataError:
                stale += 1
        yield from deals.values()
    if stale:
        print(f"{stale} games no longer replay, and are left out", file=sys.stderr)


def _story(settings: Settings, record: Record, within: float, ends: bool) -> Story:
    """Each turn's first decision, where playouts end, and a sample of the others."""
    judge, random, turn = entry_named(settings.game).judge, Random(record.number), None
    seen: list[list[Features]] = [[] for _player in settings.players]

    def note(state: State) -> None:
        for seat, moments in enumerate(seen):
            moments.append(dict(judge.features(state, seat)))

    skipped = None
    for state, _answer in series.retrace(settings, record):
        if state.turn != turn and skipped is not None:
            note(skipped)
        if state.turn != turn or (not pending(state).forced and random.random() < within):
            turn, skipped = state.turn, None
            note(state)
        elif ends:
            skipped = state.clone()
    winners = record.winners
    return [
        (moments, float(seat in winners) if winners else 1 / len(seen))
        for seat, moments in enumerate(seen)
    ]


if __name__ == "__main__":
    series.run(main)
