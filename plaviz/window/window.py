"""The player in a matplotlib window, with a FuncAnimation as its clock."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from matplotlib.animation import FuncAnimation
from matplotlib.artist import Artist
from matplotlib.backend_bases import MouseButton, RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
lazy from matplotlib import pyplot

from plaviz.picture.canvas import slide_canvas
from plaviz.picture.geometry import Box
from plaviz.play.console import Console
from plaviz.play.keys import action_for
from plaviz.render.fonts import text_width
from plaviz.render.painter import Painter
from plaviz.render.screen import Screen
from plaviz.signals import on_stop_signal
from plaviz.story.story import Story
from plaviz.story.talk import Talk
from plaviz.window.draft import Draft
from plaviz.window.watch import Watch

FPS = 60
TICK_MS = 1  # Tk waits this long after each tick's work, so it must be well under a frame
IDLE_MS = 250
PATIENCE = 0.012  # seconds; slower work goes on in the background
MOST_BLITS = 2  # on Tk each has a cost of its own, so more are joined into one
LONGEST_STEP = 0.25  # seconds; after a longer stall the story resumes where it was


class Redraw(Artist):
    """Hands over the renderer whenever matplotlib redraws the figure."""

    def __init__(self, paint: Callable[[RendererBase], None]) -> None:
        super().__init__()
        self._paint = paint

    def draw(self, renderer: RendererBase) -> None:
        self._paint(renderer)


class Window:
    def __init__(self, told: Talk | Story, figure: Figure) -> None:
        self.figure, self.canvas, talk = figure, figure.canvas, Talk.around(told)
        self.player = Console(talk, self._box(talk.stories[0]), text_width, Draft(), PATIENCE)
        self._files = Watch(talk.cover.sources)
        self.closing = False
        self._screen: Screen | None = None
        self._style: tuple[str, float] | None = None  # the screen's theme and scale
        self._moved: list[complex | None] = []  # the pointer's latest place, not yet acted on
        self._awake, self._last_tick = True, time.perf_counter()

        manager = self.canvas.manager
        if manager is not None:
            self.player.full_screen = manager.full_screen_toggle
            if manager.key_press_handler_id is not None:  # the defaults claim arrows, f, s, ...
                self.canvas.mpl_disconnect(manager.key_press_handler_id)
        self.player.quit = self.close
        figure.patch.set_visible(False)
        figure.add_artist(Redraw(self._paint_all))
        self.canvas.mpl_connect("key_press_event", self._on_key)
        self.canvas.mpl_connect("button_press_event", self._on_button)
        self.canvas.mpl_connect("button_release_event", self._on_button)
        self.canvas.mpl_connect("motion_notify_event", self._on_motion)
        self.canvas.mpl_connect("figure_leave_event", self._on_motion)
        self.canvas.mpl_connect("resize_event", self._on_resize)

        # A blitting FuncAnimation redraws everything unless its tick returns an artist that has
        # axes. This one is off screen, and `refresh` blits just the tiles that changed.
        offscreen = FigureCanvasAgg(Figure((1, 1), dpi=1)).figure
        self._placeholder = offscreen.add_axes((0, 0, 1, 1)).add_artist(Artist())
        self._clock = self.canvas.new_timer(TICK_MS)
        self.animation = FuncAnimation(
            figure,
            self._tick,
            count(),
            lambda: [self._placeholder],
            event_source=self._clock,
            interval=TICK_MS,
            blit=True,
            cache_frame_data=False,
        )
        # While paused, the clock is stopped and only this runs. It also lets Python see Ctrl-C.
        self._watch = self.canvas.new_timer(IDLE_MS)
        self._watch.add_callback(self._on_idle)
        self._watch.start()
        self.canvas.mpl_connect("close_event", lambda _: self._watch.stop())

    def _box(self, story: Story) -> Box:
        width, height = self.figure.bbox.size
        return slide_canvas((max(int(width), 2), max(int(height), 2)), story.scene.look.text_scale)

    def _current_style(self) -> tuple[str, float]:
        story = self.player.bench.story
        self.player.box = self._box(story)
        return story.scene.look.theme, max(int(self.figure.bbox.width), 2) / self.player.box.width

    def _paint_all(self, renderer: RendererBase) -> None:
        self._style = self._current_style()
        if isinstance(renderer, RendererAgg) and self.canvas.supports_blit:
            self._screen = Screen(renderer, *self._style)
            self._screen.show(self.player.tiles())
            return
        painter = Painter(renderer, *self._style)
        for tile in self.player.tiles():
            painter.clear(tile.box)
            painter.paint_layer(tile.box, tuple(tile.marks))

    def refresh(self) -> None:
        if self._screen is None or self._style != self._current_style():
            self.canvas.draw_idle()
            return
        changed = [Bbox.from_extents(*box) for box in self._screen.show(self.player.tiles())]
        for region in changed if len(changed) <= MOST_BLITS else [Bbox.union(changed)]:
            self.canvas.blit(Bbox.intersection(region, self.figure.bbox))

    def _tick(self, _: int) -> list[Artist]:
        now, player = time.perf_counter(), self.player
        if int(now * FPS) != int(self._last_tick * FPS):
            seconds, self._last_tick = min(now - self._last_tick, LONGEST_STEP), now
            # A frame has time to take up the last change, or to begin the next.
            if not (player.is_working and player.catch_up()):
                self._follow_pointer()
            player.transport.advance(seconds)
            self.refresh()
            if not (player.transport.moving or player.is_working or player.pointer.lags):
                self._awake = False
                self._clock.stop()
        return [self._placeholder]

    def _wake(self) -> None:
        if not self._awake:
            self._awake, self._last_tick = True, time.perf_counter() - 1 / FPS
            self._clock.start()

    def _on_idle(self) -> None:
        if self.closing:
            self.close()
            return
        if self._style:  # the first picture is up, and the opening holds it still
            self.player.rehearse()
        self._files.follow(self.player.binder.talk.cover.sources)
        if self._files.has_news():
            self.player.reread()
        if self.player.catch_up() | self.player.notice.age(IDLE_MS / 1000):
            self._wake()

    def _follow_pointer(self) -> None:
        """Motion can arrive faster than frames, so only the latest is acted on."""
        pointer = self.player.pointer
        if self._moved or pointer.lags:
            self.player.move(self._moved.pop() if self._moved else pointer.at)

    def _place(self, event: Any) -> complex:
        return complex(event.x, event.y) / self._current_style()[1]

    def _on_key(self, event: Any) -> None:
        if action := action_for(event.key or ""):
            self._wake()
            self._follow_pointer()
            self.player.act(action)

    def _on_button(self, event: Any) -> None:
        if event.button not in (MouseButton.LEFT, MouseButton.RIGHT):
            return
        self._wake()
        self._follow_pointer()
        if event.name == "button_press_event":
            self.player.press(self._place(event), event.button == MouseButton.RIGHT)
        else:
            self.player.release(self._place(event))

    def _on_motion(self, event: Any) -> None:
        self._moved = [self._place(event) if event.name == "motion_notify_event" else None]
        self._wake()

    def _on_resize(self, _: Any) -> None:
        self._screen = None  # its renderer is about to be replaced

    def close(self) -> None:
        pyplot.close(self.figure)

    @contextmanager
    def closing_on_signals(self) -> Iterator[None]:
        """Toolkits swallow a callback's exceptions, so Ctrl-C is raised after the window closes."""

        def ask_to_close(*_: object) -> None:
            self.closing = True

        with on_stop_signal(ask_to_close):
            yield
        if self.closing:
            raise KeyboardInterrupt
