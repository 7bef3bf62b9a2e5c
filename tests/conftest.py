import pytest
from hypothesis import HealthCheck, settings

from plaviz.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(capsys):
    """Run the command in this process, and return its status, output and messages."""

    def run(*words):
        capsys.readouterr()
        status = main([str(word) for word in words])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def refusal(cli):
    """Run a command that must be refused, and return its one line."""

    def run(*words):
        status, out, err = cli(*words)
        lines = [line for line in err.splitlines() if "; label column" not in line]
        assert (status, out, len(lines)) == (2, "", 1), err
        return lines[0]

    return run
