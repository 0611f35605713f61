"""Which cards each side holds, as far as one seat knows."""

from game.tashkalar import flares, zones
from game.tashkalar.drawing import HAND_SIZE
from game.tashkalar.judge.hard.folding import Figure, Terrain, folding_of
from game.tashkalar.judge.hard.outlook import Outlook
from game.tashkalar.state import TashKalar

_PARTNER = 0.5
"""How much the school cards count of the partner whose turn is further off."""
_EVERYTHING = -1

_Unknown = tuple[tuple[int, float], ...]
"""For each card that is not known: its home deck, and how much it counts."""


class Beliefs:
    """A card that the seat does not know is spread over all those that it could be.

    Matching them all is slow, so it is done on the board of `world` and kept, unless `afresh`
    is set. With no seat, every card is known.
    """

    def __init__(self, world: TashKalar, seat: int | None) -> None:
        self.folding = folding_of(world.kit.arena.squares)
        self.known = _EVERYTHING if seat is None else world.known[seat]
        self.afresh = False
        self._world = world
        self._figures: dict[int, Figure] = {}
        self._pools: dict[int, list[int]] = {}
        if seat is not None:
            for zone in zones.face_down(world.seats):
                for card in world.zones[zone]:
                    if not self.known >> card & 1:
                        self._pools.setdefault(world.kit.homes[card], []).append(card)
            for pool in self._pools.values():
                pool.sort()
        self._hands: dict[object, tuple[list[tuple[Figure, float]], _Unknown, list[int]]] = {}
        self._guessed: dict[tuple[int, _Unknown], Outlook] = {}
        self._halves: dict[object, float] = {}

    def figure(self, card: int) -> Figure:
        if card not in self._figures:
            self._figures[card] = self.folding.figure(self._world.kit.being(card))
        return self._figures[card]

    def outlook(self, state: TashKalar, seat: int, draws: bool) -> tuple[Outlook, list[int]]:
        """For the side of the seat that plays its next turn; and the flares that it may hold.

        `draws` is whether the active seat is taken to have refilled its hand.
        """
        form, piles = state.kit.form, state.zones
        side, active = form.side_of(seat), state.active
        cards = state.held(seat) + state.held(seat ^ 2) if form.teams else state.held(seat)
        draws = draws and side == state.side
        key = (seat, cards, (state.bonus, piles[zones.deck(active)]) if draws else None)
        if key not in self._hands:
            self._hands[key] = self._sorted(state, seat, cards + self._draws(state, cards) * draws)
        beings, unknown, held_flares = self._hands[key]
        if not unknown:
            return Outlook(Terrain(self.folding, state, side), beings), held_flares
        if self.afresh:
            guesses = self._spread(unknown)
            return Outlook(Terrain(self.folding, state, side), beings + guesses), held_flares
        base = self._guessed.get((side, unknown))
        if base is None:
            terrain = Terrain(self.folding, self._world, side)
            base = self._guessed[side, unknown] = Outlook(terrain, self._spread(unknown))
        if not beings:
            return base, held_flares
        return Outlook(Terrain(self.folding, state, side), beings, base), held_flares

    def halves(self, state: TashKalar, held: list[int], behind: tuple[int, int]) -> float:
        """How many halves one of these flares fires on average, so far behind."""
        key = (len(held), held[0], behind)
        if key not in self._halves:
            gaps = [flares.thresholds(state, card) for card in held]
            met = sum((behind[0] >= upper) + (behind[1] >= lower) for upper, lower in gaps)
            self._halves[key] = met / len(held)
        return self._halves[key]

    def _draws(self, state: TashKalar, cards: tuple[int, ...]) -> tuple[int, ...]:
        backs = [state.kit.homes[card] for card in cards]
        decks = (zones.deck(state.active), zones.LEGEND_DECK, zones.FLARE_DECK)
        drawn: tuple[int, ...] = ()
        for deck, size, bonus in zip(decks, HAND_SIZE, (*state.bonus, 0), strict=True):
            drawn += state.zones[deck][: max(0, size - backs.count(deck)) + bonus]
        return drawn

    def _sorted(
        self, state: TashKalar, seat: int, cards: tuple[int, ...]
    ) -> tuple[list[tuple[Figure, float]], _Unknown, list[int]]:
        beings, unknown = [], []
        held_flares: list[int] = []
        for card in cards:
            home, known = state.kit.homes[card], self.known >> card & 1
            if home == zones.FLARE_DECK:
                held_flares = held_flares or ([card] if known else self._pools.get(home, []))
                continue
            share = 1.0 if home in (zones.deck(seat), zones.LEGEND_DECK) else _PARTNER
            if known:
                beings.append((self.figure(card), share))
            else:
                unknown.append((home, share))
        return beings, tuple(sorted(unknown)), held_flares

    def _spread(self, unknown: _Unknown) -> list[tuple[Figure, float]]:
        counts: dict[int, float] = {}
        for home, share in unknown:
            counts[home] = counts.get(home, 0.0) + share
        return [
            (self.figure(card), min(1.0, count / len(self._pools[home])))
            for home, count in counts.items()
            for card in self._pools.get(home, ())
        ]
