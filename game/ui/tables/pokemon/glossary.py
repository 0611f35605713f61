"""What the game's terms mean, and the help sheet."""

from collections.abc import Iterable

from pygame import FRect

from game.engine.files import Data
from game.engine.language import N_
from game.pokemon import wording
from game.pokemon.cards import Status, Type
from game.ui.canvas import Canvas, columns
from game.ui.tables.pokemon import fighters, symbols
from game.ui.theme import MUTED

_MOST = 4
"""Terms beside one card."""

GUIDE = (
    (
        N_("Winning"),
        N_(
            "Knock Out a Pokémon to take one of your six Prizes, and take the last to win. You "
            "also win if your opponent has no Pokémon left, or no card to draw."
        ),
    ),
    (
        N_("Your turn"),
        N_(
            "You draw a card. Then, in any order: bench Basic Pokémon, evolve, attach one Energy, "
            "play Items, one Supporter and one Stadium, use Abilities, and retreat once."
        ),
    ),
    (
        N_("Attacking"),
        N_(
            "Click an attack of your Active Pokémon; that ends your turn. It needs the Energy "
            "shown beside it, and any Energy pays for a star. The Energy stays attached."
        ),
    ),
    (
        N_("Evolving"),
        N_(
            "Drag an Evolution onto the Pokémon that it comes from, but not in your first turn or "
            "that Pokémon's. It keeps its damage and Energy, and loses its Special Conditions."
        ),
    ),
    (
        N_("Retreating"),
        N_(
            "Drag a Benched Pokémon forward. The Active one discards Energy for its retreat cost, "
            "and loses its Special Conditions. Click a Pokémon twice to see all its cards."
        ),
    ),
)

_STATUSES = {
    Status.ASLEEP: N_("It cannot attack or retreat. After every turn, heads wakes it."),
    Status.BURNED: N_("After every turn, tails puts 20 damage on it."),
    Status.CONFUSED: N_("When it attacks, tails stops the attack and puts 30 damage on it."),
    Status.PARALYZED: N_("It cannot attack or retreat until its owner's next turn is over."),
    Status.POISONED: N_("It takes 10 damage after every turn."),
}
_SUBTYPES = {
    N_("Item"): N_("Play as many as you like in your turn."),
    N_("Supporter"): N_("Only one a turn."),
    N_("Stadium"): N_("One a turn. It stays, for both players, until another replaces it."),
    N_("Pokémon Tool"): N_("It stays on a Pokémon. Each can hold one."),
    N_("LEGEND"): N_("Its two halves go on the Bench together, and never at set-up."),
    N_("Restored"): N_("It comes into play only by its fossil Item."),
    N_("Stage 1"): N_("It goes on its Basic Pokémon, if that was in play when the turn began."),
    N_("Stage 2"): N_("It goes on its Stage 1, if that was in play when the turn began."),
}
_PHRASES = {
    "Lost Zone": (N_("Lost Zone"), N_("Cards there never come back.")),
    "damage counter": (N_("Damage counter"), N_("10 damage, whatever the Weakness or Resistance.")),
}
_FIELDS = {
    "abilities": (N_("Ability"), N_("Not an attack: it also works from the Bench.")),
    "weaknesses": (N_("Weakness"), N_("While Active, it takes more damage from that type.")),
    "resistances": (N_("Resistance"), N_("While Active, it takes less damage from that type.")),
}
_ENERGY = (N_("Energy"), N_("Attach one a turn, to any of your Pokémon."))
TERMS = (*_STATUSES.items(), *_SUBTYPES.items(), *_PHRASES.values(), *_FIELDS.values(), _ENERGY)


def keywords(record: Data, statuses: Iterable[Status] = ()) -> list[tuple[str, str]]:
    """`statuses` are those that the Pokémon has now."""
    moves = (*record.get("abilities", ()), *record.get("attacks", ()))
    text = " ".join((*record.get("rules", ()), *(move.get("text", "") for move in moves)))
    named = dict.fromkeys((*sorted(statuses), *(each for each in Status if each in text)))
    found = [(wording.status_name(status), _STATUSES[status]) for status in named]
    found += [term for phrase, term in _PHRASES.items() if phrase in text]
    found += [term for term in _SUBTYPES.items() if term[0] in record.get("subtypes", ())]
    found += [term for field, term in _FIELDS.items() if record.get(field)]
    if record.get("supertype") == "Energy":
        found.append(_ENERGY)
    return found[:_MOST]


def draw_key(canvas: Canvas, rect: FRect) -> None:
    """The signs of the types and of the Special Conditions."""
    for kind, cell in zip(Type, columns(rect, len(Type)), strict=True):
        symbols.symbol(canvas, kind, (cell.centerx, cell.top + 22), 38)
        name = wording.type_name(kind)
        canvas.text(name, (cell.centerx, cell.top + 58), 21, MUTED, anchor="center")
    for status, cell in zip(Status, columns(rect.inflate(-500, 0), len(Status)), strict=True):
        at = cell.centerx, cell.top + 104
        fighters.status_pill(canvas, status, wording.status_name(status), at)
