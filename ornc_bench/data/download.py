"""Find a data set's files, or fetch them and check them."""

import filecmp
import hashlib
import shutil
import ssl
import tempfile
import time
from dataclasses import dataclass
from functools import cache
from http.client import HTTPException, IncompleteRead
from itertools import count
from pathlib import Path
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import urlopen

from tqdm import tqdm

from ornc_bench.common.errors import DataUnavailable, InputError, LicenceNeeded
from ornc_bench.common.paths import shipped, user_path
from ornc_bench.common.plain_yaml import load_yaml
from ornc_bench.config.specs import Places

_TIMEOUTS = (5, 20, 60)  # seconds of silence that each attempt allows
_PAUSE_SECONDS, _LONGEST_PAUSE = 1, 30
_BUSY = (408, 429, 500, 502, 503, 504)
# Each host's failure and its time, so that a machine with no network does not wait for every file.
_unreachable: dict[str, tuple[str, float]] = {}
_REMEMBERED_SECONDS = 30  # a notebook may outlast the fault


class _Temporary(OSError):
    """A failure that another attempt may not meet."""

    def __init__(self, cause: str, pause: float | None = None) -> None:
        super().__init__(cause)
        self.pause = _PAUSE_SECONDS if pause is None else min(pause, _LONGEST_PAUSE)


def _open(url: str, timeout: float) -> Any:
    host = urlsplit(url).netloc
    cause, failed_at = _unreachable.get(host, ("", 0))
    if cause and time.monotonic() - failed_at < _REMEMBERED_SECONDS:
        raise OSError(cause)
    try:
        return urlopen(url, timeout=timeout)
    except HTTPError as error:
        with error:
            cause = f"{host} answered {error.code} {error.reason}"
            wait = error.headers["Retry-After"]
        if error.code in _BUSY:
            raise _Temporary(cause, int(wait) if str(wait).isdecimal() else None) from None
        raise OSError(cause) from None
    except URLError as error:
        reason = error.reason
        if isinstance(reason, ssl.SSLCertVerificationError):
            raise OSError(
                f"the certificate of {host} is not valid: {reason.verify_message}"
            ) from None
        cause = str(getattr(reason, "strerror", None) or reason)
        if host:
            cause = f"cannot reach {host}: {cause}"
            _unreachable[host] = cause, time.monotonic()
        raise OSError(cause) from None


def _attempt(url: str, path: Path, timeout: float, title: str | None) -> None:
    try:
        with _open(url, timeout) as response, path.open("wb") as file:
            announced = str(response.headers["Content-Length"])
            expected = int(announced) if announced.isdecimal() else None
            with tqdm.wrapattr(file, "write", expected, desc=title, disable=not title) as target:
                shutil.copyfileobj(response, target)
            if expected and (size := file.tell()) < expected:
                raise _Temporary(f"the download stopped after {size} of {expected} bytes")
    except TimeoutError:
        raise _Temporary(f"the server was silent for {timeout:g} s") from None
    except (ConnectionError, IncompleteRead, ssl.SSLEOFError):
        raise _Temporary("the connection broke off before the download was complete") from None


def _transfer(url: str, path: Path, title: str | None = None) -> None:
    """Fetch one address into a file, and ask again if the failure may pass. `title` shows a bar."""
    for number, timeout in enumerate(_TIMEOUTS, 1):
        try:
            _attempt(url, path, timeout, title)
        except _Temporary as failure:
            if number == len(_TIMEOUTS):
                raise OSError(f"{failure}, on the last of {number} attempts") from None
            time.sleep(failure.pause)
        else:
            return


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
        """Return the checked copy in `folder`, or None."""
        if self.unpacked and (folder / self.unpacked).is_dir():
            return folder / self.unpacked
        return self.place(folder) if self.is_whole_in(folder) else None


@cache
def list_remote_files() -> dict[str, list[RemoteFile]]:
    listed = load_yaml((shipped("datasets") / "sources.yaml").read_text(encoding="utf-8"))
    return {source: [RemoteFile(**file) for file in files] for source, files in listed.items()}


def _transfer_all(file: RemoteFile, url: str, folder: Path) -> None:
    if not file.partitions:
        _transfer(url, folder / file.name, title=file.name)
        return
    first, *others = file.file_names
    _transfer(f"{url}/{first}", folder / first)  # a server that cannot be reached gets no bar
    with tqdm(others, desc=file.name, total=1 + len(others), initial=1, unit="file") as names:
        for name in names:
            _transfer(f"{url}/{name}", folder / name)


def _download(file: RemoteFile, url: str, folder: Path) -> None:
    """Download a file, check it, and only then move it in. A differing file there is set aside."""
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


def fetch_source(source: str, places: Places) -> list[Path]:
    """Return the verified files of a source, and download those that are absent."""
    if source not in list_remote_files():
        return [shipped("datasets") / f"{source}.csv"]
    paths, problems = [], []
    for file in list_remote_files()[source]:
        try:
            paths.append(file.local_copy(places.data_dir / source) or _fetch(file, source, places))
        except DataUnavailable as error:
            problems.append(str(error))
    if problems:
        raise DataUnavailable(" ".join(problems))
    return paths


def find_own_copy(path: str | None, licensed: str | None, places: Places, how_to_get: str) -> Path:
    """Find what the user brings: at `path`, or under the name `licensed` in the data folder."""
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
