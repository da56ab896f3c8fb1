"""A kill leaves no mixed folder, and the next write no litter. A full disk names its file."""

import errno
import os
import sys
from pathlib import Path

import pytest

from ornc_bench.common.scratch import atomically, exchange, scratch_beside
from ornc_bench.runs.results.ownership import stage_files

NAMES = ["analysis.yaml", "coefficients.csv", "report.html"]
RUN = ("method=median", "dataset=boston", "protocol.trials=1")


def write(text, names=NAMES):
    with stage_files(Path("out"), whole_run=True) as stage:
        for name in names:
            (stage.folder / name).write_text(text)


def listed(folder="."):
    return [path.name for path in Path(folder).iterdir()]


def shown():
    return {path.name: path.read_text() for path in Path("out").glob("[!.]*")}


def killed_at(step, action):
    """Run the action in a child that dies before its n-th change of a name. Say if it did."""
    if not (child := os.fork()):
        steps = iter(range(step))

        def hear(event, _):
            if event in ("os.rename", "os.remove", "os.rmdir") and next(steps, None) is None:
                os._exit(9)

        sys.addaudithook(hear)
        try:
            action()
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] != 0


@pytest.fixture
def can_exchange():
    for name in "ab":
        Path(name).mkdir()
    if not exchange(Path("a"), Path("b")):
        pytest.skip("needs a file system that can swap two folders")
    for name in "ab":
        Path(name).rmdir()


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_at_any_step_leaves_the_folder_wholly_old_or_wholly_new(can_exchange):
    notes = {"notes.txt": "mine"}
    old, new = dict.fromkeys([*NAMES, "extra.csv"], "old"), dict.fromkeys(NAMES, "new")
    found = []
    for step in range(100):
        write("old", old)
        Path("out/notes.txt").write_text("mine")
        assert listed() == ["out"]
        assert sorted(listed("out")) == sorted([".written", *old, *notes])
        was_killed = killed_at(step, lambda: write("new"))
        found.append([old | notes, new | notes].index(shown()))
        if not was_killed:
            break
    assert found == sorted(found)
    assert min(found.count(0), found.count(1)) > 3


def test_the_folder_stays_the_same_one_for_a_shell_inside_it():
    write("old")
    before = Path("out").stat().st_ino
    write("new")
    assert Path("out").stat().st_ino == before


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_killed_bundle_leaves_nothing_after_the_next(run, cli):
    run(*RUN)
    before = set(listed())
    assert killed_at(2, lambda: cli("export", "out", "bundle=true", "out=b"))
    assert len(set(listed()) - before) == 1
    assert cli("export", "out", "bundle=true", "out=b").status == 0
    assert set(listed()) - before == {"b"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot lock a folder")
def test_a_living_writers_scratch_is_left_alone():
    with scratch_beside(Path("x")) as first, atomically(Path("x")) as temporary:
        temporary.write_text("done")
        assert first.exists()


@pytest.mark.parametrize("name", ["trials.csv", "table.tex", "report.html"])
def test_a_full_disk_names_the_file(cli, monkeypatch, name):
    open_path = Path.open

    def full(path, mode="r", *arguments, **options):
        file = open_path(path, mode, *arguments, **options)
        if path.name == name and "w" in mode:
            file.close()
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return file

    monkeypatch.setattr(Path, "open", full)
    result = cli(*RUN, "out=out")
    assert result.status == 1
    assert f"{Path('out', name)}: No space left" in result.err
