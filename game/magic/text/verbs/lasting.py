"""Verbs whose effect lasts: a change with its duration, and control."""

from game.magic.model import changes as ch
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.cards import Protection
from game.magic.model.effects import Duration, Until
from game.magic.model.references import THIS, Not
from game.magic.model.terms import Amount, Change, Effect, Ref, Wording
from game.magic.text.changes import Changes, boosted
from game.magic.text.keywords import granting
from game.magic.text.scope import Noun, Scope, UnclearError
from game.magic.text.speech import Meaning, Speech, part, series
from game.magic.text.trees import amend, on_resolution
from game.magic.text.verbs import ACTION


def lasting(scope: Scope, affected: Ref, changes: Changes, duration: Duration | None) -> Effect:
    duration = duration or scope.duration
    # A bonus or a ban with no end is more likely a misreading than the card's intent.
    if duration is None and any(isinstance(each, ch.Boost | ch.Rule) for each in changes):
        raise UnclearError
    # What a spell says of itself holds on the stack, and is no effect of its resolution.
    if affected == THIS and not scope.granted and {"Instant", "Sorcery"} & {*scope.record["types"]}:
        raise UnclearError
    return e.Apply(affected, changes, duration or Until.FOREVER)


@ACTION.reads("<changes> [<duration>]")
def _changes(
    scope: Scope, subject: Noun, changes: Changes, duration: Duration | None = None
) -> Effect:
    return lasting(scope, subject.ref, changes, duration)


@ACTION.reads("<changes> <duration> for each <tally>")
def _changes_for_each(
    scope: Scope, it: Ref, changes: Changes, duration: Duration, tally: Amount
) -> Effect | None:
    return amend(lasting(scope, it, changes, duration), ch.Boost, lambda x: boosted(x, tally))


@ACTION.reads("<duty> <duration> if able")
def _duty(scope: Scope, it: Ref, duty: Change, duration: Duration) -> Effect:
    return lasting(scope, it, (duty,), duration)


@ACTION.reads("can't be blocked <duration> except by <one>")
def _evades(scope: Scope, it: Ref, duration: Duration, one: Noun) -> Effect:
    return lasting(scope, it, (ch.Cannot(ch.Act.BE_BLOCKED, Not(one.as_filter)),), duration)


@ACTION.reads("can attack <duration> as though it|they didn't have defender")
def _can_attack(scope: Scope, it: Ref, duration: Duration) -> Effect:
    return lasting(scope, it, (ch.Allow(ch.Liberty.ATTACK_DESPITE_DEFENDER),), duration)


@ACTION.reads("gain|gains control of <thing> [<duration>]")
def _gains_control(scope: Scope, who: Ref, thing: Ref, duration: Duration | None = None) -> Effect:
    return lasting(scope, thing, (ch.Control(who),), duration)


@ACTION.reads("switch <its> power and toughness [<duration>]")
def _switches(scope: Scope, its: Ref, duration: Duration | None = None) -> Effect:
    return lasting(scope, its, (ch.SwitchSize(),), duration)


GIFT_CHOICE = Speech("gift_choice")
GIFT_CHOICE.means("<gift>", lambda gift: gift)
GIFT_CHOICE.means("from <against>", lambda against: (Protection(against),))
part("gift_choices", series("gift_choice", ",", "[,] or"))


@ACTION.reads("gain|gains [your choice of] <gift_choices> <duration>", late=["gift_choices"])
def _gains_one(scope: Scope, it: Ref, gift_choices: list[Meaning], duration: Duration) -> Effect:
    def mode(gift: Meaning) -> j.Mode:
        effect = scope.prepared(lambda: lasting(scope, it, (granting(gift(scope)),), duration))
        return j.Mode(effect, Wording(gift.printed.capitalize()))

    return on_resolution(*map(mode, gift_choices))
