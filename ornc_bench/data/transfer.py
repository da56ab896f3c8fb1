"""Fetch one address into a file, asking again when the failure may pass."""

import shutil
import ssl
import time
from http.client import IncompleteRead
from pathlib import Path
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import urlopen

from tqdm import tqdm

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


def transfer(url: str, path: Path, title: str | None = None) -> None:
    """With a `title` it shows a progress bar."""
    for number, timeout in enumerate(_TIMEOUTS, 1):
        try:
            _attempt(url, path, timeout, title)
        except _Temporary as failure:
            if number == len(_TIMEOUTS):
                raise OSError(f"{failure}, on the last of {number} attempts") from None
            time.sleep(failure.pause)
        else:
            return
