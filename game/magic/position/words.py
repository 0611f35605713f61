"""The names by which the parts of a position speak of its objects."""

from game.engine.errors import DataError
from game.engine.language import _
from game.magic.model.terms import Zone
from game.magic.notation import named
from game.magic.objects import SEATS
from game.magic.state import Game


def object_words(state: Game) -> dict[int, str]:
    """How a position names the objects that everyone can tell apart."""
    elsewhere = (Zone.EXILE, Zone.GRAVEYARD, Zone.COMMAND)
    others = [it for zone in elsewhere for seat in SEATS for it in state.pile(zone, seat)]
    return named(state, (*state.battlefield, *others))


class Words(dict[int, str]):
    """For writing. To look up an object that has gone, or is hidden, gives it a name."""

    def __init__(self, state: Game) -> None:
        super().__init__(object_words(state))
        self.gone: list[int] = []

    def __missing__(self, thing: int) -> str:
        self.gone.append(thing)
        self[thing] = f"gone {len(self.gone)}"
        return self[thing]


class Things(dict[str, int]):
    """For reading: the objects by their names, in any case."""

    def __init__(self, state: Game) -> None:
        super().__init__({word.casefold(): thing for thing, word in object_words(state).items()})

    def called(self, word: str) -> int:
        if word.casefold() not in self:
            raise DataError(_("there is nothing called `{name}` in the position").format(name=word))
        return self[word.casefold()]
