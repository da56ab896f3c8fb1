"""Find a data set's files, or fetch them and check them."""

import hashlib
import shutil
from dataclasses import dataclass
from functools import cache
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import urlopen

import yaml

from ornc_bench.errors import DataUnavailable, InputError, LicenceNeeded
from ornc_bench.files import atomically, shipped, user_path
from ornc_bench.specs import Places

_TIMEOUT_SECONDS = 5
_unreachable: dict[str, str] = {}  # so that a machine with no network waits once a host


@dataclass(frozen=True)
class RemoteFile:
    name: str
    checksum: str
    urls: list[str]
    unpacked: str | None = None  # a folder that may stand in for the archive

    def matches(self, path: Path) -> bool:
        algorithm, expected = self.checksum.split(":")
        with path.open("rb") as content:
            return hashlib.file_digest(content, algorithm).hexdigest() == expected

    def local_copy(self, folder: Path) -> Path | None:
        if self.unpacked and (folder / self.unpacked).is_dir():
            return folder / self.unpacked
        path = folder / self.name
        return path if path.is_file() and self.matches(path) else None


@cache
def remote_files() -> dict[str, list[RemoteFile]]:
    listed = yaml.safe_load((shipped("datasets") / "sources.yaml").read_text(encoding="utf-8"))
    return {source: [RemoteFile(**file) for file in files] for source, files in listed.items()}


def _download(file: RemoteFile, url: str, path: Path) -> None:
    host = urlsplit(url).netloc
    if host in _unreachable:
        raise OSError(_unreachable[host])
    try:
        response = urlopen(url, timeout=_TIMEOUT_SECONDS)
    except HTTPError:
        raise
    except (URLError, TimeoutError) as error:
        _unreachable[host] = f"cannot reach {host}"
        raise OSError(_unreachable[host]) from error
    with response, atomically(path) as temporary:
        with temporary.open("wb") as target:
            shutil.copyfileobj(response, target)
        if not file.matches(temporary):
            raise OSError("the download does not match its checksum")
        if path.exists():
            path.replace(path.with_name(f"{path.name}.wrong-checksum"))


def _fetch(file: RemoteFile, source: str, places: Places) -> Path:
    path = places.data_dir / source / file.name
    urls = [f"{places.mirror.rstrip('/')}/{source}/{file.name}"] if places.mirror else file.urls
    reasons = ["the copy there does not match its checksum"] if path.exists() else []
    for url in urls:
        try:
            _download(file, url, path)
        except (OSError, HTTPException, ValueError) as error:
            reasons.append(str(error))
        else:
            return path
    raise DataUnavailable(f"Save {file.urls[0]} as {path} ({'; '.join(reasons)}).")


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
