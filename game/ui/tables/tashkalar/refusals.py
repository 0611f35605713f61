"""Why a drop or a click came to nothing."""

from game.engine.decision import Decision
from game.engine.language import _, ngettext
from game.tashkalar import fitting, flares, tasks, zones
from game.tashkalar.board import COMMON, LEGENDARY, piece_of, rank_of, side_of
from game.tashkalar.cards import Flare, Task
from game.tashkalar.effects.moving import Travel
from game.tashkalar.options import Option, Verb
from game.tashkalar.squares import NOWHERE, beside
from game.tashkalar.state import TashKalar
from game.ui.controls import Key
from game.ui.tables.table import index_of
from game.ui.tables.tashkalar import planning
from game.ui.tables.tashkalar.gestures import (
    CONTROL,
    DISCARD,
    GHOST,
    PLAN,
    WARP,
    is_between_actions,
    stock_key,
)


def why_not(world: TashKalar, decision: Decision | None, source: Key, target: Key | None) -> str:
    if source == GHOST:
        return ""
    if source == PLAN:
        return _("Drop a card here to pin its pattern on the board.")
    if source == WARP:
        return _("Drop a card here to play its warp effect.")
    if source == CONTROL:
        if target is None:
            return _("You can hand over before an action, or in an effect, in your own turn.")
        return _("Control can only go to your partner.")
    if target == PLAN:
        return _("Only a being in your hand has a pattern to plan with.")
    if source[0] == "card" and isinstance(world.kit.cards[index_of(source)], Task):
        return _why_not_claim(world, decision, index_of(source))
    if decision is None:
        if target is None:
            return ""
        return _("The game is over.") if world.outcome else _("It is not your turn.")
    if not is_between_actions(decision):
        return _why_not_now(world, decision, source, target)
    if source[0] == "card" and world.actor != world.active:
        return _("After a hand-over, the turn’s actions can only place commons.")
    if target is not None and target[0] != "square" and target not in (DISCARD, WARP):
        return _why_not_there(world, source, target)
    if source[0] == "card" and target is not None:
        return _why_not_card(world, index_of(source), target)
    if source[0] not in ("stock", "square") or target in (DISCARD, WARP):
        if target == WARP:
            return _("Drop a card here to play its warp effect.")
        return _("Drag a school card here to discard it.") if DISCARD in (source, target) else ""
    return _why_not_place(world, source, target)


def _why_not_there(world: TashKalar, source: Key, target: Key) -> str:
    flare = source[0] == "card" and isinstance(world.kit.cards[index_of(source)], Flare)
    if flare and world.kit.form.melee and target[0] == "seat" and index_of(target) != world.side:
        return _flare_gaps(world, index_of(source), index_of(target))
    return _("That goes on the board.")


def _flare_gaps(world: TashKalar, card: int, rival: int | None = None) -> str:
    upper, lower = (gap.needed - gap.behind for gap in flares.gaps(world, world.side, card, rival))
    return _(
        "Your rival must lead by more: {upper} more for the upper half, {lower} for the lower."
    ).format(upper=upper, lower=lower)


def _why_not_warp(world: TashKalar, card: int) -> str:
    if card not in world.kit.warping:
        return _("This card has no warp effect.")
    if world.zones[zones.pending(world.active)]:
        return _("Summon your pending being before you warp again.")
    return _("Nobody can warp in their first turn.")


def _why_not_claim(world: TashKalar, decision: Decision | None, card: int) -> str:
    if decision is None:
        return ""
    if card not in [claim.card for claim in tasks.claims(world)]:
        if world.kit.task(card).met(world, world.side):
            return _("The next task cannot be claimed until it joins the other three.")
        return _("You do not meet that task yet.")
    if world.kit.house.free_claims:
        return _("Finish what you are doing first.")
    return _("Tasks are claimed at the end of your turn: spend your actions first.")


def _why_not_now(world: TashKalar, decision: Decision, source: Key, target: Key | None) -> str:
    options: list[Option] = list(decision.options)
    step = getattr(world.frames[-1], "step", None)
    off_board = target is not None and target[0] != "square"
    if all(option.square == NOWHERE for option in options) or off_board:
        return _("Finish what you are doing first.")
    if source[0] == "square" and target and decision.reason == "swap":
        return _("Those two pieces cannot swap: use a lit square.")
    if source[0] == "square" and target:
        origin, square = index_of(source), index_of(target)
        mover, blocker = world.board.cells[origin], world.board.cells[square]
        if rank_of(blocker) > rank_of(mover):
            return _("A piece never enters the square of a higher rank.")
        if decision.reason == "move" and not beside(1 << origin) >> square & 1:
            return _("A move goes one square, in any direction.")
        if blocker and isinstance(step, Travel) and step.strength_now(world) == "quiet":
            return _("This move must go to a vacant square.")
        equal = rank_of(blocker) == rank_of(mover)
        if equal and isinstance(step, Travel) and step.strength_now(world) == "standard":
            return _("A standard move cannot enter the square of an equal rank.")
        return _("The card does not allow that move: use a lit square.")
    placed = [stock_key(option.detail) for option in options if option.verb is Verb.PLACE]
    if source[0] == "square" or source in placed:
        return _("Not there: choose one of the lit squares or pieces.")
    return _("Finish what you are doing first.")


def _why_not_card(world: TashKalar, card: int, target: Key) -> str:
    printed = world.kit.cards[card]
    if target == WARP:
        return _why_not_warp(world, card)
    if target == DISCARD:
        if card not in world.hand(world.active):
            return _("Only a card in your hand can be discarded, not a frozen or pending one.")
        if isinstance(printed, Flare) or world.kit.being(card).level == LEGENDARY:
            return _(
                "Discard a school card first; legends and flares can then go under their decks."
            )
        if world.discarded:
            return _("You can discard only once a turn.")
    elif isinstance(printed, Flare):
        return _flare_gaps(world, card)
    if not world.actions:
        return _("You have no actions left: end your turn.")
    return _why_not_summon(world, card, index_of(target))


def _why_not_summon(world: TashKalar, card: int, square: int) -> str:
    being, side, occupant = world.kit.being(card), world.side, world.board.cells[square]
    name = being.wording.name
    if being.roams and (occupant or not world.kit.arena.plain >> square & 1):
        return _("{card} arrives on a vacant square that is not red or green.").format(card=name)
    if world.leeway.colour is not None:
        return _("A rival’s pieces must form your next pattern, and they do not form it there.")
    if rank_of(occupant) > being.level:
        return _("{card} cannot arrive on a piece of a higher rank.").format(card=name)
    if not fitting.landings(world, side, being.level) >> square & 1:
        return _("By the house rule, a being cannot arrive on an enemy piece.")
    lacking = len(planning.nearest_at(world, side, card, square).lacking(world, side))
    if being.roams:
        lacking = planning.hints(world, side, card).lacking
    if not lacking:
        return _("You have no token for {card}, and none that could be lifted.").format(card=name)
    if being.roams:
        return _("The pattern of {card} is not on the board yet.").format(card=name)
    return ngettext(
        "With its framed square there, {card} is {n} piece short.",
        "With its framed square there, {card} is {n} pieces short.",
        lacking,
    ).format(card=name, n=lacking)


def _why_not_place(world: TashKalar, source: Key, target: Key | None) -> str:
    side = world.side
    own_stock = source == stock_key(piece_of(side, COMMON))
    if source[0] == "stock" and not own_stock:
        return _("An action places only your own common pieces; the rest arrive by cards.")
    if not world.actions:
        return _("You have no actions left: end your turn.")
    occupant = world.board.cells[index_of(target or source)]
    if target is not None and occupant:
        return _("That square is taken.")
    if not world.board.spare(piece_of(side, COMMON)) and not (
        occupant and side_of(occupant) != side
    ):
        return _("Your stock is empty: drag one of your common or heroic pieces instead.")
    return _("A piece on the board moves only when a card says so.")
