"""Noun phrases for Pokémon in play, and what can be said of them."""

from msgspec.structs import replace

from game.collectible.phrases import NUMBER, Part, one_of, rule
from game.pokemon.cards import ENERGY, EVOLUTIONS, ITEMS, POKEMON, TRAINERS, Kind, Status, Zone
from game.pokemon.effects import traits
from game.pokemon.effects.base import Trait, Whose
from game.pokemon.effects.selectors import ATTACKER, DEFENDER, IT, THIS, Pokemons
from game.pokemon.effects.traits import AllOf, Named, Non, OfKind, OfType, Placed, both, either
from game.pokemon.text.words import (
    ATTACK_NAME,
    BOTH_SIDES,
    CARD_NAME,
    COUNTERS,
    LAST_TURN,
    OWN_NAME,
    OWNER,
    PLAYER,
    POWER,
    STATUS,
    TYPE,
    chain,
    series,
    where,
)

ANY = AllOf(())
"""A noun that says nothing more than "Pokémon" or "card"."""

AMOUNT = Part()
PREDICATE = Part()
"""What is said of one Pokémon, as a trait: "has any damage counters on it"."""
POKEMON_NOUN = Part()
CARD_NOUN = Part()
GROUP = Part()
"""Pokémon in play, with no word of how many: "your opponent's Benched Pokémon"."""
WHO = Part()


def kind(*kinds: Kind) -> OfKind:
    return OfKind(frozenset(kinds))


def together(*parts: Trait | None) -> Trait:
    return both(*parts) or ANY


def narrowed(group: Pokemons, trait: Trait) -> Pokemons:
    """ "Benched" and "Active" become the group's zone."""
    parts = trait.traits if isinstance(trait, AllOf) else (trait,)
    zones = [part.zone for part in parts if isinstance(part, Placed)]
    rest = [part for part in parts if not isinstance(part, Placed)]
    return replace(group, zone=zones[0] if zones else group.zone, trait=both(group.trait, *rest))


def united(one: Pokemons, other: Pokemons) -> Pokemons | None:
    if one.choose is not None or other.choose is not None:
        return None
    return Pokemons(trait=either(traits.Within(one), traits.Within(other)))


def _any_of(item: Part, separator: str) -> Part:
    return Part(rule("<items>", lambda items: either(*items), items=series(item, separator)))


# Nouns

NAMES = _any_of(Part(rule("<name>", Named, name=CARD_NAME)), "(, / and / , and / or / , or)")
STAGE = _any_of(
    one_of(
        {"basic": kind(Kind.BASIC), "stage 1": kind(Kind.STAGE_1), "stage 2": kind(Kind.STAGE_2)}
    ),
    "or",
)
_ADJECTIVE = Part(
    STAGE,
    _any_of(Part(rule("<type>", OfType, type=TYPE)), "or"),
    rule("<status>", lambda status: traits.Suffering(frozenset({status})), status=STATUS),
    one_of(
        {
            "restored": kind(Kind.RESTORED),
            "evolved": traits.IsEvolved(),
            "team plasma": traits.Tagged("Team Plasma"),
            "benched": Placed(Zone.BENCH),
            "active": Placed(Zone.ACTIVE),
        }
    ),
)
_HEAD = one_of(
    {
        "pokemon": ANY,
        "pokemon-ex": traits.Tagged("EX"),
        "pokemon prime": traits.Tagged("Prime"),
        "pokemon legend": kind(Kind.LEGEND),
    }
)
_PLAIN_POKEMON = Part(NAMES)
_PLAIN_POKEMON.rule(
    "[<adjectives>] <head>",
    lambda head, adjectives=None: together(adjectives, head),
    adjectives=chain(_ADJECTIVE, _ADJECTIVE, together),
    head=_HEAD,
)
_RESISTANCE = Part(
    rule("(any / <type>) resistance", lambda type=None: traits.Resists(type), type=TYPE)
)
_WITH = Part(_RESISTANCE)
_WITH.rule("<hp> hp or less", traits.HpAtMost, hp=NUMBER)
_WITH.rule("a retreat cost of <cost> or more", traits.RetreatAtLeast, cost=NUMBER)
POKEMON_NOUN.add(chain(_PLAIN_POKEMON, rule("with <x>", lambda x: x, x=_WITH), together))
POKEMON_NOUN.rule(
    "<one> pokemon or <other> pokemon",
    lambda one, other: either(OfType(one), OfType(other)),
    one=TYPE,
    other=TYPE,
)

ENERGY_NOUN = Part()
ENERGY_NOUN.rule(
    "[<grade>] [<types>] energy",
    lambda grade=None, types=None: together(grade or (None if types else OfKind(ENERGY)), types),
    grade=one_of({"basic": kind(Kind.BASIC_ENERGY), "special": kind(Kind.SPECIAL_ENERGY)}),
    types=_any_of(Part(rule("<type>", traits.Provides, type=TYPE)), "or"),
)
ENERGY_NOUN.rule(
    "<name> energy", lambda name: together(OfKind(ENERGY), Named(f"{name} Energy")), name=CARD_NAME
)
_TRAINER = Part(
    where(lambda card: card.old_wording, rule("trainer", OfKind(ITEMS))),
    one_of(
        {
            "trainer": OfKind(TRAINERS),
            "item": OfKind(ITEMS),
            "supporter": kind(Kind.SUPPORTER),
            "stadium": kind(Kind.STADIUM),
            "pokemon tool": kind(Kind.TOOL),
        }
    ),
)
_CARD_ADJECTIVE = Part(
    STAGE,
    _any_of(_TRAINER, "(, / and / , and / or / , or)"),
    one_of({"evolution": OfKind(EVOLUTIONS), "team plasma": traits.Tagged("Team Plasma")}),
    NAMES,
)
_PLAIN_CARD = Part(NAMES, rule("pokemon tool", kind(Kind.TOOL)))
_PLAIN_CARD.rule("[<noun>] card|cards", lambda noun=ANY: noun, noun=_CARD_ADJECTIVE)
_PLAIN_CARD.rule("<noun> [card|cards]", lambda noun: noun, noun=ENERGY_NOUN)


def _pokemon_card(noun: Trait) -> Trait | None:
    parts = noun.traits if isinstance(noun, AllOf) else (noun,)
    if any(isinstance(part, traits.InPlay) for part in parts):
        return None
    return noun if any(isinstance(p, OfKind) for p in parts) else together(OfKind(POKEMON), noun)


def evolving(noun: Trait, lower: Pokemons) -> Trait | None:
    """A Stage 2 card is said to evolve from its Basic too."""
    if not lower.is_one:
        return None
    skips = isinstance(noun, OfKind) and Kind.STAGE_2 in noun.kinds
    direct = traits.EvolvesFrom(lower)
    return together(noun, either(direct, traits.DescendsFrom(lower)) if skips else direct)


_PLAIN_CARD.rule("<noun> [card|cards]", _pokemon_card, noun=POKEMON_NOUN)
CARD_NOUN.add(_any_of(_PLAIN_CARD, "or"))
CARD_NOUN.rule("<noun> that evolves from <lower>", evolving, noun=_PLAIN_CARD, lower=WHO)

# Predicates

_HOW_MANY = Part(rule("any|a|an", 1), rule("<n> or more", lambda n: n, n=NUMBER))
_STATE = Part(NAMES, rule("<type>", OfType, type=TYPE))
_STATE.rule("<status>", lambda status: traits.Suffering(frozenset({status})), status=STATUS)
_STATE.rule(
    "affected by (a special condition / any special conditions)",
    traits.Suffering(frozenset(Status)),
)
_STATE.rule("a|an <noun>", lambda noun: noun, noun=POKEMON_NOUN)
_STATE.rule("your active pokemon", Placed(Zone.ACTIVE))
_STATE.rule("on your bench", Placed(Zone.BENCH))
PREDICATE.rule("is|are <state>", lambda state: state, state=_STATE)
PREDICATE.rule("(is not / isn't) <state>", lambda state: Non(state), state=_STATE)

_POSSESSION = Part(_RESISTANCE)
_POSSESSION.rule(
    "<n> <counters> on it|them", lambda n, counters: traits.Hurt(n), n=_HOW_MANY, counters=COUNTERS
)
_POSSESSION.rule("(no damage counters on it / full hp)", Non(traits.Hurt()))
_POSSESSION.rule("[any|a|an] <cards> attached to it|them", traits.Holding, cards=CARD_NOUN)
_POSSESSION.rule(
    "no <cards> attached to it|them", lambda cards: Non(traits.Holding(cards)), cards=CARD_NOUN
)
_POSSESSION.rule("no retreat cost", Non(traits.RetreatAtLeast(1)))
_POSSESSION.rule(
    "any|a|an <powers>",
    lambda powers: powers,
    powers=_any_of(Part(rule("<power>", traits.HasPower, power=POWER)), "or"),
)
_POSSESSION.rule("the <name> attack", traits.HasAttack, name=ATTACK_NAME)
PREDICATE.rule("[already] has|have <what>", lambda what: what, what=_POSSESSION)
PREDICATE.rule("(doesn't have / does not have) <what>", lambda what: Non(what), what=_POSSESSION)
PREDICATE.rule("evolve|evolves from <name>", traits.HeirOf, name=CARD_NAME)
PREDICATE.rule("shares a type with <other>", traits.SharesType, other=WHO)
PREDICATE.rule(
    "evolved from <names> during this turn",
    lambda names: together(traits.Newcomer(), traits.Above(names)),
    names=NAMES,
)
PREDICATE.rule("was damaged by an attack <when>", traits.WasHit(), when=LAST_TURN)

# Groups

_OWNED = Part()
_OWNED.rule(
    "<whose> [other] <noun> [in play]",
    lambda whose, noun: narrowed(Pokemons(whose=whose), noun),
    whose=OWNER,
    noun=POKEMON_NOUN,
)
_OWNED.rule(
    "<noun> <whose> have|has in play",
    lambda whose, noun: narrowed(Pokemons(whose=whose), noun),
    whose=PLAYER,
    noun=POKEMON_NOUN,
)
_OWNED.rule(
    "<noun> on <whose> bench",
    lambda whose, noun: narrowed(Pokemons(whose=whose, zone=Zone.BENCH), noun),
    whose=OWNER,
    noun=POKEMON_NOUN,
)
_OWNED.rule(
    "(<noun> in play [<sides>] / <noun> [that <trait>] <sides>"
    " / both your and your opponent's <noun>)",
    lambda noun, trait=None, sides=True: narrowed(Pokemons(), together(noun, trait)),
    noun=POKEMON_NOUN,
    trait=PREDICATE,
    sides=BOTH_SIDES,
)
EXCLUSION = Part(rule(r"\( excluding [any] <noun> \)", lambda noun: Non(noun), noun=POKEMON_NOUN))
_TAIL = Part(EXCLUSION, rule("of the type you chose", OfType(None)))
_TAIL.rule("that <trait>", lambda trait: trait, trait=PREDICATE)
GROUP.add(chain(_OWNED, _TAIL, narrowed))

# Whom a verb is about

HOLDER = Part(rule("the pokemon [that] this card is attached to", THIS))
HOLDER.rule("the pokemon [that] <name> [is] attached to", lambda name: THIS, name=OWN_NAME)
WHO.add(
    where(lambda card: card.is_pokemon, rule("<name>", lambda name: THIS, name=OWN_NAME)),
    HOLDER,
    one_of(
        {
            "this pokemon": THIS,
            "the defending pokemon": DEFENDER,
            # The one that a switch brought forward, so none if the Bench was empty.
            "the new defending pokemon": IT,
            "the|this attacking pokemon": ATTACKER,
            "(that|the pokemon / the basic pokemon / each of them / each of those pokemon)": IT,
            "those pokemon [that had any damage counters on them]": IT,
        }
    ),
    GROUP,
)
WHO.rule("(each [of] / all [of]) <group>", lambda group: group, group=GROUP)
WHO.rule("<n> of <group>", lambda n, group: replace(group, choose=n), n=NUMBER, group=GROUP)
WHO.rule(
    "(another of / any of / a|an) <group>", lambda group: replace(group, choose=1), group=GROUP
)
WHO.rule(
    "(up to <n> of <group> / a number of <group> up to <n>)",
    lambda n, group: replace(group, choose=n, up_to=True),
    n=AMOUNT,
    group=GROUP,
)
PLURAL = Part(WHO, rule("[both] <one> and <other>", united, one=WHO, other=WHO))
"""Also two that are joined by "and", where no clause could follow the word."""


def definite(who: Pokemons) -> Pokemons | None:
    return who if who.choose is None else None


ALL_OF = Part(rule("<who>", definite, who=WHO))
"""Pokémon among which nobody chooses."""
A_KIND = Part(
    rule("<noun>", lambda noun: narrowed(Pokemons(whose=Whose.BOTH), noun), noun=POKEMON_NOUN)
)
