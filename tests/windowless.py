"""Drive a player without a window."""

from support import story, words_in

from plaviz.picture.geometry import Box
from plaviz.picture.panels.data import DataPanel
from plaviz.play.console import Console
from plaviz.render.fonts import text_width
from plaviz.window.draft import Draft


def player(*source, **options):
    return player_of(story(*source, **options))


def player_of(told):
    return Console(told, Box(0, 0, 1280, 720), text_width, Draft())


def view(it):
    return next(each for each in it.arrangement.picture.panels if isinstance(each, DataPanel)).view


def at(it, x, y):
    return view(it).graph.place(x, y)


def click(it, place, right=False):
    it.press(place, right)
    it.release(place)


def drag(it, start, end):
    it.press(start)
    it.move((start + end) / 2)
    it.release(end)


def do(it, *actions):
    for action in actions:
        it.act(action)
        if not it.transport.playing:
            it.transport.advance(9)
    return it.transport.moment


def shown(it):
    return words_in(it.tiles())
