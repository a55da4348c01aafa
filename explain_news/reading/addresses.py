"""Web addresses as people type them, and which of them are private."""

import ipaddress
import re

from urllib3.exceptions import LocationParseError
from urllib3.util import Url, parse_url

from explain_news.errors import Refusal

# "example.com:8080" has a port, not a scheme.
_SCHEME = re.compile(r"[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))", re.IGNORECASE)
_SLASHES = re.compile(r"^(https?):/*", re.IGNORECASE)
_LOCAL_NAME = re.compile(r"[^.]*|.*\.(localhost|local|internal|intranet|lan|home|corp|arpa)")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")


def is_private(address: str) -> bool:
    """Whether an IP address is anything but an ordinary public one, also when wrapped in IPv6."""
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.is_site_local:
            return True
        translated = ipaddress.IPv4Address(ip.packed[-4:]) if ip in _NAT64 else None
        ip = ip.ipv4_mapped or ip.sixtofour or translated or ip
    return not ip.is_global or ip.is_multicast or ip.is_reserved


def is_local_host(url: Url) -> bool:
    """Whether the host is private by its form alone, without looking it up."""
    host = (url.host or "").strip("[]").rstrip(".")
    try:
        return is_private(host)
    except ValueError:
        return bool(_LOCAL_NAME.fullmatch(host))


def parse_address(typed: str) -> Url:
    """An http(s) address. Without a scheme it is https, but http for a port, localhost or an IP address."""
    address = typed.strip().strip("<>").replace("\\", "/")
    try:
        if _SCHEME.match(address):
            url = parse_url(_SLASHES.sub(r"\1://", address))
        else:
            url = parse_url(f"https://{address.removeprefix('//')}")
            if url.port != 443 and (url.port or re.fullmatch(r"localhost|[\d.]+|\[.*", url.host or "")):
                url = url._replace(scheme="http")
    except (LocationParseError, UnicodeError):
        url = Url()
    if url.scheme not in ("http", "https") or not url.host:
        raise Refusal("bad_input", f"{typed[:200]!r} is not an http or https address. Check it for typos.")
    # A password in an address is neither sent nor shown.
    return url._replace(auth=None, fragment=None)
