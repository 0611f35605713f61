"""Rules about what a Pokémon has, and what it or a player can do."""

from msgspec.structs import replace

from game.collectible.phrases import NUMBER, Part, one_of, rule, say
from game.pokemon.board import BENCH_SIZE
from game.pokemon.cards import EVOLUTIONS, POKEMON, Power, Status, Zone
from game.pokemon.effects.amounts import Compare, Relation
from game.pokemon.effects.base import Condition, Trait, Whose
from game.pokemon.effects.selectors import EVERY, Pokemons
from game.pokemon.effects.standing import CHOSEN, Aspect, Rule
from game.pokemon.effects.traits import OfKind
from game.pokemon.text.nouns import ALL_OF, CARD_NOUN, GROUP, POKEMON_NOUN, narrowed
from game.pokemon.text.quantities import CONDITION, FOR_EACH, number_of
from game.pokemon.text.statics.stating import POSSESSIVE, SUBJECT, Rules, is_yours, stated
from game.pokemon.text.words import (
    ATTACK_NAME,
    BOTH_SIDES,
    ONCE_BY_NAME,
    PLAYER,
    POWER,
    STATUS,
    TYPE,
    series,
)

RULES = Part()
LIMIT = Part()
"""What is said of a Pokémon, as a rule that has yet to be put on it: "can't retreat"."""

# What a Pokémon has, or can do

LIMIT.add(
    one_of(
        {
            "has|have no weakness": (Rule(Aspect.NO_WEAKNESS),),
            "has|have no resistance": (Rule(Aspect.NO_RESISTANCE),),
            "has|have no retreat cost": (Rule(Aspect.RETREAT_FREE),),
            "can't retreat": (Rule(Aspect.CANNOT_RETREAT),),
            "can't attack": (Rule(Aspect.CANNOT_ATTACK),),
            "can't use that attack": (Rule(Aspect.CANNOT_ATTACK, attack=CHOSEN),),
            "(can only use / can use only) that attack": (Rule(Aspect.ONLY_ATTACK, attack=CHOSEN),),
            "can't be affected by any special conditions": (
                Rule(Aspect.IMMUNE, statuses=frozenset(Status)),
            ),
            "can use any attack from its previous evolutions": (Rule(Aspect.RECALLS_ATTACKS),),
        }
    )
)
LIMIT.rule("can't use <attack>", stated(Aspect.CANNOT_ATTACK), attack=ATTACK_NAME)
LIMIT.rule(
    "can't be <statuses>",
    lambda statuses: (Rule(Aspect.IMMUNE, statuses=frozenset(statuses)),),
    statuses=series(STATUS, "(, / or / , or)"),
)
LIMIT.rule("gets|get + <amount> hp [<each>]", stated(Aspect.MORE_HP), amount=NUMBER, each=FOR_EACH)
LIMIT.rule(
    "can use the attacks of all pokemon in the lost zone <_sides>",
    stated(Aspect.BORROWS_LOST_ATTACKS),
    _sides=BOTH_SIDES,
)
LIMIT.rule(
    "can use the attacks of any|all <versus> [as its own]",
    stated(Aspect.BORROWS_ATTACKS),
    versus=GROUP,
)
LIMIT.rule(
    r"has|have no <power> [\( except for <_own> \)]",
    stated(Aspect.NO_POWERS),
    power=POWER,
    _own=ATTACK_NAME,
)


def put_on(who: Pokemons, limit: Rules) -> Rules:
    return tuple(replace(each, on=who) for each in limit)


RULES.rule("<who> <limit>", put_on, who=SUBJECT, limit=LIMIT)
RULES.rule(
    "each pokemon in play , in each player's hand , and in each player's discard pile <limit>",
    lambda limit: (
        (replace(limit[0], on=EVERY, cards=OfKind(POKEMON)),)
        if limit[0].aspect is Aspect.NO_POWERS
        else None
    ),
    limit=LIMIT,
)
RULES.rule("<on> maximum hp is <amount>", stated(Aspect.HP_IS), on=POSSESSIVE, amount=NUMBER)
RULES.rule(
    "<on> type is <type>",
    lambda on, type: (Rule(Aspect.TYPE_IS, on, units=(frozenset({type}),)),),
    on=POSSESSIVE,
    type=TYPE,
)

# What a player can do


def _playing(cards: Trait, to_evolve: bool = False) -> Rule | None:
    if to_evolve and cards != OfKind(POKEMON):
        return None
    return Rule(Aspect.CANNOT_PLAY, cards=OfKind(EVOLUTIONS) if to_evolve else cards)


_OWN = say("(his or her / your)")
_DEED = Part()
"""What a player can be forbidden, as a rule that has yet to be put on the player."""
_DEED.rule(
    "play any <cards> from <own> hand [<to_evolve>]",
    lambda own, **slots: _playing(**slots),
    cards=CARD_NOUN,
    own=_OWN,
    to_evolve=rule("to evolve <own> pokemon", True, own=_OWN),
)
_DEED.rule(
    "use any <power> on his or her pokemon",
    lambda power: Rule(Aspect.NO_POWERS, power=power) if power is Power.POKE_POWER else None,
    power=POWER,
)
RULES.rule(
    "<whose> can't <deeds>",
    lambda whose, deeds: put_on(Pokemons(whose=whose), deeds),
    whose=PLAYER,
    deeds=series(_DEED, "or"),
)


def _bench_size(room: Pokemons, n: int, crowded: Condition, discarder: Whose) -> Rules | None:
    """The game only shrinks a Bench, and has its owner discard what no longer fits."""
    bench = Pokemons(whose=discarder, zone=Zone.BENCH)
    if (
        room != bench
        or n >= BENCH_SIZE
        or crowded != Compare(number_of(bench), Relation.EXACTLY, n + 1)
    ):
        return None
    return (Rule(Aspect.BENCH_SIZE, Pokemons(whose=discarder), n),)


_ROOM = Part()
_ROOM.rule(
    "the number of <noun> <whose> can have",
    lambda noun, whose: narrowed(Pokemons(whose=whose), noun),
    noun=POKEMON_NOUN,
    whose=PLAYER,
)
_DISCARDER = Part()
_DISCARDER.rule(
    "<whose> must discard 1 of them and all cards attached to it", lambda whose: whose, whose=PLAYER
)
RULES.rule(
    "<room> is [now] <n> . if <crowded> , <discarder>",
    _bench_size,
    room=_ROOM,
    n=NUMBER,
    crowded=CONDITION,
    discarder=_DISCARDER,
)

_FLIPPING = Part()
"""The Pokémon for whose attacks the coins are flipped."""
_FLIPPING.rule(
    "you flip any coins for (an attack [of <who>] / <whose> attack|attacks)",
    lambda who=None, whose=None: who or whose or Pokemons(whose=Whose.YOURS),
    who=ALL_OF,
    whose=POSSESSIVE,
)
_FLIP_AGAIN = Part()
_FLIP_AGAIN.rule(
    "<ignore> and (begin flipping / flip) those coins again",
    True,
    ignore=say("ignore all effects of those coin flips"),
)
RULES.rule(
    "once during your turn , after <on> , you may <again> . <once>",
    lambda on, again, once: (Rule(Aspect.MAY_FLIP_AGAIN, on),) if is_yours(on) else None,
    on=_FLIPPING,
    again=_FLIP_AGAIN,
    once=ONCE_BY_NAME,
)
