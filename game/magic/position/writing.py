"""A game as a position."""

import msgspec
from msgspec.structs import asdict, replace

from game.collectible import piles
from game.collectible.hidden import EVERYONE
from game.engine.files import Data
from game.magic import knowledge
from game.magic.meaning import follow
from game.magic.model import changes as c
from game.magic.model import effects as e
from game.magic.model.references import EXILED
from game.magic.model.terms import POISON, Zone, walk
from game.magic.objects import NOBODY, SEATS, Ids, Lasting, Object
from game.magic.position import combat, moment, past
from game.magic.position.format import (
    EFFECT_MAKERS,
    LETTERS,
    MOST_EFFECTS,
    OF_THE_RULES,
    Exiled,
    Half,
    Lasts,
    Made,
    Permanent,
    Position,
    UnsayableError,
)
from game.magic.position.reading import face_down_piles
from game.magic.position.recipes import makers, recipe_for
from game.magic.position.words import Words
from game.magic.state import Game
from game.magic.verbs.lasting import emblem_card


def position_of(state: Game) -> Data | None:
    try:
        data: Data = msgspec.to_builtins(_position(state))
    except UnsayableError:
        return None
    return data


def _position(state: Game) -> Position:
    now, words = moment.written(state), Words(state)
    live = [
        it
        for it in state.lasting
        if not isinstance(it.affected, tuple) or it.ability or set(it.affected) & words.keys()
    ]
    stamps = sorted(
        {state.objects[it].stamp for it in state.battlefield} | {it.stamp for it in live}
    )
    since = {stamp: rank for rank, stamp in enumerate(stamps, 1)}
    happened, used = past.happened(state, words), past.used(state, words)
    first, second = (_half(state, seat, words, since) for seat in SEATS)
    effects = [_lasts(state, each, words, since[each.stamp]) for each in live]
    if max(len(effects), len(happened), len(used), len(words.gone)) > MOST_EFFECTS:
        raise UnsayableError
    return replace(
        now,
        turn=state.turn,
        active=LETTERS[state.active],
        attacked=combat.attacked(state),
        last_regular_turn=None if state.regular == state.active else LETTERS[state.regular],
        extra_turns=[LETTERS[seat] for seat in reversed(state.extra_turns)],
        effects=effects,
        happened=happened,
        used=used,
        gone=past.gone(state, words),
        knows=known_to(state, None),
        A=first,
        B=second,
    )


def _cards(state: Game, things: Ids) -> list[int]:
    return [index for each in things if (index := state.objects[each].index) is not None]


def known_to(state: Game, viewer: int | None) -> list[str]:
    hiding = {where: knowledge.entries(state, it) for where, it in face_down_piles(state).items()}
    return piles.write_knows(state.kit, hiding, viewer)


def _half(state: Game, seat: int, words: Words, since: dict[int, int]) -> Half:
    kit, player = state.kit, state.players[seat]
    permanents = [
        _permanent(state, found, words, order, since[found.stamp])
        for order, found in enumerate(map(state.object, state.battlefield), 1)
        if found.controller == seat
    ]
    return Half(
        life=player.life,
        poison=player.count(POISON),
        pool=player.pool,
        restricted=past.restricted(state, player, words),
        lands_played=len(player.lands),
        lands_allowed_by=[words[each] for each in player.lands if each != NOBODY],
        skips=["turn" if step is None else str(step) for step in player.skips],  # type: ignore[misc]
        library=piles.write_pile(kit, _cards(state, state.library(seat))),
        hand=piles.write_pile(kit, sorted(_cards(state, state.hand(seat)))),
        battlefield=list(permanents),
        graveyard=piles.write_pile(kit, _cards(state, state.pile(Zone.GRAVEYARD, seat))),
        exile=[_exiled(state, state.objects[it], words) for it in state.pile(Zone.EXILE, seat)],
        emblems=[_emblem(state, state.objects[it]) for it in state.pile(Zone.COMMAND, seat)],
        knows=known_to(state, seat),
    )


def _permanent(state: Game, found: Object, words: Words, order: int, since: int) -> Permanent:
    recipe = recipe_for(state, found.index, found.card)
    permanent = Permanent(
        **asdict(recipe),
        label=found.label,
        owner=None if found.owner == found.controller else LETTERS[found.owner],
        tapped=found.tapped,
        sick=found.sick,
        frozen=found.frozen,
        frozen_for=None if found.frozen_for is None else LETTERS[found.frozen_for],
        damage=found.damage,
        shields=found.shields,
        counters=dict(found.counters) if found.counters or found.card.loyalty else None,
        attached_to="" if found.host is None else words[found.host],
        chosen=dict(found.chosen),
        x=found.x,
        kicks=found.kicks,
        order=order,
        since=None if since == order else since,
        copying=recipe_for(state, None, found.mask) if found.mask else None,
    )
    return combat.written(state, found, permanent, words)


def _exiled(state: Game, found: Object, words: Words) -> str | Exiled:
    name = knowledge.notation_name(state, found.id)
    by, face_down = words.get(found.host or NOBODY, ""), found.knowers != EVERYONE
    asking = [each.scope.this for each in state.lasting if EXILED in walk(each.ability)]
    if not by and found.host in asking:
        raise UnsayableError
    plain = not (by or face_down or found.counters)
    return (
        name
        if plain
        else Exiled(card=name, by=by, face_down=face_down, counters=dict(found.counters))
    )


def _emblem(state: Game, found: Object) -> Made:
    for name, number, maker in makers(state, (e.Emblem,)):
        if isinstance(maker, e.Emblem) and emblem_card(maker) == found.card:
            return Made(made_by=name, clause=number)
    raise UnsayableError


def _lasts(state: Game, lasting: Lasting, words: Words, since: int) -> Lasts:
    scope = lasting.scope
    clauses = [(name, 1, maker) for name, maker in OF_THE_RULES.items()]
    clauses += makers(state, EFFECT_MAKERS)
    fitting = [(name, number) for name, number, maker in clauses if maker == lasting.origin]
    if not fitting:
        raise UnsayableError
    source = knowledge.notation_name(state, scope.this)
    name, number = next((each for each in fitting if each[0] == source), fitting[0])
    sets = {str(pick.slot): pick.things for pick in scope.picks} | dict(scope.names)
    sets |= {key: it for key, it in (("subject", scope.subject), ("other", scope.other)) if it}
    now = {key: [follow(state, scope, each) for each in things] for key, things in sets.items()}
    objects = {key: _still_there(lasting, things, words) for key, things in now.items()}
    sizes = [it for it in lasting.changes if isinstance(it, c.Boost | c.SetSize)]
    amounts = [it for each in sizes for it in (each.power, each.toughness) if isinstance(it, int)]
    affected = lasting.affected if isinstance(lasting.affected, tuple) else ()
    return Lasts(
        made_by=name,
        clause=number,
        controller=LETTERS[scope.you],
        source=words.get(follow(state, scope, scope.this) if lasting.ability else scope.this, ""),
        on=[words[each] for each in affected if each in words],
        amounts=[lasting.left] if lasting.left else amounts,
        until=lasting.duration if isinstance(lasting.duration, e.Until) else None,
        x=scope.x,
        kicks=scope.kicks,
        chosen=dict(scope.chosen),
        objects={key: things for key, things in objects.items() if things or key.isdecimal()},
        numbers=dict(scope.results) | ({"amount": scope.amount} if scope.amount else {}),
        since=since,
    )


def _still_there(lasting: Lasting, things: list[int], words: Words) -> list[str]:
    """Only an ability may yet ask about one that has gone."""
    return [words[each] for each in things if each in words or lasting.ability is not None]
