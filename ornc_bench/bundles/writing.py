"""Write a bundle: the tables, and all that makes them again.

`commands/export.py` calls `write_bundle` with what `needs.py` found. The folder gets the tables,
the user's files in project/, this code in ornc_bench.zip, requirements.txt, a README, and
reproduce.py with the bundle.json that it reads. Paths are respelled to tell nothing of this
machine.
"""

import json
import platform
import shlex
import shutil
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from jinja2 import Template

from ornc_bench import __version__
from ornc_bench.bundles.needs import Needs, layout_for
from ornc_bench.common.errors import InputError
from ornc_bench.common.layout import PortablePaths
from ornc_bench.common.paths import PACKAGE, absolute, file_checksum, shipped
from ornc_bench.common.scratch import naming_failed_writes, scratch_beside
from ornc_bench.execution import write_report
from ornc_bench.report.files import ENDINGS
from ornc_bench.runs.packages import Package, list_required_versions
from ornc_bench.runs.results.run_data import RunData
from ornc_bench.tables.formats.image_folders import IMAGE_ENDINGS

BUNDLE_FORMAT = 1  # the version of a bundle's layout, which bundle.json records
_HERE = Path(__file__).parent


def check_is_new(out: Path) -> None:
    """Raise an `InputError` unless `out` is absent or an empty folder.

    Files that were already there would travel to the reviewers too.
    """
    if out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise InputError(f"out={out} is not empty. A bundle needs a new folder.")


def _put(path: Path, content: bytes) -> None:
    """Write a file, and make its folders if they are missing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _pin_requirements(runs: Sequence[Needs]) -> list[str]:
    """List "name==version" for the installed packages that ornc-bench and these runs depend on.

    ornc-bench itself is left out, since the bundle holds its code. If pip has not installed it, its
    dependencies are unknown, and an `InputError` is raised.
    """
    needed = ("ornc-bench", *sorted({name for needs in runs for name in needs.packages}))
    pins = dict(each.split() for each in list_required_versions([Package("", "", "", needed)], {}))
    if not pins.pop("ornc-bench", None):
        raise InputError("A bundle pins ornc-bench's dependencies, so pip must have installed it.")
    # A version such as 2.7+cpu is on no index that pip asks by default.
    return [f"{name}=={version.partition('+')[0]}" for name, version in pins.items()]


def _zip_ornc_bench(path: Path) -> None:
    """Zip the running ornc_bench package with its conf and datasets, laid out as in a wheel."""
    folders = {"": PACKAGE, **{name: shipped(name) for name in ("conf", "datasets")}}
    files = {
        Path("ornc_bench", name, file.relative_to(folder)): file
        for name, folder in folders.items()
        for file in sorted(folder.rglob("[!.]*"))
        if file.is_file() and file.suffix != ".pyc"
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, file in files.items():
            archive.write(file, name)


def _write_tables(results: RunData, folder: Path) -> None:
    """Make `folder`, and write the report's tables into it, without the figures and the page."""
    folder.mkdir()
    (scratch := folder / "all").mkdir()
    shown = results.presentation.written_to(Path("tables"))
    for table in write_report(replace(results, presentation=shown), scratch).tables:
        for ending in ENDINGS:
            shutil.move(scratch / (table.name + ending), folder)
    shutil.rmtree(scratch)


def _check_respelled(layout: PortablePaths, texts: Sequence[str]) -> None:
    """Raise an `InputError` if a path must be respelled, but none of these texts spells it out.

    `texts` are the user's YAML files and the commands' words. Such a path is built from parts, as
    with ``${oc.env:...}``, and would lead nowhere in the bundle.
    """
    respelled = "\n".join(map(layout.respell, texts))
    for text, place in layout.respelled.items():
        if place not in respelled:
            raise InputError(
                f"The run builds the path {text} from parts, which would lead nowhere in a "
                "bundle. Write it out, or make it relative, and run it again."
            )


def _write_project(runs: Sequence[Needs], layout: PortablePaths, folder: Path) -> list[list[str]]:
    """Copy the user's YAML files and modules into `folder`, and return each run's command words.

    The paths in the YAML files and in the words are respelled for the bundle.
    """
    yaml_texts = {f: f.read_text(encoding="utf-8-sig") for needs in runs for f in needs.yaml_files}
    _check_respelled(layout, [*yaml_texts.values(), *(w for needs in runs for w in needs.words)])
    for file, text in yaml_texts.items():
        _put(folder / str(layout.place_of(file)), layout.respell(text).encode())
    commands = []
    for needs in runs:
        for file in needs.modules:
            _put(folder / str(layout.place_of(file)), file.read_bytes())
        own = ["--config-dir", str(layout.place_of(needs.config_dir))] if needs.config_dir else []
        (folder / (own[-1] if own else "")).mkdir(parents=True, exist_ok=True)
        commands.append([*own, *map(layout.respell, needs.words)])
    return commands


def _copy_and_checksum_data(
    runs: Sequence[Needs], layout: PortablePaths, folder: Path, *, keep_data: bool
) -> dict[str, str]:
    """Copy the data files into `folder` if `keep_data`, and return their checksums by new path.

    Images get no checksum, since their names may be people's.
    """
    places = {file: layout.place_of(file) for needs in runs for file in sorted(needs.read_files)}
    checksums = {}
    for file, place in places.items():
        if place and keep_data:
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / place)
        if place and file.suffix.lower() not in IMAGE_ENDINGS:
            checksums[place] = file_checksum(file)
    return checksums


def _list_data_paths(
    runs: Sequence[Needs], layout: PortablePaths, files: Iterable[str]
) -> list[str]:
    """List the bundle's paths of the data's files and folders, but not those in a listed folder."""
    named = {layout.place_of(absolute(text)) for needs in runs for text in needs.named_paths}
    paths = {Path(each) for each in (*named, *files) if each}
    return sorted(path.as_posix() for path in paths if paths.isdisjoint(path.parents))


def write_bundle(
    results: RunData, runs: Sequence[Needs], export: Sequence[str], out: Path, *, keep_data: bool
) -> list[str]:
    """Write the whole bundle to `out` or nothing, and list the data's paths that it lacks.

    `export` holds the words that turn the runs into the tables of `results`. The user's data is
    copied only with `keep_data`, and the list is then empty. An `InputError` is raised if a table
    would show one of this machine's paths.
    """
    layout, pins = layout_for(runs), _pin_requirements(runs)
    for name in sorted(name for needs in runs for name in needs.shown_names):
        if layout.respell(name) != name:
            raise InputError(
                f"The tables would show the path in {name}. Give your files different names, or "
                "relative paths within the working folder, and run it again."
            )
    with scratch_beside(absolute(out)) as scratch, naming_failed_writes(scratch / "bundle", out):
        project = (folder := scratch / "bundle") / "project"
        commands = _write_project(runs, layout, project)
        files = _copy_and_checksum_data(runs, layout, project, keep_data=keep_data)
        lacking = [] if keep_data else _list_data_paths(runs, layout, files)
        roots = {layout.place_of(root) for needs in runs for root in needs.modules.values()}
        about: Mapping[str, object] = {
            "format": BUNDLE_FORMAT,
            "ornc_bench": __version__,
            "python": platform.python_version(),
            "runs": commands,
            "export": list(export),
            "import_path": sorted(filter(None, roots)),
            "to_supply": lacking,
            "files": files,
            "datasets": {c.dataset_label: c.data.sha256 for c in results.cells if c.data},
        }
        readme = Template((_HERE / "README.md.j2").read_text(encoding="utf-8"), trim_blocks=True)
        _put(folder / "README.md", readme.render(about, spell=shlex.join).encode())
        _put(folder / "bundle.json", json.dumps(about, indent=2).encode())
        _put(folder / "requirements.txt", "".join(f"{pin}\n" for pin in pins).encode())
        shutil.copyfile(_HERE / "reproduce.py", folder / "reproduce.py")
        _zip_ornc_bench(folder / "ornc_bench.zip")
        _write_tables(results, folder / "tables")
        if out.exists():
            out.rmdir()
        folder.rename(out)
    return lacking
