"""References, and the filters that describe them."""

from game.collectible.plain import listed
from game.magic.model import references as r
from game.magic.model.references import Role, Status
from game.magic.model.terms import Filter, Zone
from game.magic.plain.voice import Voice, says, templates

_ROLES = {
    Role.THIS: "this",
    Role.HOST: "the one this is attached to",
    Role.YOU: "you",
    Role.OPPONENT: "your opponent",
    Role.PLAYERS: "{article} player",
    Role.ACTIVE: "the active player",
    Role.DEFENDING: "the defending player",
    Role.SUBJECT: "the subject of no event",
    Role.OTHER: "the other party to no event",
    Role.CANDIDATE: "nobody",
    Role.EXILED: "{article} card exiled with this",
}
_NOUNS = {Zone.BATTLEFIELD: "permanent", Zone.STACK: "spell or ability", None: "object"}
_HEADS = (
    Status.TOKEN,
    Status.SPELL,
    Status.ACTIVATED_ABILITY,
    Status.TRIGGERED_ABILITY,
    Status.PLAYER,
)
_STATES = {
    Status.SINGLE_TARGET: "has a single target",
    Status.LEVELER: "has level up",
    Status.CAST_FROM_HAND: "was cast from a hand",
    Status.PHYREXIAN_COST: "has Phyrexian mana in its cost",
}


def zone_name(zone: Zone, whose: str = "a") -> str:
    if zone in (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD):
        return f"{whose} {zone}"
    return {Zone.EXILE: "exile", Zone.COMMAND: "the command zone"}.get(zone, f"the {zone}")


def inside(zone: Zone, whose: str = "a") -> str:
    return f"{'on' if zone in (Zone.BATTLEFIELD, Zone.STACK) else 'in'} {zone_name(zone, whose)}"


@says(r.The)
def _the(voice: Voice, ref: r.The) -> str:
    return voice.roles.get(ref.role) or _ROLES[ref.role].format(article=voice.article)


@says(r.Every)
def _every(voice: Voice, ref: r.Every) -> str:
    zone, whose = ref.zone, ref.whose
    noun = _NOUNS.get(zone, "card")
    noun = "card or token" if voice.anywhere and noun == "permanent" else noun
    if zone is None or zone in _NOUNS:
        where = [voice.fill("[{whose:+control}]", ref)]
        where += ["on the stack"] * (zone is Zone.STACK)
    elif zone in (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD):
        where = [inside(zone, voice.whose(whose) if whose else "any")]
    else:
        where = [inside(zone), *([f"owned by {voice(whose)}"] if whose else [])]
    return _described(voice, ref.filter, noun, where)


@says(Filter)
def _as_a_noun(voice: Voice, test: Filter) -> str:
    return _described(voice, test, voice.noun, [])


def _described(voice: Voice, test: Filter, noun: str, where: list[str]) -> str:
    tests = test.filters if isinstance(test, r.AllOf) else (test,)
    words = [each for each in tests if _adjective(voice, each)]
    words.sort(key=_rank)
    said = [_adjective(voice, each) for each in words]
    if len(said) == 1 and _rank(words[0]) == 2:
        said = [said[0].removeprefix("(").removesuffix(")")]
    heads = (2, 3) if noun in ("permanent", "object", "thing") else (3,)
    if not (words and _rank(words[-1]) in heads) or noun == "card":
        said.append(noun)
    elif noun == "object" and _rank(words[-1]) == 2:
        said.append("in any zone")
    clauses = " and ".join(f"that {voice(each)}" for each in tests if each not in words)
    clauses = clauses.replace("that is such that", "for which")
    phrase = " ".join(filter(None, (*said, *where, clauses)))
    vowel = voice.article == "a" and phrase.lstrip("(")[0].lower() in "aeiou"
    return f"{'an' if vowel else voice.article} {phrase}".lstrip()


def _rank(test: Filter) -> int:
    """Adjectives go before subtypes, those before types, and "spell" or "token" last."""
    if isinstance(test, r.AnyOf):
        return min(map(_rank, test.filters), default=0)
    if isinstance(test, r.Is):
        return 3 * (test.status in _HEADS)
    ranks: dict[type[Filter], int] = {r.HasSubtype: 1, r.HasType: 2}
    return ranks.get(type(test), 0)


def _adjective(voice: Voice, test: Filter) -> str:
    """Empty if it takes a clause to say."""
    match test:
        case r.HasType(word) | r.HasSupertype(word) | r.HasSubtype(word) | r.HasColour(word):
            return voice(word)
        case r.Is(status) if status not in _STATES:
            return voice(status)
        case r.Not(inner) if word := _adjective(voice, inner):
            return f"non-{word}"
        case r.AnyOf(parts) | r.AllOf(parts) if parts:
            words = [_adjective(voice, each) for each in parts]
            joint = " or " if isinstance(test, r.AnyOf) else " "
            return f"({joint.join(words)})" if all(words) else ""
    return ""


@says(r.Target)
def _target(voice: Voice, ref: r.Target) -> str:
    name = f"target {ref.slot + 1}"
    if ref in voice.targets:
        return name
    voice.targets.add(ref)
    many = some(voice, ref.least, ref.most, voice(ref.among, article="a"))
    other = ", and no earlier target" * ref.another
    return f"{name} ({many}{other})"


def how_many(voice: Voice, least: object, most: object) -> str:
    if most is None:
        return "any number" if least == 0 else f"{voice(least)} or more"
    if least == most:
        return f"exactly {voice(most)}"
    return f"up to {voice(most)}" if least == 0 else f"{voice(least)} to {voice(most)}"


def some(voice: Voice, least: object, most: object, one: str) -> str:
    """So many of what `one` describes."""
    return one if least == most == 1 else f"{how_many(voice, least, most)}, each {one}"


@says(r.Those)
def _those(voice: Voice, ref: r.Those) -> str:
    name = "what the cost used" if ref == r.PAID else f"“{ref.name}”"
    return f"one of {name}" if voice.article == "a" else name


@says(r.Together)
def _together(voice: Voice, ref: r.Together) -> str:
    parts = (voice(each, article=voice.article, anywhere=voice.anywhere) for each in ref.refs)
    return listed(parts, "or" if voice.article == "a" else "and")


@says(r.Only)
def _only(voice: Voice, ref: r.Only) -> str:
    which = "one" if voice.article == "a" else "each"
    return f"{which} of ({voice(ref.among)}) that {voice(ref.filter)}"


templates(
    {
        r.Top: "the top [{count:#card}|card] of {whose:'s} library",
        r.ControllerOf: "the controller of {of}",
        r.OwnerOf: "the owner of {of}",
        r.OpponentOf: "the opponent of {of}",
        r.HostOf: "what {of} is attached to",
        r.SourceOf: "the source behind {of}",
        r.TargetsOf: "the targets of {of}",
    }
)

# A filter by itself is said as a predicate.

templates(
    {
        r.HasType: "is of type {type}",
        r.HasSupertype: "is {supertype}",
        r.HasSubtype: "is of subtype {subtype}",
        r.HasColour: "is {colour}",
        r.HasKeyword: "has {keyword}",
        r.HasLandwalk: "has landwalk for {land:=land}",
        r.HasCounter: "has a [{kind} ]counter",
        r.Named: "is named {name}",
        r.Presently: "(as the card that it now is) {filter}",
        r.Among: "is {ref:a}",
        r.ControlledBy: "is controlled by {who:a}",
        r.OwnedBy: "is owned by {who:a}",
        r.AttachedTo: "is attached to {host:a}",
        r.InCombatWith: "is blocking or blocked by {ref:a}",
        r.Targeting: "is targeting {ref:a}",
        r.TargetableBy: "is a legal target for {spell}",
        r.Shares: "has a {quality} in common with {ref:a}",
        r.HasChosen: "has the chosen {quality}[ of {by}]",
    }
)
templates({r.Where: "is such that ({condition})"}, candidate="it")


@says(r.Is)
def _is(voice: Voice, test: r.Is) -> str:
    return _STATES.get(test.status, f"is {'a ' * (test.status in _HEADS)}{voice(test.status)}")


@says(r.InZone)
def _in_zone(voice: Voice, test: r.InZone) -> str:
    return f"is {inside(test.zone)}"


@says(r.AllOf)
def _all_of(voice: Voice, test: r.AllOf) -> str:
    return " and ".join(map(voice, test.filters)) or "is anything"


@says(r.AnyOf)
def _any_of(voice: Voice, test: r.AnyOf) -> str:
    return f"(either {', or '.join(map(voice, test.filters))})"


@says(r.Not)
def _not(voice: Voice, test: r.Not) -> str:
    said = voice(test.filter)
    verb, _, rest = said.partition(" ")
    if isinstance(test.filter, r.AllOf | r.AnyOf | r.Not):
        return f"is not one that ({said})"
    return f"does not have {rest}" if verb == "has" else f"{verb} not {rest}"
