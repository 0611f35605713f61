"""A robot that has lost its mouse: whatever it is told to click or drag, it does by keys."""

from collections import deque

import pygame

from game.ui import steering
from game.ui.robot import Robot

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


def routes(scene, wanted=None):
    """The fewest strokes from the focus to each spot, as the screen stands; no list is scrolled."""
    controls, start = scene.controls, scene.controls.focus
    rounds = {
        pygame.K_TAB: steering.tab_stops(scene.stops()),
        pygame.K_F6: steering.regions(steering.places(controls.spots)),
    }
    places = steering.places(controls.spots)
    found, queue = {start: []}, deque([start])
    while queue and wanted not in found.keys() - {None}:
        key, steps = queue.popleft(), {}
        for stroke, groups in rounds.items():
            for step, shift in ((1, 0), (-1, pygame.KMOD_SHIFT)):
                if group := steering.following(groups, key, step):
                    steps[stroke, shift] = scene.focus.entrance(group).key
        for stroke, direction in ARROWS.items() if key else ():
            if spot := steering.towards(places, controls.find(key), direction):
                steps[stroke, 0] = spot.key
        for stroke, end in steps.items():
            if end not in found:
                found[end] = [*found[key], (stroke, end)]
                queue.append(end)
    return found


class Typist(Robot):
    def frame(self, *events, **named):
        assert all(event.type in (pygame.KEYDOWN, pygame.KEYUP) for event in events)
        return super().frame(*events, **named)

    def point(self, key):
        scene = self.app.scene
        for _attempt in range(40):
            if scene.controls.focus == key:
                return
            route = routes(scene, key).get(key)
            assert route, f"no keys lead from {scene.controls.focus} to {key}"
            for stroke, expected in route:
                self.key(*stroke)
                # A list may have scrolled, or Tab have come back to where a group was just left.
                if scene.controls.focus != expected:
                    break
        raise LookupError(f"the focus never comes to {key}")

    def click(self, key):
        self.point(key)
        self.key(pygame.K_RETURN)

    def drag(self, source, target):
        self.click(source)
        if self.app.scene.table.handling.held == source:
            self.click(target)
