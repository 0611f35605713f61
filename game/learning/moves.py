"""Lines of a script that may stand for several answers: `*` is any word, and `a|b` either."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from game.engine import notation
from game.engine.decision import Answer, Kind
from game.engine.effort import work
from game.engine.errors import IllegalChoiceError
from game.engine.rules import Rules
from game.engine.state import State, Words

ANY = "*"
_MOST = 500
"""Of the spellings of one line, and of the answers that a `*` is taken to stand for."""
_BY_HAND = ("float",)
"""Tapping for mana that would pay itself: it multiplies every line and changes none."""


def distinct(state: State) -> Iterator[Answer]:
    """Every answer worth searching, lazily. Of those that are written alike, the first."""
    seen: set[Words] = {_BY_HAND}
    decision = notation.pending(state)
    answers = decision.answers()
    if decision.kind in (Kind.SOME, Kind.ORDER):
        names = [state.words(option) for option in decision.options]
        answers = (
            tuple(decision.options[at] for at in places)
            for size in decision.sizes()
            for places in _unlike(names, size, decision.kind is Kind.ORDER)
        )
    for answer in answers:
        words = notation.spell(state, answer)
        if words not in seen:
            seen.add(words)
            yield answer


def _unlike(names: Sequence[Words], size: int, any_order: bool) -> Iterator[tuple[int, ...]]:
    """Selections of places that read differently: twenty namesakes have one order, not 20!."""
    unfinished: list[tuple[int, ...]] = [()]
    while unfinished:
        taken = unfinished.pop()
        if len(taken) == size:
            yield taken
            continue
        free: Sequence[int] = range(
            taken[-1] + 1 if taken else 0, len(names) - size + len(taken) + 1
        )
        if any_order:
            free = sorted(set(range(len(names))).difference(taken))
        firsts = {names[at]: at for at in reversed(free)}
        unfinished += [(*taken, at) for at in sorted(firsts.values(), reverse=True)]


def passes(state: State, rules: Rules) -> list[Answer]:
    """The answer that passes priority, if there is one."""
    decision = state.decision
    if decision is None or rules.passing is None or decision.kind is not Kind.ONE:
        return []
    found = (each for each in decision.options if state.words(each) == rules.passing)
    return list(itertools.islice(found, 1))


def idle(state: State, rules: Rules) -> list[Answer]:
    """The answer that needs no line: a pass, or the only one."""
    decision = notation.pending(state)
    return [decision.first_answer()] if decision.forced else passes(state, rules)


def fitting(state: State, words: Words) -> list[Answer]:
    """The answers to the pending decision that these words stand for, first spelling first."""
    decision, found = notation.pending(state), dict[Words, Answer]()
    options = decision.options if decision.kind is Kind.ONE else ()
    named = [(notation.folded(state.words(each)), each) for each in options]
    for spelling in dict.fromkeys(_spellings(state, words)):
        work(len(named))
        answers: Iterable[Answer] = ()
        if decision.kind is Kind.ONE:
            answers = (each for name, each in named if _opens(name, spelling))
        elif spelling == (decision.reason, ANY):
            answers = itertools.islice(decision.answers(), _MOST)
        else:
            with suppress(IllegalChoiceError):
                answers = [notation.read(state, spelling)]
        spelled = [(notation.spell(state, answer), answer) for answer in answers]
        exact = [each for each in spelled if notation.folded(each[0]) == spelling]
        for name, answer in exact or spelled:
            found.setdefault(name, answer)
    return list(found.values())


def fits(state: State, words: Words, answer: Answer) -> bool:
    decision = notation.pending(state)
    if notation.folded(words) == (decision.reason, ANY) and decision.kind is not Kind.ONE:
        return True
    return any(notation.alike(state, each, answer) for each in fitting(state, words))


def _spellings(state: State, words: Words) -> Iterator[Words]:
    for spelling in itertools.islice(itertools.product(*(w.split("|") for w in words)), _MOST):
        yield notation.folded(state.canonical(spelling))


def _opens(spelled: Words, opening: Words) -> bool:
    return 0 < len(opening) <= len(spelled) and all(
        wanted in (ANY, word) for wanted, word in zip(opening, spelled, strict=False)
    )
