"""Choices as words, such as `("A", "summon", "Knight", "e5", "90")`.

Saves, scenario files and programs all use this notation. Reading ignores case, and trailing
words may be left out where one option remains.
"""

from collections.abc import Sequence
from typing import Any

from game.engine.decision import Answer, Decision, Kind
from game.engine.effort import work
from game.engine.errors import AmbiguousChoiceError, IllegalChoiceError
from game.engine.language import _
from game.engine.state import State, Words

SEAT_LETTERS = "ABCD"
CONCEDE = "concede"

_LISTED = 8


def read_seat(letter: str, seats: int) -> int:
    letters = list(SEAT_LETTERS[:seats])
    if letter.upper() not in letters:
        raise IllegalChoiceError(
            _("`{word}` is not a seat: use {seats}").format(word=letter, seats=", ".join(letters))
        )
    return letters.index(letter.upper())


def spell(state: State, answer: Answer) -> Words:
    """The words of an answer to the pending decision, without the seat."""
    decision = pending(state)
    if decision.kind is Kind.ONE:
        return state.words(answer)
    if decision.kind is Kind.NUMBER:
        return (decision.reason, str(answer))
    return (decision.reason, *(" ".join(state.words(option)) for option in answer))


def sense(state: State, words: Words) -> Words:
    """Equal for two spelled answers that make the same choice: a selection has no order."""
    return (words[0], *sorted(words[1:])) if pending(state).kind is Kind.SOME else words


def alike(state: State, one: Answer, other: Answer) -> bool:
    """Whether two answers make the same choice, as two copies of a card do."""
    return sense(state, spell(state, one)) == sense(state, spell(state, other))


def read(state: State, words: Sequence[str]) -> Answer:
    """The answer to the pending decision that these words name."""
    decision = pending(state)
    if decision.kind is Kind.ONE:
        return _read_one(state, decision, tuple(words))
    answer: Answer = None
    if folded(words[:1]) == (decision.reason,):
        if decision.kind is not Kind.NUMBER:
            answer = _read_several(state, decision, words[1:])
        elif len(words) == 2 and words[1].isdecimal() and len(words[1]) < 20:
            answer = int(words[1])
    if not decision.allows(answer):
        raise _refusal(state, decision, words)
    return answer


def pending(state: State) -> Decision:
    if state.decision is None:
        raise IllegalChoiceError(_("the game is over"))
    return state.decision


def folded(words: Sequence[str]) -> Words:
    work(4 + len(words))
    return tuple(word.strip().casefold() for word in words)


def _read_one(state: State, decision: Decision, words: Words) -> Any:
    wanted = folded(state.canonical(words))
    fitting: dict[Words, Any] = {}
    for option in decision.options:
        spelled = folded(state.words(option))
        if spelled == wanted:
            return option
        if wanted and spelled[: len(wanted)] == wanted:
            fitting.setdefault(spelled, option)
    if not fitting:
        raise _refusal(state, decision, words)
    if len(fitting) > 1:
        raise AmbiguousChoiceError(
            _("`{choice}` could mean: {options}").format(
                choice=" ".join(words), options=_listing(state, list(fitting.values()))
            )
        )
    return fitting.popitem()[1]


def _read_several(state: State, decision: Decision, names: Sequence[str]) -> Answer:
    left = list(decision.options)
    spelled = [" ".join(folded(state.words(option))) for option in left] if names else []
    taken = []
    for name in folded(names):
        if name not in spelled:
            return None
        place = spelled.index(name)
        taken.append(left.pop(place))
        del spelled[place]
    return tuple(taken)


def _refusal(state: State, decision: Decision, words: Sequence[str]) -> IllegalChoiceError:
    if decision.kind is Kind.NUMBER:
        offered = f"{decision.reason} {decision.least}..{decision.most}"
    elif decision.kind is Kind.ONE:
        offered = _listing(state, _nearest(state, decision.options, folded(words)))
    else:
        offered = f"{decision.reason} [{_listing(state, decision.options)}]"
    return IllegalChoiceError(
        _("`{choice}` is not allowed now; the options include: {options}").format(
            choice=" ".join(words), options=offered
        )
    )


def _nearest(state: State, options: Sequence[Any], words: Words) -> Sequence[Any]:
    """The options that share the longest opening with a refused choice."""
    for length in range(len(words), 0, -1):
        near = [each for each in options if folded(state.words(each))[:length] == words[:length]]
        if near:
            return near
    return options


def _listing(state: State, options: Sequence[Any]) -> str:
    listed = "; ".join(" ".join(state.words(option)) for option in options[:_LISTED])
    return f"{listed}; …" if len(options) > _LISTED else listed
