"""The `explain-news-server` command."""

import argparse
import errno
import socket
import sys
from pathlib import Path

from explain_news import __version__
from explain_news.errors import ExplainNewsError
from explain_news_server import DEFAULT_PORT
from explain_news_server.extension_files import EXTENSION_FOLDER, write_zips

HOST = "127.0.0.1"


def main(argv: list[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        if args.extension_folder:
            print(EXTENSION_FOLDER)
        elif args.extension_zip:
            print(*write_zips(args.extension_zip), sep="\n")
        else:
            # Take the port first: a clash shows at once, and an early click waits for the models.
            with _listen(args.port) as listener:
                _serve(listener, args.model, args.allow_private)
    except (ExplainNewsError, OSError) as error:
        print(f"explain-news-server: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="explain-news-server",
        description="Score articles for the toolbar button and the paste page, on this machine only.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="default %(default)s; 0 picks a free one",
    )
    parser.add_argument("--model", type=Path, metavar="DIR", help="serve this bundle, not the shipped one")
    parser.add_argument(
        "--allow-private", action="store_true", help="also fetch from this machine and its local network"
    )
    extension = parser.add_argument_group("get the browser extension").add_mutually_exclusive_group()
    extension.add_argument(
        "--extension-folder", action="store_true", help="print the folder to load in a browser, and exit"
    )
    extension.add_argument(
        "--extension-zip", type=Path, metavar="DIR", help="write the zips for the stores there, and exit"
    )
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise ExplainNewsError(
            f"port {port} is already in use, perhaps by another explain-news-server. Stop that program, "
            "or choose another port with --port and set it in the extension's options."
        ) from None


def _serve(listener: socket.socket, model: Path | None, allow_private: bool) -> None:
    print("Loading the models...", file=sys.stderr)
    # Imported late, so that --help and a taken port answer at once.
    from explain_news.explainer import Explainer
    from explain_news_server.app import create_app
    from explain_news_server.memory import return_freed_memory
    from explain_news_server.serving import create_server

    return_freed_memory()
    explainer = Explainer(model, on_download=_show_download)
    server = create_server(create_app(explainer=explainer, allow_private=allow_private), listener)
    print(f"Listening on http://{HOST}:{listener.getsockname()[1]}/ (Ctrl-C stops it)", flush=True)
    print(f"The browser extension is in {EXTENSION_FOLDER}", file=sys.stderr)
    server.run()


def _show_download(done: int, total: int) -> None:
    if sys.stderr.isatty():
        progress = f"Downloading the sentence encoder, once: {done / 1e6:.0f} MB"
        print(progress, end="\n" if done == total else "\r", file=sys.stderr)
