"""Find a data set's files, or fetch them and check them."""

import filecmp
import hashlib
import tempfile
from dataclasses import dataclass
from functools import cache
from http.client import HTTPException
from itertools import count
from pathlib import Path

import yaml
from tqdm import tqdm

from ornc_bench.common.errors import DataUnavailable, InputError, LicenceNeeded
from ornc_bench.common.paths import shipped, user_path
from ornc_bench.config.specs import Places
from ornc_bench.data.transfer import transfer


@dataclass(frozen=True)
class RemoteFile:
    """One file, or the training and test files of several `partitions` under one checksum."""

    name: str
    checksum: str
    urls: list[str]
    unpacked: str | None = None  # a folder that may stand in for the archive
    partitions: int = 0

    @property
    def file_names(self) -> list[str]:
        sides = ("train", "test")
        names = [f"{side}_{self.name}.{n}" for n in range(self.partitions) for side in sides]
        return names or [self.name]

    def place(self, folder: Path) -> Path:
        return folder if self.partitions else folder / self.name

    def is_whole_in(self, folder: Path) -> bool:
        algorithm, expected = self.checksum.split(":")
        hashed, paths = hashlib.new(algorithm), [folder / name for name in self.file_names]
        for path in filter(Path.is_file, paths):
            with path.open("rb") as content:
                hashlib.file_digest(content, lambda: hashed)
        return all(map(Path.is_file, paths)) and hashed.hexdigest() == expected

    def local_copy(self, folder: Path) -> Path | None:
        if self.unpacked and (folder / self.unpacked).is_dir():
            return folder / self.unpacked
        return self.place(folder) if self.is_whole_in(folder) else None


@cache
def remote_files() -> dict[str, list[RemoteFile]]:
    listed = yaml.safe_load((shipped("datasets") / "sources.yaml").read_text(encoding="utf-8"))
    return {source: [RemoteFile(**file) for file in files] for source, files in listed.items()}


def _transfer_all(file: RemoteFile, url: str, folder: Path) -> None:
    if not file.partitions:
        transfer(url, folder / file.name, title=file.name)
        return
    first, *others = file.file_names
    transfer(f"{url}/{first}", folder / first)  # a server that cannot be reached gets no bar
    with tqdm(others, desc=file.name, total=1 + len(others), initial=1, unit="file") as names:
        for name in names:
            transfer(f"{url}/{name}", folder / name)


def _download(file: RemoteFile, url: str, folder: Path) -> None:
    """Nothing enters the folder before all is checked. A differing file there is set aside."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder) as scratch:
        _transfer_all(file, url, Path(scratch))
        if not file.is_whole_in(Path(scratch)):
            raise OSError("the download does not match its checksum")
        for name in file.file_names:
            new, path = Path(scratch, name), folder / name
            if path.exists() and not filecmp.cmp(new, path, shallow=False):
                spares = (folder / f"{name}.wrong-checksum{n or ''}" for n in count())
                path.rename(next(spare for spare in spares if not spare.exists()))
            new.replace(path)


def _fetch(file: RemoteFile, source: str, places: Places) -> Path:
    folder = places.data_dir / source
    urls = file.urls
    if places.mirror:
        urls = [f"{places.mirror.rstrip('/')}/{file.place(Path(source)).as_posix()}"]
    is_there = (folder / file.file_names[0]).exists()
    reasons = ["the copy there does not match its checksum"] if is_there else []
    for url in urls:
        try:
            _download(file, url, folder)
        except (OSError, HTTPException, ValueError) as error:
            reasons.append(str(error))
        else:
            return file.place(folder)
    wanted = f"the files of {file.urls[0]} in" if file.partitions else f"{file.urls[0]} as"
    raise DataUnavailable(f"Save {wanted} {file.place(folder)} ({'; '.join(reasons)}).")


def source_files(source: str, places: Places) -> list[Path]:
    """The verified files of a source, downloaded if need be."""
    if source not in remote_files():
        return [shipped("datasets") / f"{source}.csv"]
    paths, problems = [], []
    for file in remote_files()[source]:
        try:
            paths.append(file.local_copy(places.data_dir / source) or _fetch(file, source, places))
        except DataUnavailable as error:
            problems.append(str(error))
    if problems:
        raise DataUnavailable(" ".join(problems))
    return paths


def own_copy(path: str | None, licensed: str | None, places: Places, how_to_get: str) -> Path:
    """What the user brings: at `path`, or else under the name `licensed` in the data folder."""
    if path:
        if not user_path(path).exists():
            raise InputError(f"dataset.path: {user_path(path)} does not exist.")
        return user_path(path)
    if licensed is None:
        raise InputError("This data set needs dataset.path=FILE.")
    usual = places.data_dir / licensed
    if not usual.exists():
        raise LicenceNeeded(f"It needs a licence. {how_to_get} as {usual}, or give dataset.path.")
    return usual
