"""One request, to addresses that were checked first, under a deadline that a trickle can't stretch."""

import socket
import ssl
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from threading import Timer
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import certifi
import urllib3
from urllib3.util import Url, parse_url

from explain_news.background import in_background

# An address that doesn't answer, as IPv6 often doesn't, leaves time to try the next.
_SECONDS_PER_ADDRESS = 4.0


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    @property
    def passed(self) -> bool:
        return time.monotonic() >= self._end

    def left(self) -> float:
        """The seconds that remain; raises `TimeoutError` when there are none."""
        if (seconds := self._end - time.monotonic()) <= 0:
            raise TimeoutError
        return seconds


def resolve(host: str, deadline: Deadline) -> list[str]:
    """A host's IP addresses. The system's resolver has no timeout of its own."""
    lookup = in_background(lambda: socket.getaddrinfo(host.strip("[]"), None, type=socket.SOCK_STREAM))
    return list(dict.fromkeys(str(entry[4][0]) for entry in lookup.result(deadline.left())))


def proxy_for(url: Url) -> Url | None:
    """The proxy that the environment sets for this address."""
    proxies = getproxies()
    proxy = proxies.get(url.scheme or "") or proxies.get("all")
    if not proxy or proxy_bypass(url.netloc or ""):
        return None
    return parse_url(proxy if "://" in proxy else f"http://{proxy}")


@contextmanager
def request(
    url: Url, headers: dict[str, str], addresses: list[str], proxy: Url | None, deadline: Deadline
) -> Iterator[urllib3.BaseHTTPResponse]:
    """GET `url` from one of `addresses` or through `proxy`. At the deadline the connection is cut."""
    with ExitStack() as cleanup:

        def open_socket(connection: urllib3.connection.HTTPConnection) -> socket.socket:
            candidates = resolve(connection.host, deadline) if proxy else addresses
            sock = _connect(candidates, connection.port, deadline)
            # TLS takes over the original socket object, so the timer holds a duplicate.
            timer = Timer(sock.gettimeout() or 0, _cut, [cleanup.enter_context(sock.dup())])
            timer.daemon = True
            timer.start()
            cleanup.callback(timer.cancel)
            return sock

        manager = cleanup.enter_context(pool_manager(url, proxy))
        pool = cleanup.enter_context(manager.connection_from_url(url.url))
        # urllib3 would look the name up again, and a second answer could differ from the checked one.
        pool.ConnectionCls = type("PinnedConnection", (pool.ConnectionCls,), {"_new_conn": open_socket})
        yield cleanup.enter_context(
            manager.urlopen(
                "GET",
                url.url,
                headers=headers,
                redirect=False,
                retries=False,
                preload_content=False,
                timeout=deadline.left(),
            )
        )


def pool_manager(url: Url, proxy: Url | None) -> urllib3.PoolManager:
    tls = _tls() if url.scheme == "https" else None
    if not proxy:
        return urllib3.PoolManager(ssl_context=tls)
    login = urllib3.make_headers(proxy_basic_auth=unquote(proxy.auth)) if proxy.auth else None
    return urllib3.ProxyManager(proxy._replace(auth=None).url, proxy_headers=login, ssl_context=tls)


@cache
def _tls() -> ssl.SSLContext:
    """Trusts the system's authorities and certifi's: Python on macOS comes with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _connect(addresses: list[str], port: int, deadline: Deadline) -> socket.socket:
    for address in addresses[:-1]:
        with suppress(OSError):
            sock = socket.create_connection((address, port), min(_SECONDS_PER_ADDRESS, deadline.left()))
            break
    else:
        sock = socket.create_connection((addresses[-1], port), deadline.left())
    sock.settimeout(deadline.left())
    return sock


def _cut(sock: socket.socket) -> None:
    with suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)
