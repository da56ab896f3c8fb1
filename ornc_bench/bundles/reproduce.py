"""Make this bundle's tables again, and compare them with those in tables/.

Run it as `python reproduce.py` in a bundle, into which ornc-bench copies it. It checks the data,
repeats the commands in bundle.json with the code in ornc_bench.zip, and writes to rerun/tables. The
exit status is 0 if all are the same, and 1 otherwise. It uses the standard library alone.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

BUNDLE = Path(__file__).resolve().parent
PROJECT = BUNDLE / "project"  # the authors' files, among which the commands run
RERUN = BUNDLE / "rerun"  # the new tables, and any new environment
REQUIREMENTS = BUNDLE / "requirements.txt"
THIS_MACHINE = (  # in place of anything that the authors' files say of theirs
    *("jobs=null", "scheduler=null"),
    *("data_dir=${oc.env:ORNC_DATA_DIR,null}", "mirror=${oc.env:ORNC_MIRROR,null}"),
)


def check_files(about: Any) -> None:
    """Exit if any of the data is absent, or is not what the authors had. `about` is bundle.json."""
    for name in [*about["to_supply"], *about["files"]]:
        if not (PROJECT / name).exists():
            sys.exit(f"project/{name} is absent. Ask the authors for it, and put it there.")
    for name, checksum in about["files"].items():
        with (PROJECT / name).open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != checksum:
                sys.exit(f"project/{name} is not the authors' file: its checksum differs.")


def is_installed(pin: str) -> bool:
    """Tell whether this interpreter has a pin such as "numpy==2.1.0", whatever follows a "+"."""
    name, version = pin.split("==")
    found = next(iter(metadata.distributions(name=name)), None)
    return found is not None and found.version.partition("+")[0] == version


def find_python() -> str:
    """Return the path of a Python with the pinned versions: this one, or else a new one.

    The new one is a virtual environment in rerun/env, into which pip installs requirements.txt.
    """
    if all(map(is_installed, REQUIREMENTS.read_text().split())):
        return sys.executable
    venv.create(RERUN / "env", with_pip=True)
    python = str(RERUN / "env" / ("Scripts" if os.name == "nt" else "bin") / "python")
    if subprocess.call([python, "-m", "pip", "install", "--quiet", "-r", REQUIREMENTS]):
        sys.exit("The packages in requirements.txt could not be installed.")
    return python


def rerun(about: Any, scratch: Path) -> str:
    """Make the runs in `scratch` and their tables in rerun/. Return the runs' configs as one text.

    The configs hold the checksums of the data sets that were used. Exit if a command does not
    finish.
    """
    shutil.unpack_archive(BUNDLE / "ornc_bench.zip", scratch / "code")
    import_path = [scratch / "code", *(PROJECT / each for each in about["import_path"])]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, import_path))}
    folders = [scratch / f"run{number}" for number in range(len(about["runs"]))]
    commands = [
        [*words, *THIS_MACHINE, f"cache_dir={scratch / 'store'}", f"out={folder}"]
        for words, folder in zip(about["runs"], folders, strict=True)
    ]
    commands.append(["export", *map(str, folders), *about["export"], "out=../rerun/tables"])
    python = find_python()
    for words in commands:
        # The status 1 tells of failed trials, which the authors' tables may show too.
        command = [python, "-P", "-m", "ornc_bench", *words]
        if subprocess.call(command, cwd=PROJECT, env=environment) not in (0, 1):
            sys.exit("The run did not finish.")
    return "".join((folder / "config.yaml").read_text(encoding="utf-8") for folder in folders)


def main() -> int:
    """Make the tables again, print whether each is the same, and return the exit status.

    The data sets' checksums and the Markdown tables are compared, except those of running times.
    """
    about = json.loads((BUNDLE / "bundle.json").read_bytes())
    check_files(about)
    shutil.rmtree(RERUN / "tables", ignore_errors=True)
    # No stored trial may spare the next run its fits, and predictions would show the data's labels.
    with TemporaryDirectory() as scratch:
        configs = rerun(about, Path(scratch))
    same = {f"The data set {name}": each in configs for name, each in about["datasets"].items()}
    for table in sorted((BUNDLE / "tables").glob("*.md")):
        if not table.name.startswith("runtime"):
            again = RERUN / "tables" / table.name
            lines = [f.read_bytes().splitlines() if f.exists() else None for f in (table, again)]
            same[f"tables/{table.name}"] = lines[0] == lines[1]
    print(
        "",
        *(f"{name} {'is the same' if ok else 'DIFFERS'}." for name, ok in same.items()),
        sep="\n",
    )
    return 0 if all(same.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
