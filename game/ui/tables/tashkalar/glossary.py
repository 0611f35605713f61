"""The terms that cards use, and the help sheet."""

from collections.abc import Iterator

from game.engine.language import N_
from game.tashkalar.cards import Being, Card, Flare
from game.tashkalar.effects.changing import Convert, Downgrade, Upgrade
from game.tashkalar.effects.moving import Leap, Travel
from game.tashkalar.effects.steps import Effect

Term = tuple[str, str]

_RANKS = {
    "common": (N_("Common being"), N_("It arrives on the white-framed square as a common piece.")),
    "heroic": (N_("Heroic being"), N_("It arrives on the white-framed square as a heroic piece.")),
    "legendary": (N_("Legend"), N_("It arrives on the white-framed square as a legendary piece.")),
}
_ROAMS = (N_("No framed square"), N_("It arrives on any vacant square that is not red or green."))
_STRENGTHS = {
    "standard": (N_("Standard move"), N_("Onto a vacant square or a lower rank, destroying it.")),
    "combat": (N_("Combat move"), N_("As a standard move, and also onto an equal rank.")),
}
_LEAP = (N_("Leap"), N_("A move that need not go to a neighbouring square."))
_MARKED = (N_("Marked"), N_("The red squares of the pattern. They turn with it."))
_UPGRADE = (N_("Upgrade"), N_("Common becomes heroic, and heroic becomes legendary."))
_DOWNGRADE = (N_("Downgrade"), N_("One rank down. It is not a kill."))
_CONVERT = (N_("Convert"), N_("Your piece replaces the enemy’s. It counts as a kill."))
_UPGRADED = (N_("Upgraded"), N_("Heroic or legendary."))
_FLARE = (N_("Flare"), N_("It costs no action. Each half works if you are that far behind."))
_TASK = (N_("Task"), N_("Meet it on your turn to claim its points."))

_FROZEN = (N_("Frozen effect"), N_("After summoning, the card waits. Thaw it for free, once."))
_WARP = (
    N_("Warp"),
    N_("Play it for free, with no pattern. Until summoned, the card costs 2 points."),
)
_GATEWAY = (
    N_("Gateway"),
    N_("A marker. A being takes it if nobody has it, or from a common if heroic."),
)

SIGNS: dict[object, Term] = {
    "track": (
        N_("Score track"),
        N_("Points scored against this colour. A player’s score is their lowest track."),
    ),
    "improvise": (
        N_("Improvising"),
        N_(
            "Once a game, one piece of this colour may serve in the player’s pattern. "
            "A dash means that one has."
        ),
    ),
    "sideways": (
        N_("Upright and sideways cards"),
        N_("Drawing the last upright card starts the final round. Sideways ones are drawn after."),
    ),
    "kills": (
        N_("Kills"),
        N_("They score as the turn ends: a legendary 2, a heroic 1, two commons 1."),
    ),
}
"""What is said of the things on the table that are not cards, by the kind of their spot."""

TERMS = (
    *(*_RANKS.values(), *_STRENGTHS.values(), *SIGNS.values()),
    *(_ROAMS, _LEAP, _MARKED, _UPGRADE, _DOWNGRADE, _CONVERT, _UPGRADED, _FLARE, _TASK),
    *(_FROZEN, _WARP, _GATEWAY),
)


def keywords(card: Card) -> list[Term]:
    if isinstance(card, Being):
        marks = [_MARKED] if card.pattern.shapes[0].marks else []
        terms = [_ROAMS if card.roams else _RANKS[card.rank], *marks]
        terms += [_FROZEN] * bool(card.frozen.steps) + [_WARP] * bool(card.warp.steps)
        terms += [_GATEWAY] * card.gateway
        for effect in (card.effect, card.frozen, card.warp):
            terms += _of_effect(effect)
    elif isinstance(card, Flare):
        terms = [_FLARE, _UPGRADED, *_of_effect(card.upper.effect), *_of_effect(card.lower.effect)]
    else:
        terms = [_TASK, _UPGRADED] if "upgraded" in card.text else [_TASK]
    return list(dict.fromkeys(terms))


def _of_effect(effect: Effect) -> Iterator[Term]:
    for step in effect.walk():
        if isinstance(step, Travel) and step.strength != "quiet":
            yield _STRENGTHS["standard"]
            yield _STRENGTHS[step.strength]
        for kind, term in (
            (Leap, _LEAP),
            (Upgrade, _UPGRADE),
            (Downgrade, _DOWNGRADE),
            (Convert, _CONVERT),
        ):
            if isinstance(step, kind):
                yield term
