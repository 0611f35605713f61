"""Time the review of seeded games, or print what the coach says of them."""

import argparse
import time
from collections.abc import Iterator

import psutil

from game.ai.budget import Budget
from game.ai.players import choose
from game.engine.cancelling import never
from game.engine.chance import derive
from game.engine.language import LANGUAGES, set_language
from game.engine.match import Match
from game.registry import GAMES, make_setup
from game.ui.coach.advice import Adviser
from game.ui.coach.study import Study
from game.ui.coach.voices.kinds import voice_for

_JOBS = 2


def played(game: str, seed: int, level: str, mode: str | None) -> Match:
    entry, levels = GAMES[game], [level, "normal"]
    match = Match(entry.rules, make_setup(game, levels, seed=seed, mode=mode))
    while (decision := match.state.decision) and len(match.steps) < entry.rules.length_cap:
        luck = derive(seed, len(match.steps))
        match.play(choose(levels[decision.seat], entry.judge, match.state, luck))
    return match


def hints(match: Match, budget: Budget) -> Iterator[str]:
    voice = voice_for(match, 0)
    adviser = Adviser(GAMES[match.setup.game].judge, voice, match.setup.seed, never)
    for state in (step.state for step in match.steps):
        decision = state.decision
        asked = decision and decision.seat == 0 and not (decision.forced or voice.is_routine(state))
        if asked and (advice := adviser.advise(state, budget)):
            yield f"{state.turn:3}  {advice.deed} | {advice.reason}"


def _processor_seconds() -> float:
    """Of this process, and of the workers that have ended."""
    return float(sum(psutil.Process().cpu_times()[:4]))


def review(match: Match) -> Iterator[str]:
    study = Study(match, 0)
    wall, own, total = time.perf_counter(), time.process_time(), _processor_seconds()
    study.work(lambda: None, never)
    wall, own = time.perf_counter() - wall, time.process_time() - own
    workers = _processor_seconds() - total - own
    yield (
        f"{match.state.turn} turns, {study.decisions} decisions: {wall:.1f} s by the clock; "
        f"CPU {own:.1f} s here + {workers:.1f} s in workers = {own + workers / _JOBS:.1f} s a core"
    )
    yield "  " + " ".join(f"{point.chances[0]:.0%}" for point in study.points)
    for mistake in study.mistakes:
        yield f"  turn {mistake.turn}, {mistake.odds}: {mistake.played.deed}"
        yield f"    {mistake.better.deed} | {mistake.better.reason}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("review", "hints"))
    parser.add_argument("--game", choices=list(GAMES), nargs="+", default=list(GAMES))
    parser.add_argument("--mode")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--level", default="easy", help="of the seat that is coached")
    parser.add_argument("--ms", type=float, default=250, help="for each hint")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    options = parser.parse_args()
    set_language(options.language)
    Study.effort = Study.effort._replace(jobs=_JOBS)
    for game in options.game:
        for seed in options.seeds:
            match = played(game, seed, options.level, options.mode)
            print(f"{game}, seed {seed}")
            said = review(match) if options.task == "review" else hints(match, Budget(options.ms))
            for line in said:
                print(line, flush=True)


if __name__ == "__main__":
    main()
