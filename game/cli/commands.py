"""What each command does. The window and the AI are loaded only by the commands that use them."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from game.ai.budget import AT_THE_TABLE
from game.cli.console import Windowed
from game.cli.status import status_line
from game.collectible.rules import Brought
from game.engine.bundled import NOTICES
from game.engine.errors import DataError, FileError
from game.engine.faults import marking
from game.engine.files import Data
from game.engine.language import N_, _, ngettext
from game.engine.match import Match
from game.engine.notation import SEAT_LETTERS
from game.engine.setup import HUMAN, Setup
from game.registry import GAMES, collectibles, make_series, make_setup, rules_named
from game.storage.arenas import located
from game.storage.folders import make_folder
from game.storage.reports import read_report, summary, traceback_of
from game.storage.saves import read_save
from game.storage.scenarios import find_scenarios, run_scenario, try_exercise
from game.version import VERSION

_MEASURES = {
    "choices_per_s": N_("random choices a second"),
    "turns_per_s": N_("random turns a second"),
    "clone_us": N_("µs to clone a game in progress"),
    "frame_ms": N_("ms to draw a frame while dragging"),
    "animation_p95_ms": N_("ms for a frame of animation, at the 95th percentile"),
    "animation_max_ms": N_("ms for the slowest frame of animation"),
    "animation_frames": N_("frames of animation timed"),
    "celebration_p95_ms": N_("ms for a frame of a win’s celebration, at the 95th percentile"),
    "large_card_ms": N_("ms for a frame that first draws a card large"),
    "memory_mb": N_("MB of memory"),
    "idle_cpu_percent": N_("per cent of a core while idle"),
    "library_cards": N_("cards in the library"),
    "import_json_mb": N_("MB of JSON imported"),
    "import_s": N_("s to import it"),
    "import_memory_mb": N_("MB of memory while importing"),
    "open_ms": N_("ms to open the library"),
    "search_ms": N_("ms for the slowest search"),
}


class Report(NamedTuple):
    data: Data
    """Printed with `--json`."""
    lines: Sequence[str] = ()
    """Printed without it."""
    right: bool = True
    """Whether the thing checked is as it should be."""
    warnings: Sequence[str] = ()
    """For standard error, either way."""


def version(options: Namespace) -> Report:
    return Report({"version": VERSION}, [f"Tre Tavoli {VERSION}"])


def licences(options: Namespace) -> Report:
    text = _("Tre Tavoli is under the MIT licence. Each package that it needs has its own.")
    if NOTICES.is_file():
        text = NOTICES.read_text(encoding="utf-8")
    return Report({"licences": text}, [text])


def window(options: Namespace) -> Report:
    if options.file is not None:
        # A script gets its exit status, not a window that waits for a click.
        _check(options.file)
    return _open_window(options, file=options.file)


def _check(path: Path) -> None:
    from game.library.decklists.reading import file_text
    from game.library.decks import guess_game
    from game.library.sorting import Sort, sort_of

    if path.suffix.lower() == ".toml":
        try_exercise(path)
        return
    sort = sort_of(path)
    if sort is Sort.DECKLIST:
        try:
            guess_game(file_text(path), path.stem, list(collectibles().values()))
        except DataError as error:
            cause = _("it is neither a save nor a decklist ({cause})").format(cause=error)
            raise FileError(path, cause) from error
    elif sort is Sort.REPORT:
        read_report(path)
    elif sort is Sort.OTHER:
        read_save(path)


def play(options: Namespace) -> Report:
    decks, notices = _decks(options)
    setup = _setup(options, decks)
    return _open_window(options, setup=setup, level=_level(options))._replace(warnings=notices)


def simulate(options: Namespace) -> Report:
    from game.ai.simulation import simulate as play_all

    if HUMAN in _seats(options):
        raise DataError(_("`human` cannot take a seat in a simulation: use `play`"))
    decks, notices = _decks(options)
    model = _setup(options, decks)
    setups = make_series(model, options.games, decks)
    if options.save is not None:
        make_folder(options.save)
    with _progress(options.games) as progress:
        tally = play_all(
            setups, jobs=options.jobs, budget=options.budget, save=options.save, progress=progress
        )
    rows = [
        *(
            (f"{letter}: {seat.name}" + (f", {deck}" if deck else ""), wins)
            for letter, seat, deck, wins in zip(
                SEAT_LETTERS, model.seats, [*options.deck, *[""] * 4], tally.wins, strict=False
            )
        ),
        (_("Draws"), tally.draws),
        (_("Unfinished"), tally.unfinished),
        (_("Errors"), tally.errors),
    ]
    again = _('To meet the error again: tretavoli replay "{path}"')
    width = max(len(label) for label, _count in rows)
    heading = ngettext(
        "{games} game, {choices} choices, {seconds} s, seed {seed}",
        "{games} games, {choices} choices, {seconds} s, seed {seed}",
        tally.games,
    ).format(
        games=tally.games, choices=tally.choices, seconds=f"{tally.seconds:.1f}", seed=model.seed
    )
    return Report(
        {
            "games": tally.games,
            "wins": list(tally.wins),
            "draws": tally.draws,
            "unfinished": tally.unfinished,
            "errors": tally.errors,
            "choices": tally.choices,
            "seconds": tally.seconds,
            "seed": model.seed,
        },
        [heading, *(f"{label:<{width}} {n:>7} {n / tally.games:>7.1%}" for label, n in rows)],
        right=not tally.errors,
        warnings=[*notices, *tally.failures, *(again.format(path=path) for path in tally.reports)],
    )


def replay(options: Namespace) -> Report:
    from game.library.sorting import Sort, sort_of

    if sort_of(options.file) is Sort.REPORT:
        return _replay_report(options.file)
    return _replayed(options.file, *read_save(options.file))


def _replay_report(path: Path) -> Report:
    from game.ai.reenacting import reenact

    found = reenact(path)
    game = Report({"game": None, "finished": False, "winners": [], "choices": 0, "notice": None})
    if found.match is not None:
        # The fault may be in the telling of it.
        with suppress(Exception):
            game = _replayed(path, found.match, found.notice)
    fault = {
        "reported": found.report.error,
        "met": found.error and summary(found.error),
        "traceback": list(traceback_of(found.error)) if found.error else [],
    }
    lines = [*game.lines, *found.verdict]
    return Report(game.data | {"fault": fault}, lines, found.error is None, game.warnings)


def _replayed(path: Path, match: Match, notice: str | None) -> Report:
    outcome = match.state.outcome
    lines = [line.text if line.heading else f"  {line.text}" for line in match.log(None)]
    return Report(
        {
            "game": match.setup.game,
            "finished": outcome is not None,
            "winners": list(outcome.winners) if outcome else [],
            "choices": match.choices,
            "notice": notice,
        },
        lines if outcome else [*lines, _("The game is not finished.")],
        warnings=[f"{path}: {notice}"] if notice else [],
    )


def scenario(options: Namespace) -> Report:
    results = {path: run_scenario(path) for path in find_scenarios(options.paths)}
    failures = [f"{path}: {failure}" for path, found in results.items() for failure in found]
    failed = sum(map(bool, results.values()))
    counts = {"passed": len(results) - failed, "failed": failed}
    return Report(
        counts | {"failures": failures},
        [*failures, _("Passed: {passed}. Failed: {failed}.").format(**counts)],
        right=not failed,
    )


def bench(options: Namespace) -> Report:
    from game.ai.speed import measure as measure_rules
    from game.library.speed import measure as measure_library
    from game.ui.bench import measure as measure_window

    data = {game: measure_rules(game) | measure_window(game) for game in GAMES}
    data["library"] = measure_library()
    lines = []
    for game, figures in data.items():
        lines.append(rules_named(game).title if game in GAMES else _("Card library"))
        lines += [f"{value:>10.1f}  {_(_MEASURES.get(key, key))}" for key, value in figures.items()]
    return Report(data, lines)


def _decks(options: Namespace) -> tuple[list[str | Brought], list[str]]:
    if not options.deck:
        return [], []
    from game.library.decks import for_seats

    return for_seats(rules_named(options.game), options.deck)


def _seats(options: Namespace) -> list[str]:
    """Unless they are given, the fewest that suit the mode and the decks."""
    if options.seats is not None:
        return list(options.seats)
    rules = rules_named(options.game)
    counts = (rules.mode_named(options.mode) if options.mode else rules.modes[0]).seats
    count = min((each for each in counts if each >= len(options.deck)), default=max(counts))
    first, others = options.usual_seats
    return [first, *[others] * (count - 1)]


def _setup(options: Namespace, decks: Sequence[str | Brought]) -> Setup:
    return make_setup(
        options.game,
        _seats(options),
        decks=decks,
        mode=options.mode,
        rules=options.rules,
        level=_level(options),
        seed=options.seed,
    )


def _level(options: Namespace) -> Path | None:
    return located(options.game, options.level) if options.level else None


def _open_window(
    options: Namespace,
    *,
    setup: Setup | None = None,
    file: Path | None = None,
    level: Path | None = None,
) -> Report:
    budget = getattr(options, "budget", AT_THE_TABLE)
    with marking(Windowed()):
        from game.ui.app import open_window

        open_window(setup=setup, file=file, language=options.lang, level=level, budget=budget)
    return Report({})


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    with status_line() as show:

        def played(done: int) -> None:
            show(_("Played {done} of {games}").format(done=done, games=games))

        played(0)
        yield played
