"""Places that the monkey is taken to now and then, since it would seldom find them by itself."""

from collections.abc import Callable
from random import Random

from game.ai.players import LEVELS, choose
from game.collectible import contest
from game.collectible.rules import Brought, CollectibleRules
from game.engine.match import Match
from game.engine.setup import HUMAN
from game.library.catalogue import Catalogue
from game.library.decks import shelf
from game.registry import GAMES, collectibles, make_setup
from game.storage import courses
from game.storage.autosaves import Autosave
from game.storage.folders import home
from game.ui.app import App
from game.ui.coach.review import Review
from game.ui.decks import doors
from game.ui.decks.draft import Draft
from game.ui.guard import Guard
from game.ui.lab.opponents import Opponents
from game.ui.learning import doors as learning
from game.ui.scenes import opening
from game.ui.scenes.play import Play
from game.ui.scenes.replay import Replay
from game.ui.scenes.seated import Seated
from game.ui.scenes.setup import SetUp
from tools.soak import belongings


def _played(random: Random, choices: int) -> Match:
    """Any game, mode and rivals, after so many random choices or at its end."""
    entry = random.choice(list(GAMES.values()))
    rules, mode = entry.rules, random.choice(entry.rules.modes)
    rivals = [random.choice([HUMAN, HUMAN, *LEVELS])] * (random.choice(mode.seats) - 1)
    players = random.sample([HUMAN, *rivals], len(rivals) + 1)
    switches = [each.id for each in rules.switches if random.random() < 0.15]
    brought = []
    if isinstance(rules, CollectibleRules) and random.random() < 0.5:
        brought = _ready_made(rules, random)
    setup = make_setup(rules.id, players, decks=brought, mode=mode.id, rules=switches)
    if setup.cards.get("sideboards") and random.random() < 0.5:
        setup = contest.begin(setup)
    match = Match(rules, setup)
    while match.state.decision is not None and len(match.steps) <= choices:
        match.play(choose("random", entry.judge, match.state, random.getrandbits(32)))
    return match


def _ready_made(rules: CollectibleRules, random: Random) -> list[Brought]:
    names = [deck.name for deck in Catalogue(rules).library.decks(rules.id)]
    picked = set(random.sample(names, min(2, len(names))))
    return [deck for deck, _look in doors.brought(rules, picked).values()]


def _conceded(match: Match, random: Random) -> Match:
    if match.state.decision is not None:
        for seat in random.sample(range(match.state.seats), match.state.seats):
            if match.state.can_concede(seat):
                match.concede(seat)
                break
    return match


def _sit(app: App, match: Match) -> Play:
    play = Play(app, match, Autosave(), opening.start)
    app.push(play)
    return play


def title(app: App, random: Random) -> None:
    """Every outing sets off from there."""


def set_up(app: App, random: Random) -> None:
    app.push(SetUp(app, random.choice(list(GAMES))))


def table(app: App, random: Random) -> None:
    _sit(app, _played(random, random.choice([0, 20, 50, 100, 160])))


def ending(app: App, random: Random) -> None:
    _sit(app, _conceded(_played(random, random.choice([10, 30, 30, 400])), random))


def replay(app: App, random: Random) -> None:
    app.push(Replay(app, _played(random, random.choice([0, 60, 400]))))


def review(app: App, random: Random) -> None:
    app.push(Review(app, _conceded(_played(random, random.choice([0, 24, 40])), random)))


def exercise(app: App, random: Random) -> None:
    game, kind = random.choice(list(GAMES)), random.choice([courses.LESSONS, courses.PUZZLES])
    learning.course(app, game)
    learning.practise(app, random.choice(courses.paths_of(kind, game)))


def decks(app: App, random: Random) -> None:
    doors.shelf(app, random.choice(list(collectibles())))


def lab(app: App, random: Random) -> None:
    catalogue = Catalogue(random.choice(list(collectibles().values())))
    app.push(Opponents(app, Draft(catalogue, shelf(catalogue)[0].open(catalogue))))


def importing(app: App, random: Random) -> None:
    decks(app, random)
    opening.open_file(app, home() / belongings.DATABASE)


def sideboarding(app: App, random: Random) -> None:
    setup = contest.begin(make_setup("magic", [HUMAN, random.choice([HUMAN, "easy"])]))
    doors.sideboard(_sit(app, _conceded(Match(GAMES[setup.game].rules, setup), random)))


def puzzle_making(app: App, random: Random) -> None:
    """From an easy puzzle's position, since few others have a goal within reach."""
    paths = courses.paths_of(courses.PUZZLES, random.choice(list(GAMES)))
    learning.practise(app, random.choice(paths[:3]))
    if isinstance(scene := app.scene, Seated):
        learning.make_puzzle(app, scene.match, scene.match.state, 0)


def mishap(app: App, random: Random) -> None:
    """What the window shows after an error, which is staged."""

    def fail() -> None:
        raise RuntimeError("staged")

    random.choice([table, table, exercise, decks])(app, random)
    Guard(app).call(fail)


OUTINGS: dict[Callable[[App, Random], None], float] = {
    title: 3,
    set_up: 1,
    table: 9,
    ending: 1.5,
    replay: 1,
    review: 0.7,
    exercise: 4,
    decks: 3,
    lab: 0.5,
    importing: 0.4,
    sideboarding: 0.5,
    puzzle_making: 0.4,
    mishap: 0.5,
}
"""With how often each is taken."""
