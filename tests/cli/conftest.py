import json
from typing import NamedTuple

import pytest

from rizume.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def rizume(capsys):
    """Runs a command in this process."""

    def run(*args):
        try:
            status = main(list(map(str, args)))
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run
