"""A scene: everything needed to replay a demo."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from plaviz.data.dataset import Dataset
from plaviz.errors import OptionError, PlavizError
from plaviz.learn.settings import Training
from plaviz.scene.look import Look

LARGE_TYPE = 1.2  # past this, the strip would squeeze the panel above it, so it must be asked for


@dataclass(frozen=True, eq=False)
class Scene:
    name: str  # a stem for the files that are made from it
    data: Dataset
    training: Training
    look: Look
    redraw: Callable[[int], Dataset] | None = None  # for generated points: another draw, by number
    sources: tuple[Path, ...] = ()  # the files that it was read from

    def changed(self, **values: Any) -> Self:
        """Apply new settings. Old ones that can no longer hold give way to them."""
        old, look = self.training, self.look
        new = Training.among(values)
        yielding: dict[str, Any] = {}
        if "bias" in values and new.bias != old.bias and old.w0:
            yielding["w0"] = (0.0, *old.w0) if new.bias else old.w0[1:]
        if old.order not in new.chosen_rule.orders:
            yielding["order"] = None
        if "rule" in values and new.rule != old.rule:
            yielding["picks"] = ()
        if new.order not in old.chosen_rule.orders:
            yielding["rule"] = None
        if new.max_epochs:
            yielding["max_updates"] = None
        if look.compare and look.compare.name in values:
            yielding["compare"] = None
        training = Training.among(old.chosen() | yielding | values)
        look = Look.among(look.chosen() | yielding | values)
        scene = replace(self, training=training, look=look)
        if "panels" not in values and look.panels:
            possible = tuple(panel for panel in look.panels if not scene.obstacle_to(panel))
            scene = replace(scene, look=replace(look, panels=possible or None))
        return scene

    def variants(self) -> list[Self]:
        """One scene for each compared run, or just this one."""
        compare = self.look.compare
        if compare is None:
            return [self]
        single = replace(self, look=replace(self.look, compare=None, panels=None))
        if compare.name != "standardize":
            kept = {"max_updates": self.training.max_updates}
            return [single.changed(**kept | {compare.name: value}) for value in compare.values()]
        if self.data.standardized:
            raise OptionError(
                "compare", "needs the raw data to compare standardize; drop --standardize"
            )
        return [
            replace(single, data=self.data.standardize()) if on else single
            for on in compare.values()
        ]

    @property
    def panels(self) -> tuple[str, ...]:
        if self.look.panels:
            return self.look.panels
        if self.look.compare:
            return ("data", "mistakes")
        main = ("data", "angle" if self.training.chosen_rule.hunts_mistakes else "loss")
        return main if self.look.text_scale > LARGE_TYPE else (*main, "mistakes")

    def obstacle_to(self, panel: str) -> str:
        """Why that panel cannot be drawn for this scene, or nothing if it can."""
        for variant in self.variants():
            components = variant.data.features + variant.training.bias
            if panel == "weights" and components != 2:
                return (
                    f"w has {components} components, not 2; use two features with --no-bias, "
                    "or one with a bias"
                )
            if panel == "proof" and not variant.training.chosen_rule.has_guarantee:
                return "the proof holds only for --rule perceptron"
        return ""

    def require_not_source(self, path: Path) -> None:
        if path.exists() and any(each.exists() and path.samefile(each) for each in self.sources):
            raise PlavizError(f"cannot write {path}: the run is read from it; choose another name")

    def require_drawable(self) -> None:
        for panel in self.panels:
            if obstacle := self.obstacle_to(panel):
                raise OptionError("panels", f"cannot include {panel}: {obstacle}")
        for name, on in (("svm", self.look.svm), ("show_target", self.look.show_target)):
            if on and self.data.features > 3:
                raise OptionError(
                    name, "needs 1 to 3 features to draw in; choose some with --features"
                )
        if self.look.show_target and self.data.target is None:
            raise OptionError(
                "show_target", "needs points generated from a line, as in the scene random"
            )
