"""Make this bundle's tables again, and compare them with those in tables/.

The exit status is 0 if all are the same, and 1 otherwise. It uses the standard library alone.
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
PROJECT, RERUN, REQUIREMENTS = BUNDLE / "project", BUNDLE / "rerun", BUNDLE / "requirements.txt"
THIS_MACHINE = (  # in place of anything that the authors' files say of theirs
    *("jobs=null", "scheduler=null"),
    *("data_dir=${oc.env:ORNC_DATA_DIR,null}", "mirror=${oc.env:ORNC_MIRROR,null}"),
)


def check_files(about: Any) -> None:
    """Stop if any of the data is absent, or is not what the authors had."""
    for name in [*about["to_supply"], *about["files"]]:
        if not (PROJECT / name).exists():
            sys.exit(f"project/{name} is absent. Ask the authors for it, and put it there.")
    for name, checksum in about["files"].items():
        with (PROJECT / name).open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != checksum:
                sys.exit(f"project/{name} is not the authors' file: its checksum differs.")


def is_installed(pin: str) -> bool:
    name, version = pin.split("==")
    found = next(iter(metadata.distributions(name=name)), None)
    return found is not None and found.version.partition("+")[0] == version


def find_python() -> str:
    """Return this interpreter if it has the pinned versions, or else a new one that has them."""
    if all(map(is_installed, REQUIREMENTS.read_text().split())):
        return sys.executable
    venv.create(RERUN / "env", with_pip=True)
    python = str(RERUN / "env" / ("Scripts" if os.name == "nt" else "bin") / "python")
    if subprocess.call([python, "-m", "pip", "install", "--quiet", "-r", REQUIREMENTS]):
        sys.exit("The packages in requirements.txt could not be installed.")
    return python


def rerun(about: Any, scratch: Path) -> str:
    """Make the runs in `scratch` and their tables in rerun/. Return the runs' configs as text."""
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
