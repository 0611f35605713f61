"""Screenshots of every scene and of each table's telling moments, all from real games.

python -m tools.screenshots FOLDER [--game GAME] [--size 1280x720] [--language it] [--only TOUR ...]
    [--text-size 1.4] [--vision protanopia|deuteranopia]
python -m tools.screenshots --readme [--game GAME]

A game has one module here, named after its id, with `TOURS` and `README`: the tour and the moment
that the README shows.
"""
