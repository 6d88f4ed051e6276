"""Runs the tickscope executable, whose path is the first argument, where things go wrong around it."""
import json
import os
import pathlib
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest

PROGRAM = os.path.abspath(sys.argv.pop(1))
EXAMPLES = pathlib.Path(__file__).resolve().parents[2] / "resources/examples"
EXAMPLE = "example:furnace-lights"
NOBODY = 65534

# Each command that writes a file, with the file's name last.
WRITERS = [
    ["export", EXAMPLE, "--force", "-o", "old.json"],
    ["export", EXAMPLE, "--force", "-o", "old.schematic"],
    ["report", EXAMPLE, "--at", "1", "-o", "old.png"],
    ["minimise", EXAMPLE, "--keep", "orphan", "--force", "-o", "small.json"],
    ["lesson", "lesson:light", "--force", "-o", "old.lesson.json"],
]
SAVE_WRITER = ["export", EXAMPLE, "-o", "world"]


def with_room_for_few_bytes(at_the_limit):
    """A write past the limit fails as on a full disk if the signal is ignored, and else kills the process there."""

    def prepare():
        resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.signal(signal.SIGXFSZ, at_the_limit)

    return prepare


class InScratchFolder(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = pathlib.Path(scratch.name)
        self.folder = self.home / "work"
        self.folder.mkdir()

    def run_program(self, *arguments, program=PROGRAM, **options):
        # Mesa's cache would be the first file to meet a limit.
        environment = {"HOME": str(self.home), "LANG": "C.UTF-8", "MESA_SHADER_CACHE_DISABLE": "true"}
        return subprocess.run([program, *arguments], cwd=self.folder, env=environment, capture_output=True, text=True,
                              timeout=300, **options)


class Saving(InScratchFolder):
    def setUp(self):
        super().setUp()
        self.old = {writer[-1]: b"the old file" for writer in WRITERS}
        for name, content in self.old.items():
            (self.folder / name).write_bytes(content)

    def files(self, pattern):
        return {path.name: path.is_file() and path.read_bytes() for path in self.folder.glob(pattern)}

    def assert_each_writer_is_refused(self, cause, **options):
        for writer in [*WRITERS, SAVE_WRITER]:
            with self.subTest(writer[-1]):
                done = self.run_program(*writer, **options)
                self.assertEqual(done.returncode, 2, done.stderr)
                self.assertRegex(done.stderr, f"{writer[-1]}: cannot write it: .*{cause}")
                self.assertEqual(self.files("*"), self.old)

    def test_a_full_disk_leaves_the_old_file_and_nothing_else(self):
        self.assert_each_writer_is_refused("File too large", preexec_fn=with_room_for_few_bytes(signal.SIG_IGN))

    def test_a_read_only_folder_leaves_the_old_file(self):
        # Root may write anywhere, and nobody else need be able to reach the build folder.
        user = {"user": NOBODY, "program": shutil.copy(PROGRAM, self.home)} if os.geteuid() == 0 else {}
        self.home.chmod(0o755)
        for name in self.old:
            (self.folder / name).chmod(0o666)
        self.folder.chmod(0o555)
        self.assert_each_writer_is_refused("Permission denied", **user)

    def test_a_kill_in_mid_write_leaves_the_old_file(self):
        for writer in [*WRITERS, SAVE_WRITER]:
            with self.subTest(writer[-1]):
                drafts = len(self.files(".tickscope-*"))
                done = self.run_program(*writer, preexec_fn=with_room_for_few_bytes(signal.SIG_DFL))
                self.assertEqual(done.returncode, -signal.SIGXFSZ, done.stderr)
                self.assertEqual(len(self.files(".tickscope-*")), drafts + 1, "it was not killed while it wrote")
                self.assertEqual(self.files("[!.]*"), self.old)

    def test_nothing_is_written_into_a_save(self):
        self.run_program(*SAVE_WRITER).check_returncode()
        before = sorted(self.folder.rglob("*"))
        for *command, name in [*WRITERS, SAVE_WRITER, ["search", "example:search-furnace-push", "-o", "hits"],
                               ["report", EXAMPLE, "--window", "--at", "1", "-o", "window.png"],
                               ["lesson", "lesson:light", "-o", "page.html"]]:
            with self.subTest(name):
                done = self.run_program(*command, f"world/{name}")
                self.assertEqual(done.returncode, 2, done.stderr)
                self.assertIn("is an existing save", done.stderr)
        self.assertEqual(sorted(self.folder.rglob("*")), before)


class Running(InScratchFolder):
    def test_the_deepest_recursion_is_the_games_crash_in_every_command(self):
        scenario = json.loads((EXAMPLES / "furnace-piston-overflow.json").read_text())
        (self.folder / "deep.json").write_text(json.dumps({**scenario, "max_depth": 65536}))
        for command, status, says in [
            ("run", 0, "StackOverflowError"),
            ("check", 1, "crash"),
            ("diff --against all", 1, "StackOverflowError"),
            ("diff --against singleplayer --state-only", 0, ""),
            ("diff --against 1.0.0", 1, "StackOverflowError"),
            ("sync", 0, ""),
            ("export --at finding:crash -o out.json", 0, ""),
            ("report --at finding:crash -o out.png", 0, ""),
            ("minimise --keep crash -o small.json", 0, "StackOverflowError"),
        ]:
            with self.subTest(command):
                name, *options = command.split()
                done = self.run_program(name, "deep.json", *options)
                self.assertEqual(done.returncode, status, done.stderr)
                self.assertIn(says, done.stdout)
        # Its indentation comes to 9 GB.
        subprocess.run([PROGRAM, "trace", self.folder / "deep.json"], stdout=subprocess.DEVNULL, check=True)

    def test_a_closed_pipe_is_quiet_also_if_its_signal_is_ignored(self):
        for command in ["trace", EXAMPLE, "--ticks", "100000000"], ["examples"], ["run", EXAMPLE, "--json"]:
            with self.subTest(command[0]):
                reader, writer = os.pipe()
                os.close(reader)
                # Python ignores SIGPIPE, and the child then inherits that.
                done = subprocess.run([PROGRAM, *command], stdout=writer, stderr=subprocess.PIPE, restore_signals=False)
                os.close(writer)
                self.assertEqual((done.returncode, done.stderr), (141, b""))


unittest.main()
