"""Nothing is lost, with processes and with a real Dask cluster on loopback."""

import multiprocessing
import threading
from dataclasses import replace

import pytest

from rizume.batches import pools
from rizume.batches.ordered import Workers
from rizume.cli.rows import GradeJob
from rizume.engine.errors import InputError
from rizume.formats.reading import Reading
from rizume.formats.samples import samples_of
from rizume.settings import Settings
from tests.batches.saboteur import Saboteur

JOB = GradeJob(Settings(), json=True)
EASY = [sample.text for sample in samples_of("sudoku").values() if sample.rating < 4 and len(sample.text) == 81]
TEXT = "\n".join([*EASY * 3, "." * 80])


def run(workers, job=JOB):
    return [row.fields for row in job.rows(Reading().pasted(TEXT), workers)]


@pytest.fixture(scope="module")
def undisturbed():
    return run(Workers(jobs=1))


@pytest.fixture(scope="module")
def scheduler():
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=60, **loopback) as cluster:
        yield cluster.scheduler_address


def test_a_killed_process_costs_no_row(undisturbed, tmp_path):
    before = set(multiprocessing.active_children())
    assert run(Workers(jobs=2), Saboteur(line=20, flag=tmp_path / "died")) == undisturbed
    assert (tmp_path / "died").exists() and set(multiprocessing.active_children()) <= before


def test_a_killed_dask_worker_costs_no_row(undisturbed, scheduler, tmp_path):
    assert run(Workers(scheduler=scheduler), Saboteur(line=20, flag=tmp_path / "died")) == undisturbed
    assert (tmp_path / "died").exists()


def test_a_puzzle_that_kills_every_worker_costs_its_own_row(undisturbed):
    rows = run(Workers(jobs=2), Saboteur(line=len(undisturbed) - 1))
    assert [n for n, (row, calm) in enumerate(zip(rows, undisturbed, strict=True), 1) if row != calm] == [len(rows) - 1]
    assert "every worker" in rows[-2]["error"]


def test_a_plug_in_that_raises_costs_its_own_row():
    first, second = list(Reading().pasted(TEXT))[:2]
    first.puzzle.layout = None
    rows = [row.fields for row in JOB.rows([first, second], Workers(jobs=1))]
    assert [row["verdict"] for row in rows] == ["unreadable", "solved"]
    assert "line 1: solving it raised AttributeError" in rows[0]["error"]


def test_a_single_puzzle_starts_no_process(monkeypatch):
    monkeypatch.setattr(pools.Processes, "submit", lambda *_: pytest.fail("a process was started"))
    assert len(list(JOB.rows(Reading().pasted(EASY[0]), Workers(jobs=4)))) == 1


def test_results_come_while_the_input_is_still_open():
    entry, answered = next(Reading().pasted(EASY[0])), threading.Event()

    def slow_pipe():
        yield from (replace(entry, line=line) for line in (1, 2))
        assert answered.wait(60)
        yield replace(entry, line=3)

    lines = []
    for row in JOB.rows(slow_pipe(), Workers(jobs=2)):
        lines.append(row.fields["line"])
        if len(lines) == 2:
            answered.set()
    assert lines == [1, 2, 3]


def test_an_address_that_is_none_gets_a_clear_error():
    pytest.importorskip("distributed")
    with pytest.raises(InputError, match="no Dask scheduler"):
        run(Workers(scheduler="nonsense://"))


@pytest.mark.parametrize(("platform", "size"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, platform, size):
    monkeypatch.setattr(pools.sys, "platform", platform)
    assert pools.Processes(128).size == size
