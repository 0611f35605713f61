"""Whole abilities (112): activated, triggered, static, and those that bear on casting."""

from typing import Any

from msgspec.structs import replace

from game.magic.model import cards as c
from game.magic.model import changes as ch
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model import references as r
from game.magic.model.amounts import Both, Event, Result, Stat, X
from game.magic.model.cards import Ability, Activated, Enters, Static, Triggered
from game.magic.model.costs import Cost
from game.magic.model.references import CANDIDATE, SUBJECT, THIS
from game.magic.model.terms import Amount, Condition, Effect, Keyword, Record, Ref, Wording, Zone
from game.magic.text.changes import Changes, still
from game.magic.text.checks import finished
from game.magic.text.events import Trigger
from game.magic.text.keywords import Gift
from game.magic.text.kinds import Kind
from game.magic.text.lines import quoted_in
from game.magic.text.nouns import Range
from game.magic.text.pronouns import CARDS
from game.magic.text.replacements import Shield
from game.magic.text.scope import Noun, Scope, a_player
from game.magic.text.speech import Meaning, Speech, part, series
from game.magic.text.trees import amend, in_turn, substitute, untrue

Gifts = tuple[Gift, ...]

ABILITY, CASTING, STATIC = Speech("ability"), Speech("casting"), Speech("static")
"""`CASTING` is what an instant or sorcery may have besides its effect."""

for _part in (ABILITY, CASTING):
    _part.means("<keywords>", lambda keywords: tuple(x for each in keywords for x in each))


@Speech("quoted").reads("(\" <ability> [.] \" / ' <ability> [.] ')", late=["ability"])
def _quoted(scope: Scope, ability: Meaning) -> Gifts:
    wording = quoted_in(scope.wording, ability.printed)
    return worded(ability, Scope(scope.record, wording, granted=True))


def worded(ability: Meaning, scope: Scope) -> Gifts:
    """The abilities that some words give, checked and ready for the rules."""
    found = ability(scope)
    gifts: Gifts = found if isinstance(found, tuple) else (found,)

    def ready(each: Ability) -> Ability:
        one_of_a_list = each.wording.text and "," in scope.wording.text
        said = each if one_of_a_list else replace(each, wording=scope.wording)
        return finished(said, scope, ability.printed)

    return tuple(each if isinstance(each, Keyword) else ready(each) for each in gifts)


# Modes

BODY = Speech("text_body")
MODAL = Speech("modal")
BODY.means("<effect>", lambda effect: effect)
BODY.add(MODAL)
MODE, HOW_MANY_MODES = Speech("mode"), Speech("modes_chosen")
part("modes", series("mode", "."))
for _template, _range in {
    "one": (1, 1),
    "two": (2, 2),
    "one or both": (1, 2),
    "one or more": (1, 99),
}.items():
    HOW_MANY_MODES.means(_template, _range)


@MODE.reads("• <effect>", late=["effect"])
def _mode(scope: Scope, effect: Meaning) -> j.Mode:
    with scope.having(mentions=list(scope.mentions), deeds=[]):
        return j.Mode(effect(scope), Wording(effect.printed + "."))


@MODAL.reads("choose <modes_chosen> — <modes>")
def _modal(modes_chosen: tuple[int, int], modes: list[j.Mode]) -> j.Modal:
    least, most = modes_chosen
    return j.Modal(tuple(modes), least, min(most, len(modes)))


# Activated abilities

LIMIT = Speech("limit")
part("limits", series("limit", "[,] and"))
LIMIT.means("only as a sorcery", {"sorcery": True})
LIMIT.means("only once each turn", {"per_turn": 1})
LIMIT.means("no more than twice each turn", {"per_turn": 2})
LIMIT.means("no more than <number> times each turn", lambda number: {"per_turn": number})
LIMIT.means("only if <condition>", lambda condition: {"only_if": condition})
LIMIT.means("only during <time>", lambda time: {"only_if": time})

RIDER = Speech("rider")
RIDER.means("activate [this ability] <limits>", lambda limits: _merged(limits))
RIDER.means("any player may activate this ability", {"anyone": True})
RIDER.means(
    "any player may activate this ability but <limits>",
    lambda limits: _merged(limits) | {"anyone": True},
)


def _merged(limits: list[dict[str, Any]]) -> dict[str, Any]:
    fields = {name: value for each in limits for name, value in each.items()}
    conditions = tuple(each["only_if"] for each in limits if "only_if" in each)
    return fields | {"only_if": Both(conditions)} if len(conditions) > 1 else fields


@ABILITY.reads("<cost> : <text_body> [. <rider>]")
@CASTING.reads("<cost> : <text_body> [. <rider>]")
def _activated(
    scope: Scope, cost: Cost, text_body: Effect, rider: dict[str, Any] | None = None
) -> Activated:
    return Activated(cost, text_body, zone=scope.zone, **rider or {})


ABILITY.means("<loyalty> : <text_body>", lambda loyalty, text_body: Activated(loyalty, text_body))
ABILITY.means(
    "<cost> : choose one . <rider> . <modes>",
    lambda scope, cost, rider, modes: _activated(scope, cost, _modal((1, 1), modes), rider),
)

# Triggered abilities


@ABILITY.reads("<trigger> , [if <condition> ,] <text_body>")
def _triggered(
    scope: Scope, trigger: Trigger, text_body: Effect, condition: Condition | None = None
) -> Triggered | None:
    if trigger.state and condition:
        return None
    # A trigger on this card's own fate, or its host's, works from the battlefield (112.6k).
    own = any(each.event is Event.MOVES and each.subject in (THIS, r.HOST) for each in trigger.when)
    zone = Zone.BATTLEFIELD if own else scope.zone
    return Triggered(
        trigger.when, text_body, trigger.state or condition, trigger.provided, zone=zone
    )


# Entering the battlefield


@ABILITY.reads("as <itself> enters [the battlefield] , <effect>", late=["effect"])
def _as_it_enters(scope: Scope, itself: Noun, effect: Meaning) -> Enters:
    scope.arriving = True
    return Enters(effect(scope))


ENTERING = Speech("entering")


@ENTERING.reads("[each] <one> enter|enters [the battlefield] <arrivals>", late=["arrivals"])
def _entering(scope: Scope, one: Noun, arrivals: list[Meaning]) -> Enters:
    with scope.having(subject=one if one.ref == THIS else Noun(SUBJECT)):
        return Enters(scope.prepared(lambda: in_turn(*(each(scope) for each in arrivals))), one.ref)


def _only_if(condition: Condition, entering: Enters) -> Enters:
    return replace(entering, effect=j.If(condition, entering.effect))


ABILITY.add(ENTERING)
ABILITY.means("(if <condition> , <entering> / <entering> if <condition>)", _only_if)
ABILITY.means(
    "<entering> unless <condition>",
    lambda entering, condition: _only_if(untrue(condition), entering),
)
ABILITY.means(
    "<entering> , where x is <amount>", lambda entering, amount: substitute(entering, X, amount)
)
ABILITY.means(
    "you may have <entering>", lambda entering: replace(entering, effect=j.May(entering.effect))
)

# Static abilities


def _static(scope: Scope, affected: Ref, changes: Changes) -> tuple[Ability, ...]:
    for group, one in scope.each.items():
        changes = substitute(changes, one, CANDIDATE)
        affected = group if affected == one else affected
    uncounterable = affected == THIS and ch.Act.BE_COUNTERED in (
        getattr(x, "act", 0) for x in changes
    )
    return (Static(affected, changes, zone=Zone.STACK if uncounterable else Zone.BATTLEFIELD),)


STANDING = Speech("standing")
part("standings", series("standing", "[,] and"))


@STANDING.reads("<doer> [each] <changes>", late=["changes"])
def _standing(scope: Scope, doer: Noun, changes: Meaning) -> tuple[Ability, ...]:
    with scope.having(subject=doer):
        return _static(scope, doer.ref, changes(scope))


STANDING.means("<changes>", lambda scope, changes: _static(scope, r.YOU, changes))
STANDING.means("<claim>", lambda scope, claim: _static(scope, *claim))


@STANDING.reads("<player> can't <ban> or activate abilities of <kinds>", late=["ban"])
def _nor_activate(scope: Scope, player: Ref, ban: Meaning, kinds: Kind) -> tuple[Ability, ...]:
    with scope.having(subject=a_player(player)):
        first = _static(scope, player, (ban(scope),))
    return first + _static(scope, kinds.of(player).every, (ch.Cannot(ch.Act.ACTIVATE),))


@STANDING.reads("<shield>")
def _shield(shield: Shield | tuple[Shield, ...]) -> tuple[Ability, ...] | None:
    shields = shield if isinstance(shield, tuple) else (shield,)
    if any(
        each.this_turn or each.once or getattr(each.ability, "shield", False) for each in shields
    ):
        return None
    return tuple(each.ability for each in shields)


def _defined(
    scope: Scope, its: Ref, power: Amount | None, toughness: Amount | None
) -> tuple[Ability, ...]:
    # 604.3a: an ability that is granted does not define a characteristic.
    return (Static(its, (ch.SetSize(power, toughness, its == THIS and not scope.granted),)),)


STANDING.means(
    "<its> power and toughness are each equal to <amount>",
    lambda scope, its, amount: _defined(scope, its, amount, amount),
)


@STANDING.reads(
    "<its> <stat> is equal to <amount> [and its <stat2> is equal to <amount2>]", late=["amount2"]
)
def _each_defined(
    scope: Scope,
    its: Ref,
    stat: Stat,
    amount: Amount,
    stat2: Stat | None = None,
    amount2: Meaning | None = None,
) -> tuple[Ability, ...] | None:
    sizes = {stat: amount}
    if stat2 and amount2:
        with scope.having(that_number=amount):
            sizes[stat2] = amount2(scope)
    if stat is stat2 or set(sizes) - {Stat.POWER, Stat.TOUGHNESS}:
        return None
    return _defined(scope, its, sizes.get(Stat.POWER), sizes.get(Stat.TOUGHNESS))


STATIC.means("<standings>", lambda standings: tuple(x for each in standings for x in each))
PLAIN = Speech("plain_static")
PLAIN.means("<static>", lambda static: static)
PLAIN.means(
    "<static> , where x is <amount>", lambda scope, static, amount: _where(scope, static, amount)
)
PLAIN.means(
    "<static> . (it 's / they're) still [a|an] <type_words>",
    lambda static, type_words: amend(static, ch.SetTypes, still),
)


@PLAIN.reads(
    "<static> , where x is <amount> and y is <amount2>", late=["static", "amount", "amount2"]
)
def _where_both(
    scope: Scope, static: Meaning, amount: Meaning, amount2: Meaning
) -> tuple[Ability, ...] | None:
    y = Result(scope.new_name("y"))
    with scope.having(y=y):
        said = static(scope)
    with_x = _where(scope, said, amount(scope))
    return with_x and _where(scope, with_x, amount2(scope), y)


def _where(
    scope: Scope, static: tuple[Ability, ...], amount: Amount, letter: Record = X
) -> tuple[Ability, ...] | None:
    for one in scope.each.values():
        amount = substitute(amount, one, CANDIDATE)
    return amend(static, type(letter), lambda x: amount if x == letter else x)


def _while(
    scope: Scope, plain_static: tuple[Ability, ...], condition: Condition
) -> tuple[Ability, ...] | None:
    if not all(isinstance(each, Static | c.Replacement) for each in plain_static):
        return None
    elsewhere = {} if scope.zone is Zone.BATTLEFIELD else {"zone": scope.zone}
    return tuple(replace(each, condition=condition, **elsewhere) for each in plain_static)


ABILITY.add(PLAIN)
ABILITY.means(
    "(as long as <condition> , <plain_static> / <plain_static> as long as <condition>)", _while
)
ABILITY.means(
    "(during <time> , <plain_static> / <plain_static> during <time>)",
    lambda scope, time, plain_static: _while(scope, plain_static, time),
)
ABILITY.means("<plain_static> if <condition>", _while)
ABILITY.means(
    "<plain_static> unless <condition>",
    lambda scope, plain_static, condition: _while(scope, plain_static, untrue(condition)),
)

# Casting this card, and the start of the game

ON_CASTING = Speech("on_casting")
ABILITY.add(ON_CASTING)
CASTING.add(ON_CASTING)
ON_CASTING.means(
    "as an additional cost to cast <itself> , <cost>", lambda itself, cost: c.AdditionalCost(cost)
)
OTHER_PRICE = Speech("other_price")
OTHER_PRICE.means(
    "<cost> rather than pay (this spell / <own_name>) 's mana cost", lambda cost, own_name="": cost
)
OTHER_PRICE.means("cast <itself> without paying its mana cost", lambda itself: Cost())
ON_CASTING.means(
    "[if <condition> ,] you may <other_price>",
    lambda other_price, condition=None: c.AlternativeCost(other_price, condition),
)
ON_CASTING.means(
    "(<itself> <dearer> [if <condition>] / if <condition> , <itself> <dearer>)",
    lambda itself, dearer, condition=None: c.CostsMore(dearer, condition),
)
ON_CASTING.means(
    "cast <itself> <limits>",
    lambda itself, limits: (
        c.CastOnly(found["only_if"]) if set(found := _merged(limits)) == {"only_if"} else None
    ),
)
part("mana_colours", series("colour", ",", "[,] (or / and/or)"))
ON_CASTING.means(
    "spend only <mana_colours> mana on x",
    # X is paid as so many of one symbol, and no symbol has three colours.
    lambda mana_colours: None if mana_colours[2:] else c.XPaidWith("/".join(mana_colours)),
)


@ON_CASTING.reads("a deck can have <range> <kind>")
def _in_a_deck(scope: Scope, range: Range, kind: Kind) -> Ability | None:
    """A card can lift the limit of four for itself alone, and cannot set another."""
    itself = kind.words == CARDS and kind.filters == (r.Named(scope.record["name"]),)
    anywhere = kind.whose is None and kind.zone is None and kind.within is None
    return c.AnyNumber() if itself and anywhere and range == (0, None) else None


ON_CASTING.means(
    "if <itself> is in your opening hand , you may begin the game with it on the battlefield",
    c.OpeningHand(e.Move(THIS, Zone.BATTLEFIELD)),
)
ON_CASTING.means(
    "you may reveal <itself> from your opening hand . if you do , <effect>",
    lambda itself, effect: c.OpeningHand(in_turn(e.Reveal(THIS), effect)),
)
CASTING.means(
    "<itself> can't be countered [by spells or abilities]",
    Static(THIS, (ch.Cannot(ch.Act.BE_COUNTERED),), zone=Zone.STACK),
)


@CASTING.reads("<trigger> , [if <condition> ,] <text_body>")
def _triggered_elsewhere(
    scope: Scope, trigger: Trigger, text_body: Effect, condition: Condition | None = None
) -> Triggered | None:
    """An instant or sorcery is never on the battlefield, so its trigger must say where it is."""
    about_itself = all(THIS in (each.subject, each.other) for each in trigger.when)
    if not about_itself and scope.zone is Zone.BATTLEFIELD:
        return None
    return _triggered(scope, trigger, text_body, condition)
