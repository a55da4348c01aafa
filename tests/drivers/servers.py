"""The real server, and a news site on loopback."""

import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from threading import Event, Semaphore

from scripted_site import path_of, reply, serving

from explain_news.example import EXAMPLE_PAGE

EXAMPLE_HTML = EXAMPLE_PAGE.read_text(encoding="utf-8")


def command(package, *arguments):
    """One of the product's commands, whether or not its script is on PATH."""
    start = f"import sys; from {package}.main import main; sys.exit(main())"
    return [sys.executable, "-c", start, *map(str, arguments)]


@contextmanager
def running_server(*arguments):
    """`explain-news-server` on a free port; yields the port that it prints."""
    started = command("explain_news_server", "--port", 0, *arguments)
    with subprocess.Popen(started, stdout=subprocess.PIPE, text=True) as process:
        try:
            listening = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())
            assert listening, "the server did not start"
            yield int(listening[1])
        finally:
            process.terminate()


class Site:
    """Serves what is published on it, and hangs on /hang until it is released or closed."""

    def __enter__(self):
        self.pages, self.paths_asked = {}, []
        self.hanging, self.release = Semaphore(0), Event()
        self._cleanup = ExitStack()
        self.port = self._cleanup.enter_context(serving(self._answer)).server_address[1]
        self._cleanup.callback(self.release.set)
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def url(self, path):
        return f"http://127.0.0.1:{self.port}{path}"

    def publish(self, path, body="", status=200, **headers):
        self.pages[path] = reply(body, status, **{"Content_Type": "text/html; charset=utf-8", **headers})
        return self.url(path)

    def _answer(self, head):
        # Browsers open spare connections, and close them unused.
        if not head:
            return b""
        self.paths_asked.append(path := path_of(head))
        if path == "/hang":
            self.hanging.release()
            self.release.wait()
        return self.pages.get(path, reply(status=404))


def until(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} seconds"
        time.sleep(0.05)
    return value
