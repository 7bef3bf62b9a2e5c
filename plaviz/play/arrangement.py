"""Where everything is in the window: the picture, the bar of controls and the settings."""

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import Lettering
from plaviz.picture.picture import Picture
from plaviz.picture.typeset import Metrics
from plaviz.play import controls, drawer
from plaviz.story.story import Story


class Arrangement:
    def __init__(self, story: Story, box: Box, metrics: Metrics, has_menu: bool, part: str) -> None:
        """`part` says which of a lecture's this is, as in 3 / 14."""
        self.letters, self.menu = Lettering(story.words, metrics), None
        self.above_the_bar, bar = box.cut_bottom(controls.HEIGHT)
        self.bar, stage = controls.Controls(bar, self.letters, part), self.above_the_bar
        if has_menu:
            stage, side = stage.columns([stage.width - drawer.WIDTH, drawer.WIDTH])
            self.menu = drawer.Drawer(side, story.scene, self.letters)
        self.picture = Picture(story, stage, metrics)
