"""The tickscope executable, whose path is the test's first argument, run in a scratch folder with no display."""
import json
import os
import pathlib
import subprocess
import sys
import tempfile
import unittest
from typing import Any

PROGRAM = os.path.abspath(sys.argv.pop(1))
FAULTS = pathlib.Path(__file__).resolve().parent.parent / "faults"
NO_DISPLAY = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def call(self, *arguments: object, status: int = 0, **environment: str) -> subprocess.CompletedProcess[str]:
        done = subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, check=False,
                              env=NO_DISPLAY | environment, cwd=self.folder, timeout=600)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def scenario(self, name: str, **keys: Any) -> str:
        (self.folder / name).write_text(json.dumps({"format": 2, **keys}))
        return name

    def files(self) -> dict[pathlib.Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}
