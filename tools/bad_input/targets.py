"""One function for each reader: it spoils a sample, reads it, and uses what was accepted."""

import bz2
import gzip
import io
import json
import lzma
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec
import pygame
import tomli_w

from game.ai.reenacting import reenact
from game.collectible import contest
from game.engine import scenario
from game.engine.bundled import LEVELS
from game.engine.errors import DataError
from game.engine.files import Data, parse_json
from game.engine.match import Match
from game.learning.exercises import Exercise, content_of
from game.learning.format import Lesson
from game.learning.goals import Aim, in_words
from game.learning.lessons import Tutor
from game.library.catalogue import Catalogue
from game.library.decklists import reading, verdict
from game.library.decklists.export import export
from game.library.decks import keep, shelf
from game.library.importing import import_cards
from game.library.printing import card_lines
from game.registry import GAMES, collectibles, entry_named, make_setup, rematch, rules_named
from game.storage import progress, settings
from game.storage.folders import home
from game.storage.saves import read_save
from game.storage.scenarios import open_scenario
from game.ui.widgets import photos
from game.ui.window import Window
from tools.bad_input import mutations, samples
from tools.bad_input.trial import Trial

TEXTS_TRIED: Counter[str] = Counter()


def _encoded(trial: Trial, text: str) -> bytes:
    """Now and then damaged as well."""
    content = text.encode(errors="surrogatepass")
    return mutations.damage(content, trial.random) if trial.random.random() < 0.05 else content


def save(trial: Trial) -> None:
    random = trial.random
    game = random.choice(list(GAMES))
    sample, donor = (samples.save(game, random.randrange(4)) for _each in range(2))
    sample = sample | {"checkpoint": None} if random.random() < 0.1 else sample
    part = random.choice(("", "setup", "checkpoint"))
    if sample.get(part):
        changed = sample | {part: mutations.data(sample[part], random, donor[part])}
    else:
        changed = mutations.data(sample, random, donor)
    path = trial.write("save.json", _encoded(trial, json.dumps(changed)))
    match = read_save(path).match
    trial.show(path)
    trial.play(match)
    if match.setup.contest:
        contest.lineup(match.setup, 1)
    rematch(match.setup)


def report(trial: Trial) -> None:
    changed = mutations.data(samples.stored("report"), trial.random)
    error = reenact(trial.write("report.json", _encoded(trial, json.dumps(changed)))).error
    if error is not None:
        raise error


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [_without_nulls(each) for each in value if each is not None]
    return value


def scenario_file(trial: Trial) -> None:
    sample, donor = trial.random.choices(samples.scenarios(trial.random.choice(list(GAMES))), k=2)
    text = tomli_w.dumps(_without_nulls(mutations.data(sample, trial.random, donor)))
    path = trial.write("scenario.toml", _encoded(trial, text))
    stated, match = open_scenario(path)
    if (content := content_of(stated)) is None:
        scenario.play_script(stated, match)
    else:
        match, seat = Exercise(stated, content, match).begin()
        if isinstance(content, Lesson):
            Tutor(match.rules, content).way(match.state)
        else:
            Aim(content.goal, match.rules, match.state, seat)
            in_words(content.goal)
        trial.show(path)
    list(scenario.differences(stated.expect, match.state, match.rules))
    trial.play(match)


def _texts(card: Data) -> list[tuple[Any, Any]]:
    """Where each of a card's texts is."""
    moves = (card, *card.get("abilities", ()), *card.get("attacks", ()))
    rules = card.get("rules", [])
    return [(each, "text") for each in moves if each.get("text")] + [
        (rules, at) for at in range(len(rules))
    ]


@cache
def _worded(game: str, library: Path | None) -> list[Data]:
    return samples.cards(game) if library is None else samples.imported(game, library)


@cache
def _corpus(game: str, library: Path | None) -> list[str]:
    """With `~` for each card's own name."""
    cards = _worded(game, library)
    return [owner[key].replace(card["name"], "~") for card in cards for owner, key in _texts(card)]


def _play_card(game: str, card: Data, trial: Trial) -> None:
    entry = entry_named(game)
    stated = scenario.decode(parse_json(json.dumps(samples.showing(game, card, trial.random))))
    trial.play(scenario.set_up(stated, entry.rules, entry.arena(None)))


def _understood(game: str, trial: Trial) -> Iterator[Data]:
    """Of some cards with a spoilt text, those that the grammar accepts."""
    random, rules = trial.random, collectibles()[game]
    for _attempt in range(30):
        sample = random.choice(_worded(game, trial.library))
        card = json.loads(json.dumps(sample))
        for owner, key in random.sample(_texts(card), min(1, len(_texts(card)))):
            for _change in range(random.choice((1, 1, 2, 3))):
                text = mutations.words(owner[key], random, _corpus(game, trial.library))
                owner[key] = text.replace("~", card["name"])
        if card == sample:
            continue
        trial.write("card.json", json.dumps(card))
        TEXTS_TRIED[game] += 1
        try:
            compiled = rules.compile(card)
        except DataError:
            continue
        rules.in_plain_words(compiled)
        yield card


def card_text(game: str, trial: Trial) -> None:
    """A grammar is quick to refuse, so texts are tried until it accepts a new one."""
    if (card := next(_understood(game, trial), None)) is None:
        raise DataError("no text was understood")
    _play_card(game, card, trial)


def grammar(game: str, trial: Trial) -> None:
    """Nothing is played, so far more texts are tried in the time."""
    if not list(_understood(game, trial)):
        raise DataError("no text was understood")


def card_record(trial: Trial) -> None:
    game = trial.random.choice(list(GAMES))
    sample, donor = trial.random.choices(samples.cards(game), k=2)
    card = mutations.data(sample, trial.random, donor)
    trial.write("card.json", json.dumps(card))
    _play_card(game, card, trial)


def arena(trial: Trial) -> None:
    random, shipped = trial.random, LEVELS / "arenas"
    files = {
        "map.tmx": random.choice(sorted(shipped.glob("*.tmx"))).read_text("utf-8"),
        "roles.tsx": (shipped / "roles.tsx").read_text("utf-8"),
    }
    spoilt = random.choice([*files, "map.tmx"])
    for name, text in files.items():
        trial.write(
            name, _encoded(trial, mutations.markup(text, random)) if name == spoilt else text
        )
    rules = rules_named("tash-kalar")
    mode = random.choice(rules.modes)
    seats, level = ["human"] * random.choice(mode.seats), trial.folder / "map.tmx"
    trial.play(Match(rules, make_setup(rules.id, seats, mode=mode.id, level=level, seed=1)))


def decklist(trial: Trial) -> None:
    random = trial.random
    game = random.choice(list(collectibles()))
    formats = samples.decklists(game, random)
    text = random.choice(formats)
    if text.startswith("{"):
        text = json.dumps(mutations.data(json.loads(text), random))
    elif text.startswith("<"):
        text = mutations.markup(text, random)
    else:
        for _change in range(random.randint(1, 4)):
            text = mutations.words(text, random, formats[:4])
    path, catalogue = (
        trial.write("list.txt", _encoded(trial, text)),
        Catalogue(collectibles()[game]),
    )
    deck = reading.read_file(path, catalogue)
    verdict.problems(verdict.judge(deck, catalogue), catalogue)
    export(deck, catalogue)
    if not keep(deck, catalogue)[1].resolve().is_relative_to(home().resolve()):
        raise AssertionError("a deck was saved outside the player's folder")
    trial.show(path)
    setup = make_setup(game, ["human"] * 2, decks=[verdict.bring(deck, catalogue)[0]], seed=1)
    trial.play(Match(catalogue.rules, setup))


def _zipped(content: bytes) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo("sets/cards.json"), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


_PACKERS: list[Callable[[bytes], bytes]] = [
    partial(gzip.compress, mtime=0),
    _zipped,
    _zipped,
    bz2.compress,
    partial(lzma.compress, preset=0),
]


def database(trial: Trial) -> None:
    random = trial.random
    sample = random.choice(samples.databases(random))
    if random.random() < 0.4:
        pack = random.choice(_PACKERS)
        content = mutations.damage(pack(json.dumps(sample).encode()), random)
    else:
        content = _encoded(trial, json.dumps(mutations.data(sample, random)))
    import_cards([trial.write("cards.json", content)])
    for rules in collectibles().values():
        catalogue = Catalogue(rules)
        catalogue.coverage()
        for each in shelf(catalogue):
            if each.set:
                export(each.open(catalogue), catalogue)
        sets = (catalogue.library.in_set(rules.id, each.code) for each in catalogue.sets)
        if records := [record for each in sets for record in each]:
            for record in records:
                card_lines(catalogue.as_played(record))
            entries = [{"count": 1, "id": record["id"]} for record in records]
            deck = samples.stored("deck") | {"game": rules.id, "cards": entries, "sideboard": []}
            trial.show(trial.write("deck.json", json.dumps(deck)))


def picture(trial: Trial) -> None:
    encoded = io.BytesIO()
    pygame.image.save(pygame.Surface((20, 28)), encoded, trial.random.choice(("png", "jpg")))
    path = trial.write("picture", mutations.damage(encoded.getvalue(), trial.random))
    window = Window((640, 360), False)
    try:
        if photos.decoded(path) is None:
            raise DataError("it is no picture")
    finally:
        window.close()


def preferences(trial: Trial) -> None:
    """Settings and progress. A file that is refused gives a notice, and the game goes on."""
    name = trial.random.choice(("settings", "progress"))
    sample = samples.stored(name)
    if name == "settings":
        sample = json.loads(msgspec.json.encode(settings.Settings())) | sample
    home().mkdir()
    content = _encoded(trial, json.dumps(mutations.data(sample, trial.random)))
    (home() / f"{name}.json").write_bytes(trial.write(f"{name}.json", content).read_bytes())
    loaded, notice = settings.load_settings()
    notice = notice or progress.load().notice
    settings.save_settings(loaded)
    progress.mark_done("own/Another")
    trial.tour()
    if notice:
        raise DataError(notice)


TARGETS: dict[str, Callable[[Trial], None]] = {
    "save": save,
    "report": report,
    "scenario": scenario_file,
    "magic-text": partial(card_text, "magic"),
    "pokemon-text": partial(card_text, "pokemon"),
    "magic-grammar": partial(grammar, "magic"),
    "pokemon-grammar": partial(grammar, "pokemon"),
    "card": card_record,
    "map": arena,
    "decklist": decklist,
    "database": database,
    "picture": picture,
    "preferences": preferences,
}
