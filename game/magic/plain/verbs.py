"""Effects, and the words that join them."""

import re

from game.collectible.plain import listed
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.cards import Card
from game.magic.model.effects import Duration, Place, Until
from game.magic.model.references import YOU, is_several
from game.magic.model.terms import Effect, Zone
from game.magic.plain.nouns import how_many, some, zone_name
from game.magic.plain.numbers import step_name
from game.magic.plain.voice import Voice, says, templates

_UNTIL = {
    Until.END_OF_TURN: "until end of turn",
    Until.END_OF_COMBAT: "until end of combat",
    Until.YOUR_NEXT_TURN: "until your next turn",
    Until.YOUR_NEXT_UPKEEP: "until your next upkeep",
    Until.END_OF_NEXT_TURN: "during your opponent's next turn",
    Until.FOREVER: "from now on",
}
_UNANNOUNCED = "nothing is announced beforehand"
_PLACES = {Place.TOP: "on top", Place.BOTTOM: "at the bottom", Place.SHUFFLED: "shuffled in"}

templates(
    {
        j.Repeat: "do this ({times}) times: {effect:()}",
        j.ForEach: "for {each}, called “{name}” in turn: {effect:()}",
        j.Remember: "{effect} (call what this affects “{name}”)",
        j.Pay: "{who:+may} {cost}[, and if paid, {then:()}][, and if not paid, {otherwise:()}]",
        j.Flip: "flip a coin[, and if you win, {won:()}][, and if you lose, {lost:()}]",
        j.ChooseQuality: "{who:+choose} a {quality}[, that of {filter:=card}]",
        e.Divide: "{source:+share} out ({amount}) [{counter} counters|damage], "
        "divided in advance among {among}",
        e.Fight: "{one} and {other} fight",
        e.WinGame: "{who:+win} the game",
        e.LoseGame: "{who:+lose} the game",
        e.ExtraTurn: "{who:+take} an extra turn after this one",
        e.ExtraCombat: "after this phase there is another combat[{then_main:?} and main] phase",
        e.EndTurn: "end the turn",
        e.DiscardThese: "{what} is discarded",
        e.Shuffle: "shuffle {who:'s} library",
        e.Reveal: "reveal {what}",
        e.Look: "{who:+look} at {what}",
        e.Destroy: "destroy {what}[{regenerable:?}, with no regeneration]",
        e.Sacrifice: "{what} is sacrificed",
        e.Tap: "tap {what}",
        e.Untap: "untap {what}",
        e.Freeze: "{what} doesn't untap in [{whose:'s}|its controller's] next untap step",
        e.Regenerate: "regenerate {what}",
        e.Proliferate: "proliferate",
        e.RemoveFromCombat: "remove {what} from combat",
        e.ExchangeControl: "exchange control of {what}",
        e.CopySpell: "{who:+get} a copy of {what}[, aimed at {aimed_at}]"
        "[{new_targets:?}| and may choose new targets for it]",
        e.Retarget: "you [{optional:?}must|may] change the targets of {what}[ to {to}]",
        e.CastFree: "{who:+cast}[{lands:?} or play] {what} without paying its mana cost",
    }
)
templates(
    {
        e.GainLife: "{who:+gain} {amount:#life}",
        e.LoseLife: "{who:+lose} {amount:#life}",
        e.SetLife: "{who:'s} life becomes {amount}",
        e.Draw: "{who:+draw} {count:#card}",
        e.Discard: "{who:+discard} {count:#card}[, each {filter:=card}]"
        "[{at_random:?}, at random][, chosen by {chooser}]",
        e.Mill: "{who:+mill} {count:#card}",
        e.RevealUntil: "{who:+reveal} cards from the top of their library "
        "until {count} of them {filter}",
        e.Scry: "{who:+look} at the top {count:#card} to scry",
    },
    candidate="that player",
)


@says(j.Sequence)
def _sequence(voice: Voice, effect: j.Sequence) -> str:
    said = "; then ".join(_step(voice, each) for each in effect.effects)
    return said.replace(f"{_UNANNOUNCED}; then ", "as this resolves, ") or "do nothing"


def _step(voice: Voice, effect: Effect) -> str:
    return f"({voice(effect)})" if isinstance(effect, j.Sequence) else voice(effect)


@says(j.May)
def _may(voice: Voice, effect: j.May) -> str:
    who = voice(effect.who)
    deed = voice.calling(candidate="that player").fill("{effect:()}", effect)
    return (
        f"you may {deed[4:]}"
        if who == "you" and deed[:4] == "you "
        else f"if {who} so {'wish' if who == 'you' else 'wishes'}, {deed}"
    )


@says(j.If)
def _if(voice: Voice, effect: j.If) -> str:
    return voice.fill("if {condition}, {then:()}[, otherwise {otherwise:()}]", effect)


@says(j.Note)
def _note(voice: Voice, note: j.Note) -> str:
    noted = [voice(note.what)] if note.what else []
    noted += [voice(note.amount)] if note.amount != 0 else []
    if not (noted or note.name):
        return _UNANNOUNCED
    return f"note {listed(noted)}" + (f" as “{note.name}”" if note.name else "")


@says(j.Mode)
def _mode(voice: Voice, mode: j.Mode) -> str:
    return f"({Voice(voice.roles, set(voice.targets))(mode.effect)})"


@says(j.Modal)
def _modal(voice: Voice, effect: j.Modal) -> str:
    many, modes = how_many(voice, effect.least, effect.most), map(voice, effect.modes)
    return f"{voice.fill('{who:+choose}', effect)} {many} of: {listed(modes, 'or')}"


@says(j.Choose)
def _choose(voice: Voice, effect: j.Choose) -> str:
    who, voice = voice.fill("{who:+choose}", effect), voice.calling(candidate="the chooser")
    among = some(voice, effect.least, effect.most, voice(effect.among, article="a"))
    return f"{who}{' at random' * effect.at_random} {among}, called “{effect.name}”"


@says(e.Damage)
def _damage(voice: Voice, effect: e.Damage) -> str:
    source = voice.fill("{source:+deal}", effect)
    each = "that source" if is_several(effect.source) else "the one it is dealt to"
    amount = voice.calling(candidate=each).counted(effect.amount, "damage")
    rest = " to {to}[{preventable:?}, unpreventably][, and at the same time {also}]"
    return f"{source} {amount}{voice.fill(rest, effect)}"


@says(e.SkipNext)
def _skip_next(voice: Voice, effect: e.SkipNext) -> str:
    return (
        f"skip {voice.whose(effect.who)} next {step_name(effect.step) if effect.step else 'turn'}"
    )


@says(e.AddMana)
def _add_mana(voice: Voice, effect: e.AddMana) -> str:
    options = ["".join(f"{{{kind}}}" for kind in each) for each in effect.options]
    options += [f"mana of a kind made by {voice(effect.like, article='a')}"] if effect.like else []
    mana = listed(options or ["mana of the chosen colour"], "or")
    rest = voice.fill("[, times ({times})][, to spend only on {only_for:=thing}]", effect)
    return f"{voice.fill('{who:+add}', effect)} {mana}{rest}"


@says(e.Move)
def _move(voice: Voice, move: e.Move) -> str:
    words = [f"""put {voice(move.what)} into {zone_name(move.to, "its owner's")}"""]
    words[0] = re.sub("^put (.*) into exile$", r"exile \1", words[0])
    if move.to is Zone.LIBRARY or move.place is not Place.TOP:
        words.append(_PLACES[move.place])
    if move.to is Zone.BATTLEFIELD or move.controller != YOU:
        words[0] = words[0].replace(" into the battlefield", " onto the battlefield")
        whose = voice.whose(move.controller) if move.controller else "its owner's"
        words.append(f"under {whose} control")
    words += [f"with {voice.counted(count, f'{kind} counter')}" for kind, count in move.counters]
    return ", ".join(words) + voice.fill(
        "[, below {depth:#card}][{tapped:?}, tapped][{attacking:?}, attacking][, attached to "
        "{attached_to}][{face_down:?}, face down][{random_order:?}, in a random order]"
        "[, in an order chosen by {arranger}][, shuffling {shuffler:'s} library in any case]",
        move,
    )


@says(e.Search)
def _search(voice: Voice, effect: e.Search) -> str:
    own = "your" if effect.who == YOU else "their own"
    who = voice.fill("{who:+search} [{whose:'s}|" + own + "] {zones}", effect)
    voice = voice.calling(candidate="that player")
    least = 0 if effect.up_to else 1 if effect.most is None else effect.most
    sought = some(voice, least, effect.most, voice.fill("{filter:=card}", effect))
    return f"{who} for {sought}, called “{effect.name}”"


@says(e.SacrificeSome)
def _sacrifice_some(voice: Voice, effect: e.SacrificeSome) -> str:
    who, voice = voice.fill("{who:+sacrifice}", effect), voice.calling(candidate="that player")
    one = voice.fill("{filter:=permanent}", effect)
    return f"{who} {some(voice, effect.count, effect.count, one)}"


@says(e.PutCounters)
def _put_counters(voice: Voice, effect: e.PutCounters) -> str:
    return f"put {_counters(voice, effect)} on {voice(effect.on)}"


@says(e.RemoveCounters)
def _remove_counters(voice: Voice, effect: e.RemoveCounters) -> str:
    return f"remove {_counters(voice, effect)} from {voice(effect.on)}"


def _counters(voice: Voice, effect: e.PutCounters | e.RemoveCounters) -> str:
    noun = f"{effect.kind} counter" if effect.kind else "counter"
    return voice.calling(candidate="their bearer").counted(effect.count, noun)


@says(e.Attach)
def _attach(voice: Voice, effect: e.Attach) -> str:
    return voice.fill("attach {what} to {to}" if effect.to else "unattach {what}", effect)


@says(e.CreateToken)
def _create_token(voice: Voice, effect: e.CreateToken) -> str:
    kind = "({token})" if isinstance(effect.token, Card) else "copying {token}"
    return voice.calling(candidate="that player").fill(
        "{who:+create} {count:#token} " + kind + "[{tapped:?}, tapped][{attacking:?}, attacking]"
        "[, except that it {changes}]",
        effect,
    )


def _lasting(voice: Voice, duration: Duration) -> str:
    return _UNTIL[duration] if isinstance(duration, Until) else f"for as long as {voice(duration)}"


@says(e.Apply)
def _apply(voice: Voice, effect: e.Apply) -> str:
    affected, voice = voice(effect.affected), voice.calling(candidate="the one affected")
    return f"{predicated(affected, voice(effect.changes))}, {_lasting(voice, effect.duration)}"


def predicated(subject: str, changes: str) -> str:
    if subject == "you":
        changes = changes.replace("has ", "have ", changes.startswith("has ")).replace(
            "their", "your"
        )
    return f"{subject} {changes}"


@says(e.BecomeCopy)
def _become_copy(voice: Voice, effect: e.BecomeCopy) -> str:
    return voice.fill(
        "{what} becomes a copy of {of}[, except that it {changes}]"
        "[{keeps_ability:?}, keeping this ability], " + _UNTIL[effect.duration],
        effect,
    )


@says(e.Establish)
def _establish(voice: Voice, effect: e.Establish) -> str:
    once = ", once only" * effect.once
    return f"{_lasting(voice, effect.duration)}{once}: ({voice(effect.ability)})"


@says(e.Emblem)
def _emblem(voice: Voice, effect: e.Emblem) -> str:
    abilities = listed(f"“{Voice()(each)}”" for each in effect.abilities)
    return f"{voice.fill('{who:+get}', effect)} an emblem with {abilities}"


@says(e.Counter)
def _counter(voice: Voice, effect: e.Counter) -> str:
    zone = zone_name(effect.to, "its owner's")
    return f"counter {voice(effect.what)}" + f", putting it into {zone}" * (
        effect.to is not Zone.GRAVEYARD
    )
