"""A web server on loopback whose every reply a test scripts, down to the bytes."""

import socketserver
from contextlib import contextmanager, suppress
from threading import Thread


def reply(body=b"", status=200, **headers):
    """A whole HTTP reply. `Content_Length=None` leaves that header out."""
    body = body.encode() if isinstance(body, str) else body
    headers = {"Content_Type": "text/html", "Content_Length": len(body), "Connection": "close", **headers}
    lines = [f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items() if value is not None]
    return f"HTTP/1.1 {status} Scripted\r\n{''.join(lines)}\r\n".encode() + body


class _Handler(socketserver.StreamRequestHandler):
    def handle(self):
        with suppress(OSError):
            head = b"".join(iter(lambda: self.rfile.readline().replace(b"\r\n", b"\n").lstrip(b"\n"), b""))
            self.server.requests.append(head.decode())
            answer = self.server.answer
            answer = answer(head.decode()) if callable(answer) else answer
            for piece in [answer] if isinstance(answer, bytes) else answer:
                self.wfile.write(piece)


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64


@contextmanager
def serving(answer, tls=None):
    """`answer` is a reply or its pieces, or a function that makes either from the request's head."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.answer, server.requests = answer, []
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_address[1]}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def path_of(head):
    return head.split()[1]
