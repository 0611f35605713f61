"""Tune the numbers behind Pokémon's playout policy, by playing it against itself.

python -m tools.pokemon_habits --rounds 1000

It is simultaneous perturbation (Spall, 1992): each round nudges every number up or down at random,
plays that policy against its opposite, and moves towards the winner. The result is printed, to be
written into `game/pokemon/judge/hard/habits.py`.
"""

import argparse
import math
from collections.abc import Sequence
from random import Random

from msgspec.structs import asdict

from game.engine.setup import Setup
from game.pokemon.judge.hard.answers import answer
from game.pokemon.judge.hard.book import Book, book_of
from game.pokemon.judge.hard.habits import HABITS, Habits
from game.pokemon.rules import RULES
from tools import series

_NUDGE = 0.3
_STEP = 0.012
_DEALS = 4
"""In a round. Each is played from both seats."""
_LONGEST = 1000


def scaled(shifts: dict[str, float]) -> Habits:
    """Each number times e to its shift. A share is shifted in its odds, and so stays a share."""
    numbers = asdict(HABITS)
    for name, shift in shifts.items():
        number = numbers[name]
        if number < 1:
            numbers[name] = 1 / (1 + (1 / number - 1) * math.exp(-2 * shift))
        else:
            numbers[name] = number * math.exp(shift)
    return Habits(**numbers)


def lead(setup: Setup, rivals: Sequence[Habits], random: Random) -> float:
    """The first's wins less the second's, as a share of the games."""
    start = RULES.create(setup)
    cards = tuple(book_of(start).facts)
    books = [Book(start.kit, cards, habits) for habits in rivals]
    total = 0
    for deal in range(_DEALS):
        start.seed, start.player = random.getrandbits(53), deal % 2
        for seat in (0, 1):
            state = start.clone()
            state.run()
            for _answer in range(_LONGEST):
                if (decision := state.decision) is None:
                    break
                state.apply(answer(books[decision.seat != seat], state, decision))
            total += state.has_won(seat) - state.has_won(1 - seat)
    return total / (2 * _DEALS)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--deck", action="append", default=[], help="play these every third round")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(argv)
    own, others = (
        series.Settings(RULES.id, ("hard", "hard"), RULES.modes[0].id, decks, options.seed)
        for decks in ((), tuple(options.deck))
    )
    random, shifts = Random(options.seed), dict.fromkeys(asdict(HABITS), 0.0)
    for number in range(options.rounds):
        signs = {name: random.choice((-1, 1)) for name in shifts}
        rivals = [
            scaled({name: shift + way * signs[name] for name, shift in shifts.items()})
            for way in (_NUDGE, -_NUDGE)
        ]
        gain = lead((own if number % 3 else others).setup(number), rivals, random)
        shifts = {name: shift + _STEP * gain * signs[name] for name, shift in shifts.items()}
    for name, tuned in asdict(scaled(shifts)).items():
        print(f"{name}: {tuned:.3g} (was {getattr(HABITS, name):g})")
    return 0


if __name__ == "__main__":
    series.run(main, resumes=False)
