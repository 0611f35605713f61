"""Measure one AI against others. Stop it at any time: the same command goes on from there.

python -m tools.benchmark magic --seats hard:250ms,normal --games 200
python -m tools.benchmark magic --seats hard:250ms,normal --show 7

Each deal is played once from each seat, and the deals go through every pairing of the decks.
The score is the first player's. A draw or an unfinished game is a half, and a failure a loss.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.ai.playing import replayed
from game.ai.rates import interval
from game.cli.status import status_line
from game.engine.errors import DataError
from tools import series
from tools.series import Record, Settings


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    series.add_options(parser, "hard:250ms,normal", 200)
    parser.add_argument("--report", action="store_true", help="play nothing: sum up the file")
    parser.add_argument("--show", type=int, metavar="N", help="print the file's game N, from 0")
    options = parser.parse_args(argv)
    settings, path = series.from_options(options)
    if options.report or options.show is not None:
        settings, records = series.read(path)
    else:
        with status_line() as show:
            records = series.extend(
                path,
                settings,
                options.games,
                options.jobs,
                lambda records: show(_rate([score(settings, each) for each in records])),
            )
    if options.show is not None:
        print(*_log(settings, records, options.show), sep="\n")
        return 0
    print(*_summary(settings, records), f"The games are in {path}", sep="\n")
    return int(any(record.failure for record in records))


def _seat(settings: Settings, record: Record, player: int = 0) -> int:
    return settings.seating(record.number).index(player)


def score(settings: Settings, record: Record) -> float:
    if record.failure:
        return 0.0
    return float(_seat(settings, record) in record.winners) if record.winners else 0.5


def _rate(scores: Sequence[float]) -> str:
    total, games = sum(scores), len(scores)
    low, high = interval(total, games)
    return f"{total:g} of {games}, {total / max(1, games):.1%} (95%: {low:.1%} to {high:.1%})"


def _summary(settings: Settings, records: Sequence[Record]) -> Iterator[str]:
    rivals = ", ".join(settings.players[1:])
    scores = [score(settings, record) for record in records]
    yield f"{settings.game}, {settings.players[0]} against {rivals}: {_rate(scores)}"
    if not records:
        return
    groups: defaultdict[str, list[float]] = defaultdict(list)
    for record, points in zip(records, scores, strict=True):
        seat = _seat(settings, record)
        groups["starting" if record.first == seat else "not starting"].append(points)
        groups[f"with {record.decks[seat]}"].append(points)
    yield from (f"  {name}: {_rate(groups[name])}" for name in sorted(groups))
    for player, name in enumerate(settings.players):
        pauses = [record.pauses[_seat(settings, record, player)] for record in records]
        count = sum(each.count for each in pauses)
        mean = sum(each.total_ms for each in pauses) / max(1, count)
        worst = max(each.worst_ms for each in pauses)
        yield (
            f"{name}: {count / len(records):.0f} decisions a game, "
            f"{mean:.1f} ms on average and {worst:.0f} ms at worst"
        )
    endings = [record.winners for record in records if not record.failure]
    yield (
        f"{sum(record.seconds for record in records) / len(records):.2f} s of processor time a "
        f"game; {endings.count(())} drawn, {endings.count(None)} unfinished"
    )
    lost = [record.number for record, points in zip(records, scores, strict=True) if not points]
    yield f"Lost: {', '.join(map(str, lost[:30])) or 'none'}{', …' * (len(lost) > 30)}"
    yield from (f"Game {record.number}: {record.failure}" for record in records if record.failure)
    if (versions := len({record.code for record in records})) > 1:
        yield f"Beware: {versions} versions of the code played these games."


def _log(settings: Settings, records: Sequence[Record], number: int) -> Iterator[str]:
    """The game as the first player saw it."""
    record = next((each for each in records if each.number == number), None)
    if record is None:
        raise DataError(f"the file has no game {number}")
    answers = [answer for _state, answer in series.retrace(settings, record)]
    match, fault = replayed(settings.setup(number), answers)
    if match is not None:
        yield ", ".join(f"{seat.name} with {seat.deck}" for seat in match.setup.seats)
        for line in match.log(_seat(settings, record)):
            yield line.text if line.heading else f"  {line.text}"
    yield from filter(None, (fault, record.failure))


if __name__ == "__main__":
    series.run(main)
