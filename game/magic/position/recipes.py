"""What an object is, to and from the words of a position."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.errors import DataError
from game.engine.language import _
from game.engine.rules import one_of
from game.magic.characteristics import with_exceptions
from game.magic.model import changes as c
from game.magic.model import effects as e
from game.magic.model.cards import Card
from game.magic.model.terms import Colour, Effect, Quality
from game.magic.objects import NO_SCOPE, Pairs
from game.magic.position.format import TOKEN_MAKERS, Recipe, UnsayableError, clause_of, clauses
from game.magic.state import Game


def copiable_values(state: Game, recipe: Recipe) -> Card:
    kit, model = state.kit, recipe.copy_of or recipe.card
    card = kit.cards[kit.named(model)] if model else None
    if recipe.made_by:
        maker = clause_of(kit, recipe.made_by, recipe.clause, TOKEN_MAKERS)
        assert isinstance(maker, TOKEN_MAKERS)
        if isinstance(maker, e.CreateToken) and isinstance(maker.token, Card):
            card = maker.token
        # The sizes that such a clause works out are given by `power` and `toughness`.
        changes = tuple(
            c.SetSize(0, 0) if isinstance(it, c.SetSize) else it for it in maker.changes
        )
        card = card and with_exceptions(state, NO_SCOPE, card, changes)
    if card is None:
        raise DataError(_("a permanent needs a `card`, a `copy_of`, or a `made_by` that makes one"))
    sizes = {"power": recipe.power, "toughness": recipe.toughness}
    given = {field: size for field, size in sizes.items() if size is not None}
    return replace(card, **given) if given else card


def counters_of(counters: dict[str, int]) -> Pairs[str, int]:
    return tuple(sorted((kind.casefold(), count) for kind, count in counters.items() if count))


def choices_of(chosen: dict[Quality, str]) -> Pairs[Quality, str]:
    if Quality.COLOUR in chosen:
        one_of(chosen[Quality.COLOUR], list(Colour), _("unknown colour"))
    return tuple(chosen.items())


def makers(state: Game, kinds: tuple[type[Effect], ...]) -> Iterator[tuple[str, int, Effect]]:
    for index in state.cards_in_use():
        for number, clause in enumerate(clauses(state.kit.cards[index], kinds), 1):
            yield state.kit.name(index), number, clause


def _recipes(state: Game, index: int | None, card: Card) -> Iterator[Recipe]:
    """The ways in which a permanent could have come by its copiable values, plainest first."""
    kit = state.kit
    own = Recipe(card="" if index is None else kit.name(index))
    if own.card:
        yield own
    namesakes = [it for it in state.cards_in_use() if kit.cards[it].name == card.name]
    copies = [replace(own, copy_of=kit.name(each)) for each in namesakes]
    yield from copies
    for name, number, maker in makers(state, TOKEN_MAKERS):
        afresh = isinstance(maker, e.CreateToken) and isinstance(maker.token, Card)
        for base in [own] if afresh else copies:
            yield replace(base, made_by=name, clause=number)


def recipe_for(state: Game, index: int | None, card: Card) -> Recipe:
    """For the kit's card at this index, or a token, whose copiable values are `card`."""
    power, toughness = card.power, card.toughness
    for recipe in _recipes(state, index, card):
        made = copiable_values(state, recipe)
        if made is card or replace(made, power=power, toughness=toughness) == card:
            return replace(
                recipe,
                power=None if power == made.power else power,
                toughness=None if toughness == made.toughness else toughness,
            )
    raise UnsayableError
