"""What a position keeps of its turn so far, and of objects that have gone (608.2g)."""

from msgspec.structs import asdict, replace

from game.collectible.hidden import EVERYONE
from game.engine.errors import DataError
from game.engine.language import _
from game.magic.model.cards import Card
from game.magic.model.effects import AddMana
from game.magic.objects import BLANK, NOBODY, Earmarked, Gone, Happening, Object, Player
from game.magic.position.format import (
    LETTERS,
    Departed,
    Half,
    Happened,
    Position,
    Recipe,
    Restricted,
    Traits,
    UnsayableError,
    Used,
    clause_of,
)
from game.magic.position.recipes import choices_of, copiable_values, counters_of, makers, recipe_for
from game.magic.position.words import Things, Words
from game.magic.state import Game

_DETAILS = ("event", "amount", "combat", "origin", "destination", "step", "counter")


def happened(state: Game, words: Words) -> list[Happened]:
    def word(thing: int) -> str:
        return "" if thing == NOBODY else words[thing]

    return [
        Happened(
            subject=word(each.subject),
            other=word(each.other),
            became=word(each.successor),
            **{key: getattr(each, key) for key in _DETAILS},
        )
        for each in state.history
    ]


def used(state: Game, words: Words) -> list[Used]:
    """What an object did before it changed zones no longer counts (400.7)."""
    found = []
    for thing, ability in state.used:
        if thing in state.objects:
            abilities = state.card(thing).abilities
            if thing not in words or ability not in abilities:
                raise UnsayableError
            found.append(Used(source=words[thing], ability=abilities.index(ability) + 1))
    return found


def restricted(state: Game, player: Player, words: Words) -> list[Restricted]:
    def written(mana: Earmarked) -> Restricted:
        for name, number, maker in makers(state, (AddMana,)):
            if isinstance(maker, AddMana) and maker.only_for == mana.only_for:
                source = words[mana.source]
                return Restricted(made_by=name, clause=number, mana=mana.kind, source=source)
        raise UnsayableError

    return list(map(written, player.earmarked))


def gone(state: Game, words: Words) -> list[Departed]:
    """All that the rest of the position has named, so this is written last."""
    return [_departed(state, thing, words[thing]) for thing in words.gone]


def _departed(state: Game, thing: int, label: str) -> Departed:
    found, card = state.object(thing), state.card(thing)
    recipe, was = Recipe(), Traits()
    if found.knowers == EVERYONE and card.name:
        recipe = recipe_for(state, found.index, found.copiable)
        traits = {key: getattr(card, key) for key in Traits.__struct_fields__}
        changed = {key: it for key, it in traits.items() if it != getattr(found.copiable, key)}
        was = replace(
            was, **{key: it if isinstance(it, int) else sorted(it) for key, it in changed.items()}
        )
    return Departed(
        **asdict(recipe),
        label=label,
        zone=found.zone,
        controller=LETTERS[found.controller],
        owner=None if found.owner == found.controller else LETTERS[found.owner],
        counters=dict(found.counters),
        chosen=dict(found.chosen),
        was=was,
    )


def read_gone(state: Game, position: Position, words: Things) -> None:
    for each in position.gone:
        name = each.label or each.card
        if not name or name.casefold() in words:
            raise DataError(_("each object under `gone` needs a `label` of its own"))
        seen = each.card or each.copy_of or each.made_by
        found = Object(
            state.tick(),
            state.kit.named(each.card) if each.card else None,
            copiable_values(state, each) if seen else BLANK,
            each.zone,
            LETTERS.index(each.owner or each.controller),
            LETTERS.index(each.controller),
            counters=counters_of(each.counters),
            chosen=choices_of(each.chosen),
        )
        state.gone[found.id] = Gone(found, _as_it_was(found.card, each.was))
        words[name.casefold()] = found.id


def _as_it_was(card: Card, was: Traits) -> Card:
    changed = {key: it for key, it in asdict(was).items() if it is not None}
    return replace(
        card, **{key: it if isinstance(it, int) else frozenset(it) for key, it in changed.items()}
    )


def read_turn(state: Game, position: Position, words: Things) -> None:
    def thing(word: str) -> int:
        return words.called(word) if word else NOBODY

    state.history = tuple(
        Happening(
            subject=thing(each.subject),
            other=thing(each.other),
            successor=thing(each.became),
            **{key: getattr(each, key) for key in _DETAILS},
        )
        for each in position.happened
    )
    state.reshape()
    for each in position.used:
        source = words.called(each.source)
        abilities = state.card(source).abilities
        if not 1 <= each.ability <= len(abilities):
            complaint = _("`{name}` has no ability {n}")
            raise DataError(complaint.format(name=each.source, n=each.ability))
        state.used += ((source, abilities[each.ability - 1]),)
    for seat, half in enumerate((position.A, position.B)):
        _read_player(state, seat, half, words)


def _read_player(state: Game, seat: int, half: Half, words: Things) -> None:
    permits = tuple(map(words.called, half.lands_allowed_by))
    earmarked = []
    for each in half.restricted:
        maker = clause_of(state.kit, each.made_by, each.clause, (AddMana,))
        if not isinstance(maker, AddMana) or maker.only_for is None:
            raise DataError(_("that mana of `{name}` is not restricted").format(name=each.made_by))
        earmarked.append(Earmarked(each.mana, maker.only_for, words.called(each.source)))
    lands = permits + (NOBODY,) * (half.lands_played - len(permits))
    state.alter(seat, lands=lands, earmarked=tuple(earmarked))
