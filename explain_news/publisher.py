"""Who published a URL. Only the address counts: a page's markup can claim any name."""

import re
from functools import cache
from urllib.parse import urlsplit

import tldextract

_WRAPPERS = re.compile(
    r"""https?://(?:
        (?:web\.|www\.)?archive\.org/web/[^/]+/
      | (?:[\w-]+\.)?cdn\.ampproject\.org/[a-z]/(?:s/)?
      | (?:www\.)?google\.(?:com|[a-z]{2}|com?\.[a-z]{2})/amp/(?:s/)?
    )(?=.)""",
    re.IGNORECASE | re.VERBOSE,
)
_SCHEME = re.compile(r"^(https?):/+", re.IGNORECASE)


def original_url(url: str) -> str:
    """The publisher's own address behind web.archive.org and AMP caches, with a scheme."""
    while True:
        url = _SCHEME.sub(r"\1://", url) if _SCHEME.match(url) else f"https://{url}"
        if not (wrapper := _WRAPPERS.match(url)):
            return url
        url = url[wrapper.end() :]


def host_of(url: str | None) -> str | None:
    """The lower-case host of the original address, without `www.`."""
    try:
        # Browsers read a backslash as a slash, so `evil.example\@bbc.com` is evil.example.
        host = urlsplit(original_url(url.strip().replace("\\", "/"))).hostname if url else None
    except ValueError:
        return None
    return host.rstrip(".").removeprefix("www.") if host else None


@cache
def _suffix_list() -> tldextract.TLDExtract:
    # The packaged snapshot: no download, and the same answer on every machine.
    return tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)


def split_host(host: str) -> tldextract.ExtractResult:
    """A host's subdomain, name and public suffix."""
    return _suffix_list()(host)


def publisher_of(url: str | None) -> str | None:
    """The registered domain, such as `bbc.co.uk`; a blog on a platform is its own publisher."""
    host = host_of(url)
    return host and (split_host(host).top_domain_under_public_suffix or host)
