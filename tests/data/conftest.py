import shlex
from pathlib import Path

import pytest
from support import content_of, likely_flags

from plaviz.flags import parse
from plaviz.scene.load import load


@pytest.fixture
def points(capsys):
    """Write a file, and read it with these flags. Returns the dataset, and how it was read."""

    def read(content, flags="", name="hw.txt"):
        if content is not None:
            Path(name).write_bytes(content_of(content))
        options = parse(["train", name, *shlex.split(flags)])[1]
        capsys.readouterr()
        return load(options.pop("source"), **options).data, capsys.readouterr().err

    return read


@pytest.fixture
def question(refusal):
    """Write a file that must be asked about. Returns the message, and the first flags in it."""

    def ask(content, flags="", name="hw.txt"):
        if content is not None:
            Path(name).write_bytes(content_of(content))
        message = refusal("train", name, *shlex.split(flags))
        return message, likely_flags(message)

    return ask
