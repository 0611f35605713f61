"""The answers worth trying to each kind of question, the likeliest first."""

import itertools
from collections.abc import Callable, Hashable, Sequence

from game.engine.decision import Answer, Decision, Kind
from game.magic import attacking, targets
from game.magic.judge import fighting, intent, worth
from game.magic.model.cards import Card
from game.magic.model.changes import Act
from game.magic.model.effects import CopySpell
from game.magic.model.references import Target
from game.magic.model.terms import MINUS, POISON, Effect, Type, Zone, walk
from game.magic.objects import SEATS, Ids
from game.magic.options import KEEP, MULLIGAN, PASS, Ask, Word
from game.magic.restrictions import cannot
from game.magic.state import Game
from game.magic.view import prompt_of

_FEW = 5
_KEEPS = {7: range(2, 6), 6: range(2, 5), 5: range(1, 5)}
"""By the size of a hand, the numbers of lands that are kept. Smaller hands always are."""

Answers = Sequence[Answer]


def worth_trying(state: Game, decision: Decision) -> Answers:
    if decision.forced:
        return [decision.first_answer()]
    special = _BY_REASON.get(decision.reason)
    if special is not None:
        return special(state, decision)
    if decision.kind is Kind.NUMBER:
        return list(dict.fromkeys([decision.most, decision.least]))
    return list(itertools.islice(decision.answers(), 1 if decision.kind is Kind.ORDER else 12))


def likeness(state: Game, thing: int) -> Hashable:
    """Things that are alike in this need be tried only once."""
    if thing in SEATS or thing in state.stack or thing in state.board.attached:
        return thing
    it = state.object(thing)
    status = (it.tapped, it.sick, it.damage, it.counters, it.attacking, it.foes, it.host)
    return state.card(thing), state.controller(thing), it.zone, status


def _importance(state: Game, thing: int) -> float:
    if thing in SEATS:
        return 3.0
    if state.is_permanent(thing):
        return worth.permanent(state, thing) + 1.5 * worth.makes_mana(state, thing)
    if thing in state.stack or state.object(thing).zone is Zone.GRAVEYARD:
        return 1.0 + worth.mana_value(state.card(thing))
    return worth.wanted(state, state.object(thing).owner, thing)


def _ranked(state: Game, things: Sequence[int]) -> list[int]:
    return sorted(things, key=lambda each: -_importance(state, each))


def _distinct(state: Game, things: Sequence[int]) -> list[int]:
    found: dict[Hashable, int] = {}
    for thing in things:
        found.setdefault(likeness(state, thing), thing)
    return list(found.values())


def _selections(state: Game, decision: Decision, ranked: list[int], spare: list[int]) -> Answers:
    """Of the ranked ones; the spare ones only make up the number."""
    least, most = decision.least, decision.most
    found = [tuple([*ranked, *spare][: max(least, min(most, len(ranked)))])]
    few = _distinct(state, ranked)
    few = list(dict.fromkeys([*few[:_FEW], *few[-1:], *(it for it in few if it in SEATS)]))
    if least <= 1 <= most:
        found += [(each,) for each in few]
    if least <= 2 <= most:
        found += itertools.combinations(list(dict.fromkeys([*few[:2], *ranked[-2:]])), 2)
    if not least:
        found.append(())
    return list(dict.fromkeys(found))


def _copies(state: Game, thing: int) -> bool:
    parts = walk(state.card(thing).spell) if thing in state.stack else ()
    return any(isinstance(each, CopySpell) for each in parts)


def being_aimed(state: Game) -> tuple[Effect, Target, Card] | None:
    """The effect whose target is asked for, that target, and the effect's source."""
    prompt = prompt_of(state)
    play = state.object(prompt.source or 0).play
    assert play is not None
    for part in play.parts:
        aimed = targets.own_targets(play.scope, part.effect)[prompt.amount :]
        if aimed and (prompt.detail or len(part.picks) == prompt.amount):
            return part.effect, aimed[0], state.card(play.scope.this)
    return None


def _targets(state: Game, decision: Decision) -> Answers:
    seat, prompt, aim = decision.seat, prompt_of(state), being_aimed(state)
    wish = intent.UNCLEAR if aim is None else intent.towards(*aim)
    ranked = _ranked(state, decision.options)
    # A copy of a spell that copies could go on copying it for ever.
    plain = [each for each in ranked if not _copies(state, each)]
    if plain and _copies(state, prompt.subject or 0):
        return [(each,) for each in plain]
    ranked = plain if len(plain) >= decision.least else ranked
    mine = [each for each in ranked if state.controller(each) == seat]
    theirs = [each for each in ranked if state.controller(each) != seat]
    if wish == intent.UNCLEAR:
        both = [
            *_selections(state, decision, theirs, mine[::-1]),
            *_selections(state, decision, mine, theirs[::-1]),
        ]
        return list(dict.fromkeys(both))
    right, wrong = (mine, theirs) if wish == intent.HELP else (theirs, mine)
    return _selections(state, decision, right, wrong[::-1])


def _giving_up(state: Game, decision: Decision) -> Answers:
    """The least of one's own, or the best of the opponent's."""
    seat, count = decision.seat, decision.least
    ranked = _ranked(state, decision.options)
    if state.controller(ranked[0]) != seat:
        return [tuple(ranked[: decision.most])]
    found = [tuple(ranked[::-1][:count])]
    if count == 1 and state.is_permanent(ranked[0]):
        # One that is doomed anyway is the cheapest of all.
        found += [(each,) for each in _distinct(state, ranked[::-1])[1:3]]
    return found


def _choosing(state: Game, decision: Decision) -> Answers:
    ranked = _ranked(state, decision.options)
    found = [tuple(ranked[: decision.most]), tuple(ranked[::-1][: decision.least])]
    if not all(state.object(each).zone is Zone.LIBRARY for each in ranked):
        found += _selections(state, decision, ranked, [])
    return list(dict.fromkeys(found))


def _searching(state: Game, decision: Decision) -> Answers:
    ranked = _ranked(state, decision.options)
    spells = [each for each in ranked if Type.LAND not in state.card(each).types]
    dearest = sorted(spells, key=lambda each: -worth.mana_value(state.card(each)))
    found = [tuple(ranked[: decision.most]), tuple(dearest[: decision.most])]
    return [each for each in dict.fromkeys(found) if len(each) == len(found[0])]


def _scrying(state: Game, decision: Decision) -> Answers:
    return [tuple(it for it in decision.options if worth.wanted(state, decision.seat, it) < 2.2)]


def _arranging(state: Game, decision: Decision) -> Answers:
    ranked = _ranked(state, decision.options)
    return [tuple(ranked if state.object(ranked[0]).owner == decision.seat else ranked[::-1])]


def _mulligan(state: Game, decision: Decision) -> Answers:
    hand = state.hand(decision.seat)
    lands = sum(Type.LAND in state.card(each).types for each in hand)
    return [KEEP if lands in _KEEPS.get(len(hand), range(len(hand) + 1)) else MULLIGAN]


def _proliferating(state: Game, decision: Decision) -> Answers:
    def is_good(thing: int) -> bool:
        kinds = [kind for kind, _count in state.counters(thing)]
        mine = state.controller(thing) == decision.seat
        return any((kind in (POISON, MINUS)) != mine for kind in kinds)

    return [tuple(filter(is_good, decision.options))]


def _naming(state: Game, decision: Decision) -> Answers:
    """The words that turn up most on the cards of either side."""
    seen = [[""], [""]]
    for thing in (*state.battlefield, *state.stack, *state.hand(decision.seat)):
        card = state.card(thing)
        seen[state.controller(thing) != decision.seat] += [
            *card.colours,
            *card.subtypes,
            *card.types,
            card.name,
        ]

    def commonest(words: list[str]) -> list[Word]:
        return sorted(
            decision.options, key=lambda it: -words.count(it.word) - words.count(it.word[0])
        )

    mine, theirs = map(commonest, seen)
    own_first = prompt_of(state).detail in ("mana", "creature type")
    ranked = [mine[0], *theirs[:3]] if own_first else [*theirs[:3], mine[0]]
    return list(dict.fromkeys(ranked))


def _dividing(state: Game, decision: Decision) -> Answers:
    subject = prompt_of(state).subject or 0
    lethal = state.card(subject).toughness - state.object(subject).damage
    shares = [min(decision.most, max(decision.least, lethal)), decision.least, decision.most]
    return list(dict.fromkeys(shares))


def _attacking(state: Game, decision: Decision) -> Answers:
    may, must = attacking.able_attackers(state)
    return [legal_attack(state, decision, fighting.Offensive(state, may, must).best())]


def legal_attack(state: Game, decision: Decision, chosen: frozenset[int]) -> Ids:
    picked = tuple(each for each in decision.options if each in chosen)
    if len(chosen) == 1 and picked and cannot(state, picked[0], Act.ATTACK_ALONE):
        return ()
    return picked if len(picked) >= decision.least else tuple(decision.options[: decision.least])


_BY_REASON: dict[str, Callable[[Game, Decision], Answers]] = {
    Ask.PRIORITY: lambda state, asked: [PASS],
    Ask.MULLIGAN: _mulligan,
    Ask.TARGET: _targets,
    Ask.DIVIDE: _dividing,
    Ask.DISCARD: _giving_up,
    Ask.SACRIFICE: _giving_up,
    Ask.SPEND: _giving_up,
    Ask.CHOOSE: _choosing,
    Ask.SEARCH: _searching,
    Ask.SCRY: _scrying,
    Ask.ARRANGE: _arranging,
    Ask.PROLIFERATE: _proliferating,
    Ask.NAME: _naming,
    Ask.ATTACK: _attacking,
    Ask.PHYREXIAN: lambda state, asked: [asked.least],
    Ask.ASSIGN: lambda state, asked: [asked.least],
    Ask.MANA: lambda state, asked: asked.options[:2],
    Ask.BLOCK: lambda state, asked: [fighting.next_block(state, asked.options, careful=True)],
    Ask.DEFENDER: lambda state, asked: [fighting.whom_to_attack(state, tuple(asked.options))],
    Ask.ORDER: lambda state, asked: [
        fighting.damage_order(state, prompt_of(state).source or 0, tuple(asked.options))
    ],
}
