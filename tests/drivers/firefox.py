"""Firefox with the real extension, driven through its Marionette protocol."""

import json
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from drivers.servers import until

from explain_news_server.extension_files import EXTENSION_FOLDER

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")

_ACTION = """
const { ExtensionParent } = ChromeUtils.importESModule("resource://gre/modules/ExtensionParent.sys.mjs");
const { extension } = WebExtensionPolicy.getByID(arguments[0]);
const action = ExtensionParent.apiManager.global.browserActionFor(extension);
const popup = [...extension.views].find(view => view.viewType == "popup");
"""


@contextmanager
def firefox(dead_end):
    """A browser whose requests to the outside go to `dead_end`, a port on loopback."""
    preferences = {"marionette.port": 0, "network.proxy.type": 1}
    for protocol in ("http", "ssl"):
        preferences |= {
            f"network.proxy.{protocol}": '"127.0.0.1"',
            f"network.proxy.{protocol}_port": dead_end,
        }
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        profile = Path(folder)
        lines = [f'user_pref("{name}", {value});' for name, value in preferences.items()]
        (profile / "user.js").write_text("\n".join(lines))
        # System access lets a test press the toolbar button.
        flags = ["--headless", "--marionette", "--remote-allow-system-access", "--profile", folder]
        with subprocess.Popen([FIREFOX, *flags]) as process:
            try:
                port_file = profile / "MarionetteActivePort"
                port = until(lambda: port_file.exists() and port_file.read_text(), seconds=90)
                with socket.create_connection(("127.0.0.1", int(port)), timeout=90) as connection:
                    yield Firefox(connection.makefile("rwb"))
            finally:
                process.terminate()


class Firefox:
    # Mozilla's own client needs telnetlib, which Python 3.13 dropped. A message is "length:JSON".
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self._send("WebDriver:NewSession")
        self._id = self._send("Addon:Install", path=str(EXTENSION_FOLDER), temporary=True)

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1).strip(b":"), b""))
        return json.loads(self._stream.read(int(length)))

    def _send(self, name, **parameters):
        message = json.dumps([0, 1, name, parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._receive()
        assert not error, error
        return result.get("value")

    def _run(self, context, script, *args):
        self._send("Marionette:SetContext", value=context)
        return self._send("WebDriver:ExecuteScript", script=script, args=args)

    def _in_browser(self, script, *args):
        return self._run("chrome", _ACTION + script, self._id, *args)

    def _in_popup(self, expression):
        return self._in_browser(
            """return popup?.xulBrowser.browsingContext.currentWindowGlobal.getActor("MarionetteCommands")
                .executeScript(arguments[1], [], {})""",
            f"return {expression}",
        )

    def in_page(self, expression):
        return self._run("content", f"return {expression}")

    def goto(self, url):
        self._send("Marionette:SetContext", value="content")
        self._send("WebDriver:Navigate", url=url)

    def use_port(self, port):
        """Set it on the options page, which is left open."""
        self.goto(self._in_browser("return extension.getURL('options.html')"))
        until(lambda: self.in_page("port.value"))
        self.in_page(f"port.value = {port}, settings.requestSubmit()")
        until(lambda: self.in_page("saved.textContent"))

    def badge(self):
        return self._in_browser("return action.action.getContextData(window.gBrowser.selectedTab).badgeText")

    @contextmanager
    def popup(self):
        """Press the button, and yield a function that evaluates an expression in the settled popup."""
        self._in_browser("action.triggerAction(window)")
        until(lambda: self._in_popup("!!document.querySelector('.verdict, .state:not(.loading)')"))
        yield self._in_popup
        self._in_popup("void setTimeout(() => window.close())")
        until(lambda: self._in_browser("return !popup"))
