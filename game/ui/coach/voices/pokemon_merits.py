"""What speaks for a card or a Pokémon as things stand, whatever move it is part of."""

from collections.abc import Iterator

from game.collectible.hidden import card_of
from game.engine.language import _
from game.engine.notation import pending
from game.pokemon import cards, figures, forecast, prompts, wording
from game.pokemon.board import Pokemon
from game.pokemon.forecast import Report
from game.pokemon.state import Battle


def attack_of(state: Battle, report: Report) -> str:
    return prompts.label(state, report.option)


def _ready(state: Battle, number: int) -> Report | None:
    """The hardest attack that a Pokémon has the Energy for."""
    paid = [report for report in forecast.reports(state, number) if not report.lacking]
    return max(paid, key=lambda report: (report.least, report.most or 0), default=None)


def abilities(state: Battle, card: int) -> Iterator[str]:
    if state.kit.cards[card].hp and state.kit.cards[card].abilities:
        ability = wording.ability_name(state.kit, card, 0)
        yield _("It brings {ability} into play.").format(ability=ability)


def heirs(state: Battle, seat: int, card: int) -> Iterator[str]:
    printed = state.kit.cards
    for held in map(card_of, state.sides[seat].hand):
        if printed[held].evolves_from == printed[card].name:
            text = _("You hold {card}, which evolves from it.")
            yield text.format(card=state.kit.title(held))
            return


def benching(state: Battle, seat: int, card: int) -> Iterator[str]:
    side = state.sides[seat]
    if len(side.team) + len(side.starters) < 2:
        yield _("With an empty Bench, one Knock Out would lose you the game.")
    yield from heirs(state, seat, card)
    yield from abilities(state, card)
    yield _("There it can gather Energy, ready to step in.")


def starting(state: Battle, seat: int, card: int) -> Iterator[str]:
    printed = state.kit.cards[card]
    others = [state.kit.cards[it.card] for it in pending(state).options if it.card != card]
    if others and all(printed.hp > each.hp for each in others):
        yield _("With {n} HP it is the sturdiest that you hold.").format(n=printed.hp)
    for index, attack in enumerate(printed.attacks):
        if len(attack.cost) == 1:
            name = wording.attack_name(state.kit, card, index)
            yield _("One Energy pays for {attack}.").format(attack=name)
            break
    yield from heirs(state, seat, card)


def danger(state: Battle, seat: int) -> Iterator[str]:
    own, rival = state.sides[seat].active, state.sides[1 - seat].active
    if own is None or rival is None:
        return
    threat, name = _ready(state, rival.id), state.kit.title(own.card)
    if threat is not None and threat.least >= figures.remaining_hp(state, own):
        text = _("If it stays, {attack} can Knock Out {pokemon}.")
        yield text.format(attack=attack_of(state, threat), pokemon=name)
    elif own.statuses:
        yield _("On the Bench {pokemon} loses its Special Conditions.").format(pokemon=name)


def fighter(state: Battle, seat: int, number: int) -> Iterator[str]:
    """Why this one should be Active."""
    pokemon: Pokemon | None = state.find(number)
    if pokemon is None:
        return
    name, hp = state.kit.title(pokemon.card), figures.remaining_hp(state, pokemon)
    if pokemon.seat == seat and (report := _ready(state, number)):
        text = _("{pokemon} has the Energy for {attack}.")
        yield text.format(pokemon=name, attack=attack_of(state, report))
    elif pokemon.seat == seat and not figures.retreat_cost(state, pokemon):
        yield _("{pokemon} can retreat for free.").format(pokemon=name)
    bench = state.sides[pokemon.seat].bench
    text = _("{pokemon} has {hp} HP left.")
    if bench[1:] and hp > max(figures.remaining_hp(state, it) for it in bench if it is not pokemon):
        text = _("With {hp} HP left, {pokemon} is the sturdiest on the Bench.")
    yield text.format(pokemon=name, hp=hp)


def use_of(state: Battle, seat: int, card: int) -> Iterator[str]:
    """What a card that is fetched is for."""
    printed, team = state.kit.cards[card], state.sides[seat].team
    name = state.kit.title(card)
    for pokemon in team:
        if printed.evolves_from == state.kit.cards[pokemon.card].name:
            text = _("{card} evolves from your {pokemon}.")
            yield text.format(card=name, pokemon=state.kit.title(pokemon.card))
            return
        for report in forecast.reports(state, pokemon.id) if printed.provides else ():
            units = figures.energy_of(state, pokemon) + printed.provides
            if len(figures.lacking(report.cost, units)) < len(report.lacking):
                text = _("{pokemon} needs it for {attack}.")
                attack = attack_of(state, report)
                yield text.format(pokemon=state.kit.title(pokemon.card), attack=attack)
                return
    if printed.kind is cards.Kind.BASIC:
        text = _("{card} can go straight into play, with {n} HP.")
        yield text.format(card=name, n=printed.hp)
        yield from heirs(state, seat, card)


def spare(state: Battle, seat: int, card: int) -> Iterator[str]:
    """Why this card can go."""
    side, printed, name = state.sides[seat], state.kit.cards, state.kit.title(card)
    hand = [card_of(held) for held in side.hand]
    owned = {printed[each].name for each in (*hand, *(it.card for it in side.team))}
    if hand.count(card) > 1:
        yield _("You hold more than one {card}.").format(card=name)
    elif card in hand and printed[card].evolves_from not in ("", *owned):
        yield _("You have nothing for {card} to evolve from.").format(card=name)
    else:
        yield _("Of these cards, you will miss {card} least.").format(card=name)
