"""The reference pictures. After a change that is meant to show: python3 -m tests.reference."""

import shlex
import sys
import tempfile
from pathlib import Path

import bootstrap

FOLDER = Path(__file__).resolve().parent / "pictures"
SIZE = "640x360"
# What follows `plaviz export`. Chinese is left out, as its font depends on the machine.
COMMANDS = {
    "intro-opening": "intro --step 0",
    "intro-mistake": "intro --step 2 --beat mistake",
    "intro-angle": "intro --step 2 --beat angle",
    "intro-add": "intro --step 2 --beat add",
    "intro-turn": "intro --step 2 --beat turn",
    "intro-verdict": "intro",
    "intro-dark": "intro --step 1 --theme dark --text-scale 1.3",
    "intro-tall": "intro --step 3 --size 400x560",
    "intro-every-panel": "intro --step 3 --panels data,angle,weights,loss,mistakes",
    "credit-card": "credit-card --step 3 --beat add",
    "neuron": "neuron --step 2 --beat add",
    "neuron-theta": "neuron --step 3 --beat angle --notation theta,zero-one",
    "scan": "scan --step 3 --beat angle",
    "scan-verdict": "scan --notation w-b --order reshuffle",
    "bias": "bias --step 2 --beat add",
    "bias-two-features": "credit-card --panels data,space",
    "proof-verdict": "proof --unit-ball",
    "textbook-out-of-view": "textbook --w0 -30,1,2 --step 0",
    "clicks": "clicks --step 3",
    "textbook": "textbook --step 4",
    "and": "and --step 5 --beat angle",
    "or": "or",
    "plane": "plane --step 3 --beat add",
    "weight-space": "weight-space --step 2 --beat add",
    "proof": "proof --step 6",
    "narrow-margin": "narrow-margin --step 100",
    "random": "random --svm --show-target",
    "random-number-line": "random --dimension 1 --step 2",
    "random-projection": "random --dimension 5 --step 4",
    "random-no-data": "random --dimension 12 --step 4 --panels bars,code,table,passes",
    "order-matters": "order-matters --step 3",
    "xor": "xor",
    "ring": "ring --step 40 --beat mistake",
    "noisy-new-best": "noisy --step 19",
    "noisy": "noisy",
    "losses": "losses --step 2 --beat mistake",
    "losses-log": "losses --rule log --step 9 --beat add",
    "intro-adaline": "intro --rule adaline --eta 0.02 --step 7 --beat add --panels angle,loss",
    "intro-batch": "intro --rule batch --step 1 --beat add",
    "average": "average --step 9",
    "lift": "lift --step 2 --beat turn",
    "lift-saddle": "xor --map product --panels space",
    "lift-one-feature": "ring --dimension 1 --map circle --panels data,space",
    "dual": "dual --step 5 --beat add --panels data,gram,alpha",
    "kernel": "kernel --step 4 --beat add",
    "three-classes": "three-classes --step 4 --beat add --panels data,angle,scores",
    "digits": "digits --step 3 --beat add --panels image,angle",
    "digits-ten": "digits --multiclass",
    "blank": "blank",
}
BLUR = 2.0  # pixels; matplotlib's versions set a letter up to a pixel apart
TOLERANCE = 25  # of 255; those versions differ by up to 9, and a missing digit by more than this
MAXIMUM_COVERAGE = 1  # of Pillow's ways to choose a palette, the one that keeps rare colours


def drawn(name):
    from PIL import Image

    from plaviz.cli import main

    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "frame.png")
        assert main(["export", "--size", SIZE, *shlex.split(COMMANDS[name]), "-o", str(path)]) == 0
        with Image.open(path) as image:
            return image.convert("RGB")


def distance(name, image):
    """The largest difference anywhere, so that a small fault cannot hide in an average."""
    import numpy as np
    from PIL import Image
    from scipy.ndimage import gaussian_filter

    path = FOLDER / f"{name}.png"
    if not path.exists():
        return np.inf
    with Image.open(path) as stored:
        if stored.size != image.size:
            return np.inf
        difference = np.asarray(stored.convert("RGB"), float) - np.asarray(image, float)
    return np.abs(gaussian_filter(difference, (BLUR, BLUR, 0))).max()


def renew():
    for path in FOLDER.glob("*.png"):
        if path.stem not in COMMANDS:
            path.unlink()
    for name in COMMANDS:
        image = drawn(name)
        if distance(name, image) > TOLERANCE / 2:  # the others stay as they are in git
            image.quantize(256, MAXIMUM_COVERAGE).save(FOLDER / f"{name}.png", optimize=True)
            print(f"renewed {name}.png")


if __name__ == "__main__":
    python = bootstrap.python_with()
    if python != Path(sys.executable):
        bootstrap.hand_over(python, "-m", "tests.reference")
    renew()
