"""Scenario files: a position, some choices and what should follow. See `docs/scenarios.md`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from game.engine.effort import work
from game.engine.errors import AmbiguousChoiceError, DataError, IllegalChoiceError
from game.engine.files import Data, check_version, convert
from game.engine.language import _
from game.engine.match import Match
from game.engine.notation import SEAT_LETTERS, read_seat
from game.engine.rules import Rules, one_of
from game.engine.setup import HUMAN, Seat, Setup
from game.engine.state import State

FORMAT_VERSION = 1
REFUSED = "refused"
LONGEST_SCRIPT = 1000


class Scenario(Struct, frozen=True, kw_only=True):
    version: int
    game: str
    title: str = ""
    mode: str | None = None
    rules: str | tuple[str, ...] = ()
    level: str | None = None
    """A map, relative to the scenario file."""
    seed: int = 0
    cards: Data = {}
    """Cards defined in place."""
    printed: Data | None = None
    """Every card in use, as a save holds them, in a file that must stand by itself."""
    arena: Data | None = None
    """Likewise the arena."""
    lesson: Data | None = None
    puzzle: Data | None = None
    script: tuple[tuple[str | int, ...], ...] = ()
    expect: Data = {}
    position: Data = {}
    """Every other key of the file: the game reads these."""


def decode(data: Data) -> Scenario:
    check_version(data, FORMAT_VERSION)
    ours = set(Scenario.__struct_fields__) - {"position"}
    fields = {key: value for key, value in data.items() if key in ours}
    fields["position"] = {key: value for key, value in data.items() if key not in ours}
    return convert(fields, Scenario)


def set_up(scenario: Scenario, rules: Rules, arena: Data | None) -> Match:
    """The match at the scenario's position, before its script."""
    mode = rules.mode_named((scenario.mode or rules.modes[0].id).casefold())
    named = [seat + 1 for seat, letter in enumerate(SEAT_LETTERS) if letter in scenario.position]
    seats = tuple(
        Seat(SEAT_LETTERS[seat], HUMAN, rules.deck_of(scenario.position, seat))
        for seat in range(max([min(mode.seats), *named]))
    )
    switches = [scenario.rules] if isinstance(scenario.rules, str) else scenario.rules
    setup = Setup(
        game=rules.id,
        mode=mode.id,
        seats=seats,
        seed=scenario.seed,
        rules=rules.switches_named([name.casefold() for name in switches]),
        arena=scenario.arena or arena,
        cards=scenario.printed or rules.printed([seat.deck for seat in seats], scenario.cards),
        position=scenario.position,
    )
    return Match(rules, setup)


def run(scenario: Scenario, match: Match) -> list[str]:
    """Play the script and test the expectations. The result lists what went otherwise."""
    if not scenario.script and not scenario.expect:
        raise DataError(_("the scenario checks nothing: give it a `script` or an `expect`"))
    failure = play_script(scenario, match)
    return [failure] if failure else list(differences(scenario.expect, match.state, match.rules))


def play_script(scenario: Scenario, match: Match) -> str | None:
    """Says which line went otherwise, if one did."""
    if len(scenario.script) > LONGEST_SCRIPT:
        raise DataError(_("the script is longer than {n} lines").format(n=LONGEST_SCRIPT))
    for number, line in enumerate(scenario.script, 1):
        failure = _play_line(match, [str(word) for word in line])
        if failure is not None:
            return _("script line {n}: {cause}").format(n=number, cause=failure)
    return None


def differences(expect: Data, state: State, rules: Rules) -> Iterator[str]:
    """The expectations that a state does not meet."""
    if expect:
        yield from _differences(
            rules.comparable(expect), _facts(state), ("expect",), rules.unordered
        )


def pass_until(match: Match, words: Sequence[str]) -> bool:
    """Play a line such as `["resolve"]`, if it is one. Any question but priority cuts it short."""
    arrived, passing = match.rules.passing_until(words), match.rules.passing
    if arrived is None or passing is None:
        return False
    while (decision := match.state.decision) is not None and not arrived(match.state):
        work(2 * len(decision.options))
        passes = [each for each in decision.options if match.state.words(each) == passing]
        if not passes or len(match.steps) > match.rules.length_cap:
            break
        match.play(passes[0])
    return True


def _play_line(match: Match, words: Sequence[str]) -> str | None:
    if pass_until(match, words):
        return None
    refused = bool(words) and words[0] == REFUSED
    choice = words[1:] if refused else words
    try:
        read_seat(choice[0] if choice else "", match.state.seats)
    except IllegalChoiceError as error:
        # A line that names no seat would be refused whatever the rules said.
        return str(error)
    try:
        match.play_words(choice)
    except IllegalChoiceError as error:
        return None if refused else str(error)
    except AmbiguousChoiceError as error:
        if not refused:
            return str(error)
    if refused:
        return _("`{choice}` should be refused, but is allowed").format(choice=" ".join(choice))
    return None


def _facts(state: State) -> Data:
    work(60 * state.toil)
    outcome, decision = state.outcome, state.decision
    return state.facts() | {
        "finished": outcome is not None,
        "winners": [SEAT_LETTERS[seat] for seat in outcome.winners] if outcome else [],
        "deciding": SEAT_LETTERS[decision.seat] if decision else "",
        "asked": decision.reason if decision else "",
    }


def _differences(
    expected: Any, actual: Any, path: tuple[str, ...], unordered: frozenset[str]
) -> Iterator[str]:
    work(5)
    if isinstance(expected, str) and isinstance(actual, dict) and "card" in actual:
        # A name alone stands for a card in play, whatever else is true of it.
        expected = {"card": expected}
    if _are_tables(actual) and isinstance(expected, list) and path[-1] not in unordered:
        if len(expected) != len(actual):
            actual = [each.get("card", each) for each in actual]
        else:
            expected = {str(at): each for at, each in enumerate(expected, 1)}
            actual = {str(at): each for at, each in enumerate(actual, 1)}
    if isinstance(expected, dict) and expected and expected.keys() <= _BOUNDS.keys():
        for bound, value in expected.items():
            if not _BOUNDS[bound](actual, value):
                yield _mismatch(path, {bound: value}, actual)
    elif isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            one_of(key, list(actual), _("unknown key in {table}:").format(table=".".join(path)))
            yield from _differences(value, actual[key], (*path, key), unordered)
    elif _comparable(expected, path[-1] in unordered) != _comparable(actual, path[-1] in unordered):
        yield _mismatch(path, expected, actual)


def _mismatch(path: tuple[str, ...], expected: Any, actual: Any) -> str:
    return _("{key} should be {expected}, but is {actual}").format(
        key=".".join(path[1:]), expected=repr(expected), actual=repr(actual)
    )


def _size(value: Any) -> int:
    if isinstance(value, list | dict):
        return len(value)
    if not isinstance(value, int):
        raise DataError(_("`at_least` and `at_most` compare numbers, or the lengths of lists"))
    return value


def _members(value: Any) -> Counter[str]:
    items = value if isinstance(value, list | dict) else [value]
    named = (each.get("card", "") if isinstance(each, dict) else each for each in items)
    return Counter(str(each).casefold() for each in named)


_BOUNDS: dict[str, Callable[[Any, Any], bool]] = {
    "at_least": lambda actual, bound: _size(actual) >= _size(bound),
    "at_most": lambda actual, bound: _size(actual) <= _size(bound),
    "with": lambda actual, wanted: _members(wanted) <= _members(actual),
    "without": lambda actual, banned: not _members(banned) & _members(actual),
}
"""Ways to expect less than the exact value."""


def _are_tables(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _comparable(value: Any, unordered: bool) -> Any:
    if isinstance(value, list | tuple):
        items = [_comparable(item, unordered=False) for item in value]
        return sorted(items, key=repr) if unordered else items
    return value.casefold() if isinstance(value, str) else value
