"""Choosing objects, players, colours, types, names and mana as an effect resolves."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.decision import Decision
from game.engine.state import Frame
from game.magic import knowledge, mana
from game.magic.events import Chose
from game.magic.frames import PICKED, Asking, Picking, ask_one, does, later, name, report
from game.magic.meaning import amount, passes, present, seats
from game.magic.meaning.filters import qualities
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.amounts import Event
from game.magic.model.cards import Activated, Card
from game.magic.model.costs import TapSymbol
from game.magic.model.terms import BASIC_LAND_TYPES, Colour, Quality, Type, Zone, walk
from game.magic.objects import Happening, look_up, with_pair
from game.magic.options import Ask, Word
from game.magic.sight import Prompt
from game.magic.state import Game
from game.magic.triggers import notice

_PLAIN_CREATURE_TYPE = "Human"
_NO_NAME = "-"


@does(j.Choose)
def _choose(state: Game, effect: j.Choose) -> None:
    frames: list[Frame] = []
    picked: tuple[int, ...] = ()
    for seat in seats(state, state.scope, effect.who):
        scope = replace(state.scope, candidate=seat)
        among, least = present(state, scope, effect.among), amount(state, scope, effect.least)
        most = None if effect.most is None else amount(state, scope, effect.most)
        if effect.at_random:
            picked += knowledge.at_random(state, among, len(among) if most is None else most)
            continue
        knowledge.look_at_the_unknown(state, seat, among)
        seen = tuple(
            each
            for each in dict.fromkeys(state.scope.acted)
            if each in state.objects and state.objects[each].zone in (Zone.LIBRARY, Zone.HAND)
            if knowledge.knows(state, seat, each)
        )
        frames.append(Picking(seat, Ask.CHOOSE, PICKED, effect.among, least, most, shown=seen))
    name(state, PICKED, picked)
    state.push(*frames, later(_chosen, effect.name))


def _chosen(state: Game, word: str) -> None:
    picked = look_up(state.scope.names, PICKED, ())
    name(state, word, picked)
    state.note(did=bool(picked), results=with_pair(state.scope.results, word, len(picked)))


@does(j.ChooseQuality)
def _choose_quality(state: Game, effect: j.ChooseQuality) -> None:
    state.push(*[_Naming(seat, effect) for seat in seats(state, state.scope, effect.who)])


def _cards_and_tokens(state: Game) -> Iterable[Card]:
    """All that both decklists could bring into the game: naming anything else does nothing."""
    for index in state.cards_in_use():
        yield from (part for part in walk(state.kit.cards[index]) if isinstance(part, Card))


class _Naming(Asking, frozen=True):
    seat: int
    choice: j.ChooseQuality

    def _words(self, state: Game) -> Iterable[str]:
        match self.choice.quality:
            case Quality.COLOUR:
                return map(str, Colour)
            case Quality.CARD_TYPE:
                return map(str, Type)
            case Quality.BASIC_LAND_TYPE:
                return BASIC_LAND_TYPES
            case Quality.CREATURE_TYPE:
                cards = _cards_and_tokens(state)
                kinds = {kind for card in cards for kind in qualities(card, Quality.CREATURE_TYPE)}
                return sorted(kinds | {_PLAIN_CREATURE_TYPE})
        names = {
            state.kit.cards[found.index].name
            for found in state.objects.values()
            if found.index is not None and passes(state, state.scope, self.choice.filter, found.id)
        }
        return sorted(names) or [_NO_NAME]

    def run(self, state: Game) -> Decision:
        return ask_one(state, self.seat, Ask.NAME, tuple(map(Word, self._words(state))))

    def answer(self, state: Game, option: Word) -> None:
        scope, quality = state.scope, self.choice.quality
        state.note(chosen=with_pair(scope.chosen, quality, option.word), did=True)
        state.note(chosen_by=with_pair(scope.chosen_by, self.seat, option.word))
        this = state.objects.get(scope.this)
        if this is not None and this.zone is Zone.ARRIVING:
            state.update(this.id, chosen=with_pair(this.chosen, quality, option.word))
        state.emit(Chose, self.seat, option.word)

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Asking.prompt(self, state, ask)._replace(detail=self.choice.quality)


@does(e.AddMana)
def _add_mana(state: Game, effect: e.AddMana) -> None:
    scope = state.scope
    options = mana.choices(state, scope, effect)
    if isinstance(scope.ability, Activated) and scope.mana in options:
        options = (scope.mana,)
        state.note(mana="")
    if options:
        state.push(*[_Adding(seat, effect, options) for seat in seats(state, scope, effect.who)])


class _Adding(Asking, frozen=True):
    seat: int
    add: e.AddMana
    options: tuple[str, ...]

    def run(self, state: Game) -> Decision:
        return ask_one(state, self.seat, Ask.NAME, tuple(map(Word, self.options)))

    def answer(self, state: Game, option: Word) -> None:
        scope = state.scope
        mana.add_mana(state, self.seat, scope.this, option.word, self.add.only_for)
        tapping = (
            isinstance(scope.ability, Activated) and TapSymbol() in scope.ability.cost.payments
        )
        if tapping and scope.item not in state.stack and self.seat not in scope.acted:
            notice(
                state, [Happening(Event.TAPPED_FOR_MANA, scope.this, self.seat, mana=option.word)]
            )
        report(state, [self.seat], len(option.word))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Asking.prompt(self, state, ask)._replace(detail="mana")
