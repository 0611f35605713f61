"""A robot that has lost its mouse: whatever it is told to click or drag, it does by keys."""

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
    """Strokes that lead from the focus to each spot, as the screen stands; no list is scrolled."""
    controls, start = scene.controls, scene.controls.focus
    rounds = {
        pygame.K_TAB: steering.tab_stops(scene.stops()),
        pygame.K_F6: steering.regions(steering.places(controls.spots)),
    }
    places = steering.places(controls.spots)
    found, queue, goal = {start: []}, [start], controls.find(wanted)
    centres = {spot.key: pygame.Vector2(spot.rect.center) for spot in controls.spots}
    while queue and wanted not in found.keys() - {None}:
        if goal and len(queue) > 1:
            queue.sort(key=lambda key: centres[key].distance_squared_to(goal.rect.center))
        key, steps = queue.pop(0), {}
        for stroke, groups in rounds.items():
            for step, shift in ((1, 0), (-1, pygame.KMOD_SHIFT)):
                if group := steering.following(groups, key, step):
                    steps[stroke, shift] = scene.focus.entrance(group).key
        for stroke, direction in ARROWS.items() if key else ():
            here = controls.find(key)
            spot = steering.towards(places, here, direction)
            lists = [
                area for area, _scroll in controls.lists if area.collidepoint(here.rect.center)
            ]
            if spot and not (direction[1] and lists and spot.key[0] != key[0]):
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
        handling = self.app.scene.table.handling
        if handling.held == source:
            # Of the places that come to the same, such as a mat and its Bench, the keys offer one.
            def answers(key):
                return [gesture.answers for gesture in handling.between(source, key)]

            offered = handling.outcomes()
            alike = (key for key in offered if answers(key) == answers(target))
            self.click(target if target in offered else next(alike, target))
