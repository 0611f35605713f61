"""The facts about a game that a scenario can expect."""

from game.engine.files import Data
from game.engine.notation import SEAT_LETTERS
from game.magic.model.terms import LOYALTY, POISON, Type, Zone
from game.magic.notation import label_of
from game.magic.objects import NOBODY, Ids
from game.magic.position.words import object_words
from game.magic.position.writing import known_to
from game.magic.restrictions import is_sick
from game.magic.state import Game


def facts_of(state: Game) -> Data:
    words = object_words(state)

    def names(things: Ids) -> list[str]:
        return [label_of(state, each) for each in things]

    facts: Data = {
        "turn": state.turn,
        "active": SEAT_LETTERS[state.active],
        "step": str(state.step),
        "stack": names(state.stack[::-1]),
        "extra_turns": [SEAT_LETTERS[seat] for seat in reversed(state.extra_turns)],
        "knows": known_to(state, None),
        "permanents": {words[it]: _facts_about(state, it, words) for it in state.battlefield},
    }
    for seat, player in enumerate(state.players):
        mine = tuple(each for each in state.battlefield if state.controller(each) == seat)
        facts[SEAT_LETTERS[seat]] = {
            "life": player.life,
            "poison": player.count(POISON),
            "pool": player.pool + "".join(each.kind for each in player.earmarked),
            "lands_played": len(player.lands),
            "library": names(state.library(seat)),
            "library_size": len(state.library(seat)),
            "hand": sorted(names(state.hand(seat))),
            "hand_size": len(state.hand(seat)),
            "battlefield": names(mine),
            "graveyard": names(state.pile(Zone.GRAVEYARD, seat)),
            "exile": names(state.pile(Zone.EXILE, seat)),
            "emblems": len(state.pile(Zone.COMMAND, seat)),
            "knows": known_to(state, seat),
        }
    return facts


def _facts_about(state: Game, thing: int, words: dict[int, str]) -> Data:
    found, card = state.objects[thing], state.card(thing)
    creature = Type.CREATURE in card.types
    return {
        "name": card.name,
        "controller": SEAT_LETTERS[state.controller(thing)],
        "owner": SEAT_LETTERS[found.owner],
        "token": found.index is None,
        "power": card.power * creature,
        "toughness": card.toughness * creature,
        "loyalty": found.count(LOYALTY),
        "colours": sorted(map(str, card.colours)),
        "types": sorted(map(str, card.supertypes | card.types | card.subtypes)),
        "keywords": sorted(map(str, card.keywords)),
        "tapped": found.tapped,
        "sick": is_sick(state, thing),
        "damage": found.damage,
        "counters": dict(found.counters),
        "attached_to": words.get(NOBODY if found.host is None else found.host, ""),
        "attacking": words.get(NOBODY if found.attacking is None else found.attacking, ""),
        "blocking": [words[each] for each in found.foes if found.blocking and each in words],
    }
