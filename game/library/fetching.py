"""Fetching one file, patiently and politely. All use of the network goes through here."""

import http.client
import os
import ssl
import threading
import urllib.error
import urllib.request
from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from typing import IO, NamedTuple
from urllib.parse import urlsplit

import certifi

from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.storage.settings import Addresses
from game.version import VERSION

OFF = "off"

_HEADERS = {"User-Agent": f"TreTavoli/{VERSION}", "Accept": "*/*"}
_PASSING = (408, 425, 429, 500, 502, 503, 504)
_CHUNK = 2**16


class Patience(NamedTuple):
    silence: float = 20.0
    """Seconds without a byte, after which an attempt is given up."""
    pauses: tuple[float, ...] = (1.0, 3.0, 8.0)
    """Before each further attempt, unless the server asks for longer."""
    longest_pause: float = 120.0


PATIENCE = Patience()


class FetchError(TreTavoliError):
    """A file could not be fetched."""


class MissingError(FetchError):
    """The server says that it has no such file."""


class BusyError(FetchError):
    """The server wants to be left alone for longer than a player would wait."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class CancelledError(TreTavoliError):
    """The player stopped the work."""


class _PassingError(FetchError):
    """Another attempt may do better."""

    def __init__(self, message: str, pause: float = 0.0) -> None:
        super().__init__(message)
        self.pause = pause


def address(addresses: Addresses, name: str) -> str:
    """A base address of the settings, unless the environment gives another."""
    chosen: str = os.environ.get(f"TRETAVOLI_{name.upper()}_URL") or getattr(addresses, name)
    return chosen.strip().rstrip("/")


def host(url: str) -> str:
    try:
        return urlsplit(url).netloc or url
    except ValueError:
        return url


def fetch(
    url: str,
    into: IO[bytes],
    *,
    most_bytes: int,
    stop: threading.Event,
    received: Callable[[float], None] = lambda _share: None,
    pausing: Callable[[float, str], None] = lambda _seconds, _cause: None,
) -> None:
    if url.partition("/")[0] == OFF:
        where = _("The address is `off`, in `settings.json` or in a TRETAVOLI_…_URL variable.")
        raise FetchError(f"{_('Downloads are turned off')}. {where}")
    if not url.lower().startswith(("https://", "http://")):
        raise FetchError(_("`{url}` is not a web address: mend the settings.").format(url=url))
    for pause in (*PATIENCE.pauses, None):
        check(stop)
        into.seek(0)
        into.truncate()
        try:
            _attempt(url, into, most_bytes, stop, received)
        except _PassingError as error:
            if error.pause > PATIENCE.longest_pause:
                message = _("{host} is busy, and asks to be tried again in {n} minutes.")
                minutes = round(error.pause / 60)
                raise BusyError(message.format(host=host(url), n=minutes), error.pause) from error
            if pause is None:
                raise BusyError(str(error), error.pause) from error
            pausing(max(pause, error.pause), str(error))
            stop.wait(max(pause, error.pause))
        else:
            return


def check(stop: threading.Event) -> None:
    if stop.is_set():
        raise CancelledError(_("Cancelled. The library is as it was."))


@cache
def certificates() -> ssl.SSLContext:
    """The system's authorities, and our own list: an executable often cannot find the system's."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _attempt(
    url: str,
    into: IO[bytes],
    most_bytes: int,
    stop: threading.Event,
    received: Callable[[float], None],
) -> None:
    where = host(url)
    with _open(url) as response:
        expected, size = response.length, 0
        while chunk := _read(response, where):
            check(stop)
            size += len(chunk)
            if max(size, expected or 0) > most_bytes:
                message = _("{url} is larger than {n} MB.")
                raise FetchError(message.format(url=url, n=most_bytes >> 20))
            into.write(chunk)
            received(size / expected if expected else 0.0)
    if expected is not None and size < expected:
        raise _broken(where)


def _open(url: str) -> http.client.HTTPResponse:
    where = host(url)
    try:
        secure = certificates() if url.lower().startswith("https") else None
        request = urllib.request.Request(url, headers=_HEADERS)
        response: http.client.HTTPResponse = urllib.request.urlopen(
            request, timeout=PATIENCE.silence, context=secure
        )
    except urllib.error.HTTPError as error:
        with error:
            raise _refused(url, error) from error
    except (ValueError, http.client.InvalidURL) as error:
        raise FetchError(
            _("`{url}` is not a web address: mend the settings.").format(url=url)
        ) from error
    except urllib.error.URLError as error:
        raise _unreachable(where, error.reason) from error
    except TimeoutError as error:
        raise _silent(where) from error
    except (OSError, http.client.HTTPException) as error:
        raise _broken(where) from error
    return response


def _read(response: http.client.HTTPResponse, where: str) -> bytes:
    try:
        return response.read1(_CHUNK)
    except TimeoutError as error:
        raise _silent(where) from error
    except (OSError, http.client.HTTPException) as error:
        raise _broken(where) from error


def _refused(url: str, error: urllib.error.HTTPError) -> FetchError:
    message = _("{url} was refused (HTTP {code}).").format(url=url, code=error.code)
    asked = error.headers.get("Retry-After")
    # GitHub answers 403 as well as 429 to a client that is over its limit.
    if error.code in _PASSING or (error.code == 403 and asked):
        return _PassingError(message, _seconds(asked or ""))
    return MissingError(message) if error.code in (404, 410) else FetchError(message)


def _seconds(retry_after: str) -> float:
    """RFC 9110, 10.2.3: a number of seconds, or a date."""
    if retry_after.strip().isdecimal():
        return float(retry_after.strip()[:9])
    try:
        then = parsedate_to_datetime(retry_after)
    except ValueError:
        return 0.0
    return (then.replace(tzinfo=then.tzinfo or UTC) - datetime.now(UTC)).total_seconds()


def _unreachable(where: str, reason: object) -> FetchError:
    if isinstance(reason, ssl.SSLCertVerificationError):
        message = _("The certificate of {host} is not trusted ({cause}). Is the clock right?")
        return FetchError(message.format(host=where, cause=reason.verify_message))
    if isinstance(reason, TimeoutError):
        return _silent(where)
    if isinstance(reason, ConnectionResetError | ssl.SSLError):
        return _broken(where)
    return FetchError(_("{host} cannot be reached. You seem to be offline.").format(host=where))


def _silent(where: str) -> FetchError:
    return _PassingError(_("{host} does not answer.").format(host=where))


def _broken(where: str) -> FetchError:
    return _PassingError(_("The connection to {host} was broken.").format(host=where))
