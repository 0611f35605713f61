"""Whether an optional effect can be done at all, since only then may it be chosen (608.2d)."""

from msgspec.structs import replace

from game.magic.meaning import amount, present, seats
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.references import Every, Target
from game.magic.model.terms import Effect, Ref, Zone
from game.magic.objects import Scope, with_pair
from game.magic.state import Game
from game.magic.verbs.spells import can_play_free


def is_possible(state: Game, scope: Scope, effect: Effect) -> bool:
    def found(ref: Ref) -> tuple[int, ...]:
        return present(state, scope, ref)

    match effect:
        case j.Sequence((j.Note(word, what), *rest)) if what is not None:
            noted = replace(scope, names=with_pair(scope.names, word, found(what)))
            return is_possible(state, noted, j.Sequence(tuple(rest)))
        case j.Sequence((first, *_)) | j.Remember(_, first):
            return is_possible(state, scope, first)
        case j.Choose(_, among, least):
            return len(found(among)) >= max(1, amount(state, scope, least))
        case e.Tap(what) | e.Untap(what):
            tapping = isinstance(effect, e.Tap)
            return any(state.object(each).tapped != tapping for each in found(what))
        case e.Move(what) | e.Sacrifice(what) | e.Destroy(what) | e.DiscardThese(what):
            return bool(found(what))
        case e.Reveal(what) | e.Look(what) | e.Counter(what) | e.PutCounters(on=what):
            return bool(found(what))
        case e.Apply(Target() as target):
            return bool(found(target))
        case e.RemoveCounters(kind, count, on):
            fewest = 1 if count is None else amount(state, scope, count)
            return any(
                number >= fewest
                for each in found(on)
                for which, number in state.counters(each)
                if kind in (None, which)
            )
        case e.SacrificeSome(test, count, who):
            return len(found(Every(test, whose=who))) >= amount(state, scope, count)
        case e.Discard(count, who, test) if count is not None:
            return len(found(Every(test, Zone.HAND, who))) >= amount(state, scope, count)
        case e.CastFree(what, who, lands):
            players = seats(state, scope, who)
            return any(
                can_play_free(state, seat, it, lands) for it in found(what) for seat in players
            )
    return True
