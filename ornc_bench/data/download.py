"""Find the files of a named data set, and download and verify those that are missing.

The loaders in `data/` call `fetch_source`. A *source* is a name in `datasets/sources.yaml`, which
lists its files with their addresses and checksums. They are kept in ``DATA_DIR/SOURCE/``.
`find_own_copy` finds licensed data, which users must get themselves.
"""

import filecmp
import hashlib
import shutil
import ssl
import tempfile
import time
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass, url2pathname

from tqdm import tqdm
from urllib3 import PoolManager, ProxyManager, Retry, Timeout, make_headers
from urllib3.exceptions import HTTPError, ProtocolError, ReadTimeoutError
from urllib3.util import parse_url

from ornc_bench.common.errors import DataUnavailable, InputError, LicenceNeeded
from ornc_bench.common.paths import shipped, user_path
from ornc_bench.common.plain_yaml import load_yaml
from ornc_bench.config.specs import Places

_TIMEOUT = Timeout(connect=5, read=30)  # seconds of silence
# A host that cannot be reached is not asked again. A busy or a slow one is, twice.
_RETRY = Retry(
    total=None,
    connect=0,
    other=0,
    read=2,
    status=2,
    redirect=10,
    status_forcelist=(408, 429, 500, 502, 503, 504),
    backoff_factor=1,
    raise_on_status=False,
    respect_retry_after_header=False,  # which may ask for hours
)
# Each host's failure and its time, so that a machine with no network does not wait for every file.
_unreachable: dict[str, tuple[str, float]] = {}
_REMEMBERED_SECONDS = 30  # then the host is tried again, since a notebook may outlast the fault


def _pool_for(url: str) -> PoolManager:
    """Return a connection pool for this address, through a proxy if the environment names one."""
    parts = urlsplit(url)
    if not (proxy := getproxies().get(parts.scheme)) or proxy_bypass(parts.netloc):
        return PoolManager()
    login = parse_url(proxy).auth
    headers = make_headers(proxy_basic_auth=unquote(login)) if login else None
    return ProxyManager(proxy if "://" in proxy else f"http://{proxy}", proxy_headers=headers)


def _explain(error: BaseException | None, host: str) -> str:
    """Return in plain words why a request to `host` failed.

    Unless the cause was a read timeout, a broken connection or a bad certificate, it also notes the
    host in `_unreachable`.
    """
    if isinstance(error, ReadTimeoutError):
        return f"{host} was silent for {_TIMEOUT.read_timeout:g} s"
    if isinstance(error, ProtocolError):
        return "the connection broke off before the download was complete"
    cause = next(iter(getattr(error, "args", ())), None)
    if isinstance(cause, ssl.SSLCertVerificationError):
        return f"the certificate of {host} is not valid: {cause.verify_message}"
    reason = getattr(getattr(error, "__cause__", None), "strerror", None) or error
    _unreachable[host] = f"cannot reach {host}: {reason}", time.monotonic()
    return _unreachable[host][0]


def _receive(url: str, path: Path, title: str | None) -> None:
    """Request an address, and stream the answer into a file. Any status but 200 raises `OSError`.

    `title` names a progress bar, and None shows none.
    """
    options: dict[str, Any] = {"timeout": _TIMEOUT, "retries": _RETRY, "preload_content": False}
    with _pool_for(url) as pool, pool.request("GET", url, **options) as response:
        if response.status != HTTPStatus.OK:
            raise OSError(f"{urlsplit(url).netloc} answered {response.status} {response.reason}")
        size = response.length_remaining
        with (
            path.open("wb") as file,
            tqdm.wrapattr(file, "write", size, desc=title, disable=not title) as target,
        ):
            shutil.copyfileobj(response, target)


def _transfer(url: str, path: Path, title: str | None = None) -> None:
    """Fetch one address into a file, or raise an `OSError` that says why not.

    A ``file:`` address is copied. A download that breaks off starts again, up to twice. A host that
    was unreachable in the last `_REMEMBERED_SECONDS` fails at once. `title` names a progress bar,
    and None shows none.
    """
    if (parts := urlsplit(url)).scheme == "file":
        shutil.copyfile(url2pathname(parts.path), path)
        return None
    cause, failed_at = _unreachable.get(parts.netloc, ("", 0))
    if cause and time.monotonic() - failed_at < _REMEMBERED_SECONDS:
        raise OSError(cause)
    retries = _RETRY  # urllib3 itself asks again only until the answer has begun
    try:
        while True:
            try:
                return _receive(url, path, title)
            except (ProtocolError, ReadTimeoutError) as error:
                (retries := retries.increment("GET", url, error=error)).sleep()
    except HTTPError as error:
        raise OSError(_explain(getattr(error, "reason", error), parts.netloc)) from None


@dataclass(frozen=True)
class RemoteFile:
    """An entry of sources.yaml: one file, or the files of several `partitions` under one checksum.

    `checksum` has the form ``ALGORITHM:HEX``, and the `urls` are tried in order. A partition is a
    training file and a test file. With partitions, each address is that of their folder, and the
    checksum is of their contents joined in the order of `file_names`.
    """

    name: str
    checksum: str
    urls: list[str]
    unpacked: str | None = None  # a folder that may stand in for the archive
    partitions: int = 0

    @property
    def file_names(self) -> list[str]:
        """Its one name, or with partitions train_NAME.0, test_NAME.0, train_NAME.1 and so on."""
        sides = ("train", "test")
        names = [f"{side}_{self.name}.{n}" for n in range(self.partitions) for side in sides]
        return names or [self.name]

    def place(self, folder: Path) -> Path:
        """Return the path for a loader: the file in `folder`, or with partitions the folder."""
        return folder if self.partitions else folder / self.name

    def is_whole_in(self, folder: Path) -> bool:
        """Tell whether all its files are in `folder`, and match the checksum."""
        algorithm, expected = self.checksum.split(":")
        hashed, paths = hashlib.new(algorithm), [folder / name for name in self.file_names]
        for path in filter(Path.is_file, paths):
            with path.open("rb") as content:
                hashlib.file_digest(content, lambda: hashed)
        return all(map(Path.is_file, paths)) and hashed.hexdigest() == expected

    def local_copy(self, folder: Path) -> Path | None:
        """Return the path of its copy in `folder`, or None if it is missing or fails the checksum.

        If the `unpacked` folder is there, that is returned, and is not checked.
        """
        if self.unpacked and (folder / self.unpacked).is_dir():
            return folder / self.unpacked
        return self.place(folder) if self.is_whole_in(folder) else None


@cache
def list_remote_files() -> dict[str, list[RemoteFile]]:
    """Return the files of each source that can be downloaded, by the source's name."""
    listed = load_yaml((shipped("datasets") / "sources.yaml").read_text(encoding="utf-8"))
    return {source: [RemoteFile(**file) for file in files] for source, files in listed.items()}


def _transfer_all(file: RemoteFile, url: str, folder: Path) -> None:
    """Fetch the file, or all files of its partitions, from one address into `folder`, unchecked."""
    if not file.partitions:
        _transfer(url, folder / file.name, title=file.name)
        return
    first, *others = file.file_names
    _transfer(f"{url}/{first}", folder / first)  # a server that cannot be reached gets no bar
    with tqdm(others, desc=file.name, total=1 + len(others), initial=1, unit="file") as names:
        for name in names:
            _transfer(f"{url}/{name}", folder / name)


def _download(file: RemoteFile, url: str, folder: Path) -> None:
    """Download a file from one address, check it, and only then move it into `folder`.

    A different file of the same name there is renamed to NAME.wrong-checksum. It raises `OSError`
    if the download fails or does not match the checksum.
    """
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
    """Download a file from the first of its addresses that works, and return its path.

    A mirror, if one is set, replaces all its addresses. If none works, it raises `DataUnavailable`,
    which gives the reasons and says where to save the file by hand.
    """
    folder = places.data_dir / source
    urls = file.urls
    if places.mirror:
        urls = [f"{places.mirror.rstrip('/')}/{file.place(Path(source)).as_posix()}"]
    is_there = (folder / file.file_names[0]).exists()
    reasons = ["the copy there does not match its checksum"] if is_there else []
    for url in urls:
        try:
            _download(file, url, folder)
        except (OSError, ValueError) as error:
            reasons.append(str(error))
        else:
            return file.place(folder)
    wanted = f"the files of {file.urls[0]} in" if file.partitions else f"{file.urls[0]} as"
    raise DataUnavailable(f"Save {wanted} {file.place(folder)} ({'; '.join(reasons)}).")


def fetch_source(source: str, places: Places) -> list[Path]:
    """Return the path of each of a source's files, after downloading any missing or damaged one.

    A source that sources.yaml does not list is a CSV file that ships with ornc-bench. Every file is
    tried, and one `DataUnavailable` then tells of all that could not be fetched.
    """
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
    """Return the path of data that the user supplies: `path`, or `licensed` in the data folder.

    It raises `InputError` if `path` does not exist, or if neither is given. If the `licensed` file
    or folder is missing, it raises `LicenceNeeded`, with `how_to_get` as the start of the
    instruction.
    """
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
