"""waitress, set up for one reader's machine."""

import json
import logging
import socket
from typing import Any

import waitress
from flask import Flask
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

from explain_news.reading.limits import MAX_BYTES
from explain_news_server.app import MAX_FETCHES
from explain_news_server.failures import failure

_THREADS_FOR_POSTED_PAGES = 8
# waitress hangs up on a longer body, and a client that is still sending sees no answer.
# Up to here the body is received, and the application refuses it.
_BUFFER_BYTES = 3 * MAX_BYTES


class _JsonErrorTask(ErrorTask):  # type: ignore[misc]
    """Answers what waitress itself refuses in the API's shape, not in plain text."""

    def execute(self) -> None:
        error = self.request.error
        answer, status = failure(error.code, f"{error.reason}: {error.body}")
        body = json.dumps(answer).encode()
        self.status = f"{status} {error.reason}"
        self.response_headers.append(("Content-Type", "application/json"))
        self.content_length = len(body)
        self.set_close_on_finish()
        self.write(body)


class _Channel(HTTPChannel):  # type: ignore[misc]
    error_task_class = _JsonErrorTask


def create_server(app: Flask, listener: socket.socket) -> Any:
    """A server for `app` on a bound socket; `run()` serves until Ctrl-C."""
    # It warns of every request that waits for a thread.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = waitress.create_server(
        app,
        sockets=[listener],
        threads=MAX_FETCHES + _THREADS_FOR_POSTED_PAGES,
        max_request_body_size=_BUFFER_BYTES,
        # Past these sizes waitress would spill a page into a temporary file.
        inbuf_overflow=_BUFFER_BYTES,
        outbuf_overflow=_BUFFER_BYTES,
        # A kept-alive connection holds on to all that it has sent up to this size, by default 16 MB.
        outbuf_high_watermark=1 << 18,
        # The default of 8 KB makes a large page many turns of the event loop.
        recv_bytes=1 << 18,
    )
    server.channel_class = _Channel
    return server
