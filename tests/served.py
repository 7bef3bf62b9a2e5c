"""Pyodide on 127.0.0.1, laid out as its public distribution is."""

import hashlib
import json
import mimetypes
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

MODULES = Path(__file__).parent.parent / "node_modules"
RUNTIME, WHEELS = MODULES / "pyodide", MODULES / ".wheels"


def is_installed():
    return RUNTIME.is_dir() and any(WHEELS.glob("numpy-*.whl"))


def distribution(*more_wheels):
    """Each file by name. The lock file lists the wheels at hand in place of its own builds."""
    files = {path.name: path for path in RUNTIME.iterdir()}
    lock = json.loads(files["pyodide-lock.json"].read_text("utf-8"))
    for wheel in (*WHEELS.glob("*.whl"), *more_wheels):
        entry = lock["packages"][wheel.name.split("-")[0].replace("_", "-")]
        entry |= {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
        files[wheel.name] = wheel
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.rpartition("/")[2]
        self.server.asked.append(self.path)
        found = self.server.files.get(name)
        content = found.read_bytes() if isinstance(found, Path) else found or b""
        self.send_response(200 if found else 404)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/zip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def serving(files):
    """The server has its `address`, its `files`, which may be changed, and what it was `asked`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked = files, []
        server.address = f"http://127.0.0.1:{server.server_port}/pyodide/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
