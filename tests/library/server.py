"""A server on loopback that stands in for the card databases' hosts, faults and all."""

import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from game.library import download, fetching
from tests.library import invented


class Host(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = invented.files()
        self.otherwise = None
        """What any other path gives."""
        self.secure = None
        """A TLS context, to speak HTTPS."""
        self.faults = {}
        """By path, the next answers: `stall`, `cut`, `hang up`, or a status with headers."""
        self.asked = []
        self.times = []
        self.headers = []
        self.stalling, self.closing = threading.Event(), threading.Event()

    def get_request(self):
        client, address = super().get_request()
        return self.secure.wrap_socket(client, server_side=True) if self.secure else client, address

    def handle_error(self, request, client_address):
        """Clients hang up on purpose."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, self.path.lstrip("/")
        host.asked.append(path)
        host.times.append(time.monotonic())
        host.headers.append(self.headers)
        fault = host.faults[path].pop(0) if host.faults.get(path) else None
        content = host.files.get(path, host.otherwise)
        if fault == "hang up":
            return
        status, headers = fault if isinstance(fault, tuple) else (200 if content else 404, {})
        content = content if status == 200 else b"no"
        self.send_response(status)
        for name, value in ({"Content-Length": len(content)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(content[: len(content) // 2] if fault in ("stall", "cut") else content)
        if fault == "stall":
            host.stalling.set()
            host.closing.wait(30)

    def log_message(self, *_arguments):
        pass


@contextmanager
def hosting(monkeypatch):
    """Every base address leads here, the era is the invented sets, and retries are quick."""
    host = Host()
    for source in ("pokemon", "magic", "pokemon_pictures", "magic_pictures"):
        monkeypatch.setenv(f"TRETAVOLI_{source.upper()}_URL", f"{host.url}/{source}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(fetching, "PATIENCE", fetching.Patience(5, (0.001, 0.001), 60))
    for game, codes in (("pokemon", invented.POKEMON_CARDS), ("magic", ["AAA"])):
        home = download.HOMES[game]._replace(era={code: f"Set {code}" for code in codes})
        monkeypatch.setitem(download.HOMES, game, home)
    threading.Thread(target=host.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield host
    finally:
        host.closing.set()
        host.shutdown()
        host.server_close()
