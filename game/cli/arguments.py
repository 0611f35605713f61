"""The commands and their options, as `docs/commands.md` lists them."""

import os
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

from game.ai.budget import AT_THE_TABLE, MOST_MS, MOST_STEPS, SIMULATED, Budget
from game.cli import cards, commands, decks
from game.engine.errors import TreTavoliError
from game.engine.language import LANGUAGES, _
from game.engine.setup import HUMAN
from game.registry import GAMES, PLAYERS, collectibles

PROGRAM = "tretavoli"

_HELP = ("-h", "--help")


class UsageError(TreTavoliError):
    """The arguments make no sense."""


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a later option shared it.
        super().__init__(**settings, allow_abbrev=False, add_help=False)

    def error(self, message: str) -> NoReturn:
        raise UsageError(
            _("{cause} (see `{command} --help`)").format(cause=message, command=self.prog)
        )


def parse_common(argv: Sequence[str]) -> tuple[Namespace, list[str]]:
    """The options of every command, read first because the rest is read in their language."""
    return _add_common(_Parser(prog=PROGRAM)).parse_known_args(argv)


def parse(common: Namespace, rest: Sequence[str]) -> Namespace:
    """All the options. `command` is the function that carries them out."""
    if common.version:
        return Namespace(command=commands.version)
    parser, names = _build()
    at = _first_word(rest)
    if at is not None and rest[at] in names:
        return parser.parse_args([rest[at], *rest[:at], *rest[at + 1 :]], common)
    if any(word in _HELP for word in rest):
        return parser.parse_args(["--help"])
    if at is not None and not os.path.lexists(rest[at]):
        for near in get_close_matches(rest[at], names, n=1):
            parser.error(
                _("`{word}` is neither a command nor a file; did you mean `{near}`?").format(
                    word=rest[at], near=near
                )
            )
    window = _Parser(prog=PROGRAM)
    window.add_argument("file", nargs="?", type=Path)
    window.set_defaults(command=commands.window)
    return window.parse_args(rest, common)


def _first_word(words: Sequence[str]) -> int | None:
    """Where the first word is that is neither an option nor an option's value."""
    is_value = False
    for at, word in enumerate(words):
        if not is_value and not word.startswith("-"):
            return at
        is_value = not is_value and word not in (*_HELP, "--") and "=" not in word
    return None


def _build() -> tuple[ArgumentParser, list[str]]:
    parser = _Parser(
        prog=PROGRAM,
        usage=f"{PROGRAM} [--lang {'|'.join(LANGUAGES)}] [--json] [FILE | COMMAND ...]",
        description=_("With no command, opens the window; on FILE, if it is a save or a decklist."),
    )
    _add_help(parser)
    menu = parser.add_subparsers(prog=PROGRAM, title=_("commands"), metavar="COMMAND")

    play = _add_command(menu, "play", _("open the window at the table"), commands.play)
    _add_table(play, [HUMAN, "normal"], list(PLAYERS))
    _add_budget(play, AT_THE_TABLE)

    simulate = _add_command(menu, "simulate", _("play games with no window"), commands.simulate)
    _add_table(simulate, ["random", "random"], [each for each in PLAYERS if each != HUMAN])
    _add_budget(simulate, SIMULATED)
    simulate.add_argument(
        "--games", metavar="N", type=_whole(1, 10**6), required=True, help=_("how many to play")
    )
    simulate.add_argument(
        "--jobs", metavar="N", type=_whole(1, 1024), default=1, help=_("how many to play at once")
    )
    simulate.add_argument(
        "--save", metavar="DIR", type=Path, help=_("write each game's replay to this folder")
    )

    replay = _add_command(menu, "replay", _("replay a save and print its log"), commands.replay)
    replay.add_argument("file", metavar="FILE", type=Path, help=_("a saved game"))

    scenario = _add_command(menu, "scenario", _("run scenario files"), commands.scenario)
    scenario.add_argument(
        "paths", metavar="PATH", type=Path, nargs="+", help=_("a scenario, or a folder of them")
    )

    _add_cards(_add_command(menu, "cards", _("real cards: download, import, coverage, show"), None))

    _add_deck(_add_command(menu, "deck", _("decks: list, check, export"), None))

    _add_command(menu, "bench", _("measure speed and memory"), commands.bench)

    _add_command(menu, "licences", _("print the licence notices"), commands.licences)
    return parser, list(menu.choices)


def _add_cards(parser: ArgumentParser) -> None:
    menu = parser.add_subparsers(title=_("commands"), metavar="COMMAND", required=True)

    summary = _("fetch and import the era's cards and ready-made decks")
    download = _add_command(menu, "download", summary, cards.download)
    _add_game(download, collectibles())
    _add_sets(download, _("this set as well; may be repeated"))

    adding = _add_command(menu, "import", _("add card databases to the library"), cards.import_)
    adding.add_argument(
        "paths",
        metavar="PATH",
        type=Path,
        nargs="+",
        help=_("a file of MTGJSON, Scryfall or pokemon-tcg-data, or a folder or archive of them"),
    )

    coverage = _add_command(menu, "coverage", _("tell which imported cards play"), cards.coverage)
    _add_game(coverage, collectibles())
    _add_sets(coverage, _("only this set; may be repeated"))

    show = _add_command(menu, "show", _("print a card and what its text became"), cards.show)
    _add_game(show, collectibles())
    show.add_argument("name", metavar="NAME", nargs="+", help=_("a card's name or id"))


def _add_sets(parser: ArgumentParser, summary: str) -> None:
    parser.add_argument(
        "--set", metavar="CODE", type=_listed, action="extend", default=[], help=summary
    )


def _add_deck(parser: ArgumentParser) -> None:
    menu = parser.add_subparsers(title=_("commands"), metavar="COMMAND", required=True)
    _add_game(_add_command(menu, "list", _("list a game's decks"), decks.list_))
    for command in (
        _add_command(menu, "check", _("read a decklist and judge it"), decks.check),
        _add_command(menu, "export", _("print a deck for Arena or TCG Live"), decks.export),
    ):
        _add_game(command, collectibles())
        command.add_argument("file", metavar="FILE", help=_("a decklist, or a deck's name"))


def _add_command(
    menu: Any, name: str, summary: str, command: Callable[[Namespace], commands.Report] | None
) -> ArgumentParser:
    parser: ArgumentParser = menu.add_parser(name, help=summary, description=summary)
    parser.set_defaults(command=command)
    _add_help(parser)
    return parser


def _add_help(parser: ArgumentParser) -> None:
    parser.add_argument(*_HELP, action="help", help=_("show this help"))
    # Listed for the help's sake: `parse_common` has taken them out of the arguments.
    _add_common(parser, default=SUPPRESS)


def _add_common(parser: ArgumentParser, **default: Any) -> ArgumentParser:
    add = parser.add_argument
    add("--lang", choices=list(LANGUAGES), help=_("the language"), **default)
    add("--json", action="store_true", help=_("print one JSON object"), **default)
    add("--version", action="store_true", help=_("print the release number"), **default)
    return parser


def _add_game(parser: ArgumentParser, games: Iterable[str] = GAMES) -> None:
    parser.add_argument("game", metavar="GAME", type=str.lower, help=", ".join(games))


def _add_table(parser: ArgumentParser, seats: list[str], players: list[str]) -> None:
    _add_game(parser)
    parser.set_defaults(usual_seats=seats)
    add = parser.add_argument
    add(
        "--seats",
        metavar="A,B[,C,D]",
        type=_listed,
        help=_("who takes each seat: {players} (default: {seats})").format(
            players=", ".join(players), seats=",".join(seats)
        ),
    )
    add(
        "--deck",
        action="append",
        default=[],
        help=_("a decklist or a name from `deck list`, once a seat (default: by the seed)"),
    )
    modes = [mode.id for entry in GAMES.values() if entry.levels for mode in entry.rules.modes]
    add(
        "--mode",
        type=str.lower,
        help=_("in Tash-Kalar: {modes}; four seats outside `melee` are two teams").format(
            modes=", ".join(modes)
        ),
    )
    add(
        "--rules",
        type=_listed,
        action="extend",
        default=[],
        help=_("`house` for all the house rules, or some of them by name, with commas"),
    )
    add(
        "--level",
        metavar="FILE.tmx",
        type=Path,
        help=_("another arena: a Tiled map, or the name of a shipped one or one in your folder"),
    )
    add(
        "--seed",
        metavar="N",
        type=_whole(-(2**63), 2**64 - 1),
        help=_("the same seed gives the same games (default: a new one)"),
    )


def _add_budget(parser: ArgumentParser, usual: Budget) -> None:
    parser.set_defaults(budget=usual)
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--think-ms",
        dest="budget",
        metavar="N",
        type=lambda text: Budget(ms=_whole(1, MOST_MS)(text)),
        help=_("the milliseconds that `hard` has for a decision (default: {ms})").format(
            ms=usual.ms
        ),
    )
    add(
        "--think-steps",
        dest="budget",
        metavar="N",
        type=lambda text: Budget(steps=_whole(1, MOST_STEPS)(text)),
        help=_("playouts for a decision, in place of time: a seed then repeats its games"),
    )


def _listed(text: str) -> list[str]:
    return [word.strip().lower() for word in text.split(",")]


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if least <= int(text) <= most:
                return int(text)
        raise ArgumentTypeError(
            _("`{word}` is not a whole number from {least} to {most}").format(
                word=text, least=least, most=most
            )
        )

    return read
