"""Find a data set's files, or fetch them and check them."""

import hashlib
import shutil
import ssl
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

import yaml

from ornc_bench.errors import DataUnavailable, InputError, LicenceNeeded
from ornc_bench.files import atomically, shipped, user_path
from ornc_bench.specs import Places

_TIMEOUTS = (5, 20, 60)  # seconds of silence that each attempt allows
_PAUSE_SECONDS, _LONGEST_PAUSE = 1, 30
_BUSY = (408, 429, 500, 502, 503, 504)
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


class _Temporary(OSError):
    """A failure that another attempt may not meet."""

    def __init__(self, cause: str, pause: float | None = None) -> None:
        super().__init__(cause)
        self.pause = _PAUSE_SECONDS if pause is None else min(pause, _LONGEST_PAUSE)


def _open(url: str, timeout: float) -> Any:
    host = urlsplit(url).netloc
    if host in _unreachable:
        raise OSError(_unreachable[host])
    try:
        return urlopen(url, timeout=timeout)
    except HTTPError as error:
        with error:
            cause, wait = (
                f"{host} answered {error.code} {error.reason}",
                error.headers["Retry-After"],
            )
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
            cause = _unreachable[host] = f"cannot reach {host}: {cause}"
        raise OSError(cause) from None


def _attempt(file: RemoteFile, url: str, path: Path, timeout: float) -> None:
    try:
        with _open(url, timeout) as response, atomically(path) as temporary:
            with temporary.open("wb") as target:
                shutil.copyfileobj(response, target)
            size, announced = temporary.stat().st_size, response.headers["Content-Length"]
            if str(announced).isdecimal() and size < int(announced):
                raise _Temporary(f"the download stopped after {size} of {announced} bytes")
            if not file.matches(temporary):
                raise OSError("the download does not match its checksum")
            if path.exists():
                names = (path.with_name(f"{path.name}.wrong-checksum{n or ''}") for n in count())
                path.rename(next(name for name in names if not name.exists()))
    except TimeoutError:
        raise _Temporary(f"the server was silent for {timeout:g} s") from None
    except (ConnectionError, IncompleteRead, ssl.SSLEOFError):
        raise _Temporary("the connection broke off before the download was complete") from None


def _download(file: RemoteFile, url: str, path: Path) -> None:
    for number, timeout in enumerate(_TIMEOUTS, 1):
        try:
            _attempt(file, url, path, timeout)
        except _Temporary as failure:
            if number == len(_TIMEOUTS):
                raise OSError(f"{failure}, on the last of {number} attempts") from None
            time.sleep(failure.pause)
        else:
            return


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
