"""What Magic's keywords mean, and the help sheet."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.language import N_


class Term(NamedTuple):
    title: str
    meaning: str
    sign: str = ""
    """The emblem that marks a permanent which has it."""


SUMMONING_SICK = Term(
    N_("Summoning sickness"),
    N_("It cannot attack or pay costs that tap it until its controller’s next turn."),
    "hourglass",
)
REGENERATES = Term(
    N_("Regenerate"),
    N_("The next time it would be destroyed this turn, it is tapped, healed and leaves combat."),
    "regeneration",
)
FROZEN = Term(N_("Stays tapped"), N_("It will not untap in its next untap step."), "snowflake")

_TERMS = (
    Term(N_("Flying"), N_("Only creatures with flying or reach can block it."), "feathered-wing"),
    Term(N_("Reach"), N_("It can block creatures with flying."), "archer"),
    Term(N_("First strike"), N_("It deals combat damage before other creatures."), "plain-dagger"),
    Term(N_("Double strike"), N_("It deals combat damage early, and then again."), "daggers"),
    Term(N_("Deathtouch"), N_("Any damage that it deals to a creature is lethal."), "skull"),
    Term(
        N_("Trample"),
        N_("Damage beyond what is lethal to its blockers can go to whoever it attacks."),
        "boot-stomp",
    ),
    Term(N_("Lifelink"), N_("Its controller gains as much life as it deals damage."), "hearts"),
    Term(N_("Vigilance"), N_("It attacks without tapping."), "eyeball"),
    Term(N_("Haste"), N_("It can attack and tap as soon as it arrives."), "lightning-bolt"),
    Term(N_("Defender"), N_("It cannot attack."), "tower"),
    Term(N_("Hexproof"), N_("Opponents’ spells and abilities cannot target it."), "eye-shield"),
    Term(N_("Shroud"), N_("No spell or ability can target it."), "hood"),
    Term(N_("Indestructible"), N_("Damage and “destroy” effects do not destroy it."), "anvil"),
    Term(
        N_("Protection"),
        N_("What it is protected from cannot damage, enchant, equip, block or target it."),
        "shield",
    ),
    Term(
        N_("Infect"),
        N_("It damages creatures with −1/−1 counters and players with poison. Ten poison loses."),
        "biohazard",
    ),
    Term(N_("Wither"), N_("It damages creatures with −1/−1 counters."), "dead-tree"),
    Term(
        N_("Intimidate"),
        N_("Only artifact creatures and those that share a colour with it can block it."),
        "monster-skull",
    ),
    Term(N_("Fear"), N_("Only artifact creatures and black ones can block it."), "monster-skull"),
    Term(N_("Menace"), N_("It takes two or more creatures to block it."), "double-team"),
    Term(N_("Shadow"), N_("It blocks, and is blocked by, creatures with shadow alone."), "hood"),
    Term(
        N_("Landwalk"),
        N_("It cannot be blocked while the defender controls a land of that type."),
        "shoe-prints",
    ),
    Term(N_("Flash"), N_("It can be cast whenever an instant could.")),
    Term(N_("Enchant"), N_("An Aura is cast on what it enchants, and goes when that does.")),
    Term(N_("Equip"), N_("Pay, in your main phase, to attach it to a creature of yours.")),
    Term(N_("Kicker"), N_("An extra cost that you may pay as you cast it, for more effect.")),
    Term(N_("Multikicker"), N_("An extra cost that you may pay any number of times.")),
    Term(N_("Buyback"), N_("Pay this as well, and it returns to your hand as it resolves.")),
    Term(N_("Splice"), N_("Reveal it and pay to add its text to another spell. You keep it.")),
    Term(N_("Flashback"), N_("Cast it from your graveyard for this cost, then exile it.")),
    Term(N_("Cycling"), N_("Pay this and discard it to draw a card.")),
    Term(N_("Scry"), N_("Look at the top of your library, and put any of it on the bottom.")),
    Term(
        N_("Proliferate"),
        N_("Give any permanents and players one more counter of a kind that they have."),
    ),
    Term(N_("Exalted"), N_("A creature of yours that attacks alone gets +1/+1 this turn.")),
    Term(N_("Battle cry"), N_("When it attacks, the other attackers get +1/+0 this turn.")),
    Term(N_("Bloodthirst"), N_("It enters with +1/+1 counters if an opponent was just damaged.")),
    Term(N_("Landfall"), N_("It cares about lands that enter under your control.")),
    Term(N_("Metalcraft"), N_("It is better while you control three or more artifacts.")),
    Term(N_("Level up"), N_("Pay, in your main phase, to put a level counter on it.")),
    Term(N_("Living weapon"), N_("It enters attached to a new 0/0 Germ.")),
    Term(N_("Annihilator"), N_("When it attacks, the defender sacrifices so many permanents.")),
    Term(N_("Rebound"), N_("Cast from your hand, it can be cast again for free next upkeep.")),
    Term(N_("Totem armor"), N_("The Aura is destroyed in place of what it enchants.")),
    Term(N_("Fight"), N_("Each creature deals damage equal to its power to the other.")),
    Term(N_("Mill"), N_("Put cards from the top of a library into the graveyard.")),
    REGENERATES._replace(sign=""),
)
_BY_TYPE = {
    "Legendary": Term(
        N_("Legendary"),
        N_("If two with one name are on the battlefield, both go to the graveyard."),
    ),
    "Planeswalker": Term(
        N_("Planeswalker"),
        N_("Use one ability a turn, in your main phase. Damage takes away its loyalty."),
    ),
}
TERMS = tuple(term[:2] for term in (SUMMONING_SICK, FROZEN, *_TERMS, *_BY_TYPE.values()))
_BY_NAME = {term.title.lower(): term for term in _TERMS}
_BY_NAME |= {f"{land}walk": _BY_NAME["landwalk"] for land in ("plains", "island", "swamp")}
_BY_NAME |= {f"{land}walk": _BY_NAME["landwalk"] for land in ("mountain", "forest")}
_BY_NAME["umbra armor"] = _BY_NAME["totem armor"]
_NAMES = re.compile(rf"\b({'|'.join(_BY_NAME)})s?\b")


def terms_in(text: str, types: Iterable[str] = ()) -> list[Term]:
    """Those that an English text uses, in its order."""
    found = [_BY_NAME[name] for name in _NAMES.findall(text.lower())]
    return list(dict.fromkeys(found + [_BY_TYPE[each] for each in types if each in _BY_TYPE]))


def signed_terms() -> list[Term]:
    """One term for each sign that a permanent can bear."""
    terms = (SUMMONING_SICK, REGENERATES, FROZEN, *_TERMS)
    return list({term.sign: term for term in reversed(terms) if term.sign}.values())[::-1]


GUIDE = (
    (
        N_("The aim"),
        N_(
            "Bring your opponent from 20 life to 0. A player also loses with ten poison counters, "
            "or by drawing from an empty library."
        ),
    ),
    (
        N_("Lands and spells"),
        N_(
            "Drag one land a turn onto the battlefield. Drag a spell there, or onto its target: "
            "your lands pay by themselves. To choose which pay, click them first."
        ),
    ),
    (
        N_("Combat"),
        N_(
            "Click the creatures that attack, or drag them to a planeswalker. To block, drag a "
            "creature onto an attacker. Damage wears off at the end of the turn."
        ),
    ),
    (
        N_("The stack"),
        N_(
            "Spells and abilities wait on the stack, where either player can respond with an "
            "instant or an ability. The last one in resolves first."
        ),
    ),
    (
        N_("Stops"),
        N_(
            "The table waits at a marked step if you have something to play. Click under a step "
            "for your turn, over it for your opponent’s. Full control (F) waits at every step; "
            "Ctrl as you cast keeps priority."
        ),
    ),
)
