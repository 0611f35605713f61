"""The voice of each game in the registry."""

from typing import Any

from game.engine.match import Match
from game.ui.coach.voices.magic import MagicVoice
from game.ui.coach.voices.pokemon import PokemonVoice
from game.ui.coach.voices.tashkalar import TashKalarVoice
from game.ui.coach.voices.voice import Voice

VOICES: dict[str, type[Voice[Any]]] = {
    "tash-kalar": TashKalarVoice,
    "pokemon": PokemonVoice,
    "magic": MagicVoice,
}


def voice_for(match: Match, seat: int) -> Voice[Any]:
    return VOICES[match.setup.game](match.rules, match.setup.names, seat)
