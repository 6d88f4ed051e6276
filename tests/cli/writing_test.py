"""No command loses the user's work, or writes what is not so."""
import gzip
import json
import pathlib
import re
import shutil
import signal
import subprocess
import time
import unittest
import zlib

from program import FAULTS, NO_DISPLAY, PROGRAM, ProgramTest

EXAMPLE = "example:furnace-lights"


def chunks_of(world: pathlib.Path) -> bytes:
    """The NBT of all its chunks, one after another."""
    chunks = b""
    for file in world.glob("region/r.*"):
        data = file.read_bytes()
        starts = (int.from_bytes(data[at:at + 3], "big") * 4096 for at in range(0, 4096, 4))
        chunks += b"".join(zlib.decompressobj().decompress(data[start + 5:]) for start in starts if start)
    return chunks


class Replacing(ProgramTest):
    def test_the_users_work_is_replaced_only_by_force(self) -> None:
        for *command, name in (["export", EXAMPLE, "-o", "a.json"], ["export", EXAMPLE, "-o", "a.schematic"],
                               ["minimise", EXAMPLE, "--keep", "orphan", "-o", "b.json"],
                               ["lesson", "lesson:light", "-o", "a.lesson.json"]):
            with self.subTest(name):
                (self.folder / name).write_text("mine")
                self.assertIn("--force", self.call(*command, name, status=2).stderr)
                self.assertEqual((self.folder / name).read_text(), "mine")
                self.call(*command, name, "--force")
                self.assertNotEqual((self.folder / name).read_bytes(), b"mine")

    def test_a_report_is_written_again_but_not_over_a_scenario(self) -> None:
        for _ in range(2):
            self.call("report", EXAMPLE, "--at", 1, "-o", "r.md")
        self.call("export", EXAMPLE, "-o", "a.json")
        before = self.files()
        self.call("report", EXAMPLE, "--at", 1, "-o", "a.json", status=2)
        self.assertEqual(self.files(), before)

    def test_no_file_of_a_world_is_written_however_it_is_laid_out(self) -> None:
        self.call("export", EXAMPLE, "--game", "1.2.5", "-o", "whole")
        for name in ("bare", "linked"):
            shutil.copytree(self.folder / "whole", self.folder / name)
        (self.folder / "bare/level.dat").unlink()
        (self.folder / "linked/region").rename(self.folder / "elsewhere")
        (self.folder / "linked/region").symlink_to(self.folder / "elsewhere")
        (self.folder / "alias.schematic").symlink_to(self.folder / "whole/region/r.0.0.mca")
        (self.folder / "door").symlink_to(self.folder / "whole/region")
        before = self.files()
        for output in ("bare/region/r.0.0.mca", "bare/new.schematic", "linked/region/r.0.0.mca",
                       "linked/region/new.schematic", "elsewhere/r.0.0.mca", "alias.schematic", "door/new.schematic",
                       "door/../level.dat"):
            with self.subTest(output):
                self.call("export", EXAMPLE, "--format", "schematic", "--force", "-o", output, status=2)
        self.assertEqual(self.files(), before)

    def test_a_really_full_disk_leaves_the_old_file(self) -> None:
        (self.folder / "disk").mkdir()
        self.call("export", EXAMPLE, "-o", "whole")
        mount = "mount -t tmpfs -o size=64k none disk && cd disk"

        def in_own_mounts(script: str) -> subprocess.CompletedProcess[str]:
            return subprocess.run(["unshare", "-rm", "sh", "-c", script], cwd=self.folder, capture_output=True,
                                  text=True, check=False)

        if in_own_mounts(mount).returncode != 0:
            self.skipTest("this user may not mount a small disk")
        done = in_own_mounts(f"""{mount} && echo mine >a.json; cat /dev/zero >filler 2>/dev/null
            for name in a.json world; do '{PROGRAM}' export {EXAMPLE} --force -o $name; echo $?; done
            '{PROGRAM}' repair ../whole -o mended; echo $?
            ls -A; cat a.json""")
        self.assertEqual(done.stdout.split(), ["2", "2", "2", "a.json", "filler", "mine"])
        self.assertEqual(done.stderr.count("No space left on device"), 3)

    def test_search_hits_only_accumulate(self) -> None:
        search = ["search", "example:search-furnace-push", "-o", "hits", "--json"]
        whole = json.loads(self.call(*search).stdout)["hits"]
        self.assertGreater(whole, 0)
        before = set(self.files())
        with subprocess.Popen([PROGRAM, *search], cwd=self.folder, stdout=subprocess.DEVNULL) as again:
            time.sleep(0.2)
            again.send_signal(signal.SIGINT)
        self.assertGreaterEqual(set(self.files()), before)
        self.assertEqual(json.loads(self.call("hits", "hits", "--json").stdout)["hits"], whole)


class Exporting(ProgramTest):
    def test_the_rest_of_the_tick_is_kept(self) -> None:
        self.call("export", "example:piston-push", "--at", "1:player", "-o", "m.json")
        self.assertEqual(self.call("trace", "m.json").stdout.partition("tick 1\n")[2],
                         self.call("trace", "example:piston-push").stdout.partition("tick 1\n")[2])

    def test_the_same_packets_follow(self) -> None:
        self.call("export", FAULTS / "sync-export.json", "--at", 3, "-o", "s.json")
        packets = self.call("sync", "s.json").stdout
        self.assertIn("DELTA", packets)
        self.assertEqual(packets, self.call("sync", FAULTS / "sync-export.json").stdout)

    def test_tes_are_written_as_the_target_version_reads_them(self) -> None:
        self.call("export", FAULTS / "from-1.8.schematic", "--game", "b1.7.3", "-o", "W")
        chunks = chunks_of(self.folder / "W")
        self.assertIn(b"Text1\0\x0bHello there", chunks)
        self.assertIn(b"\2\0\2id", chunks)
        self.assertNotIn(b"minecraft:", chunks)

    def test_wherever_a_player_spawns_there_is_ground(self) -> None:
        self.call("export", EXAMPLE, "-o", "W")
        level = gzip.decompress((self.folder / "W/level.dat").read_bytes())
        x, y, z = (int.from_bytes(level.partition(b"Spawn" + axis)[2][:4], "big", signed=True)
                   for axis in (b"X", b"Y", b"Z"))
        for dx, dz in (0, 0), (-10, -10), (10, -10), (-10, 10), (10, 10):
            ground = self.call("info", "W", f"--cell={x + dx},{y - 1},{z + dz}").stdout
            self.assertRegex(ground, r"block +1:0")

    def test_every_output_tells_of_an_unmodelled_step(self) -> None:
        name = self.scenario("mod.json", ticks=2, blocks=[
            {"pos": [0, 64, 0], "block": "chest", "te": {"id": "Foreign", "Name": "Quarry"}}])
        for command in ("run", "trace", "sync", "export --at 1 -o a.json", "export --at 1 -o a.schematic",
                        "report --at 1 -o r.png", "report --at 1 -o r.md", "report --at 1 -o r.html"):
            with self.subTest(command):
                verb, *options = command.split()
                done = self.call(verb, name, *options)
                self.assertIn("1 unmodelled step", done.stdout + done.stderr)
        for file in ("a.json", "r.md", "r.html"):
            self.assertIn("unmodelled", (self.folder / file).read_text(), file)

    def test_a_report_without_opengl_is_refused(self) -> None:
        done = self.call("report", EXAMPLE, "--at", 1, "-o", "r.png", status=2,
                         __EGL_VENDOR_LIBRARY_FILENAMES=str(self.folder / "none.json"))
        self.assertRegex(done.stderr, "OpenGL")
        self.assertEqual(self.files(), {})


class Stopping(ProgramTest):
    def test_every_command_stops_on_a_signal_and_leaves_no_file(self) -> None:
        clock = self.scenario("long.json", ticks=100_000_000, blocks=[
            {"from": [0, 0, 0], "to": [63, 3, 63], "block": "furnace"}])
        before = self.files()
        for command in ("run", "trace", "check", "sync", "diff --against all", "export --at 100000000 -o a.json",
                        "report --at 1 --to 2000 --all-steps -o a.gif", "minimise --keep orphan -o a.json"):
            for number in signal.SIGINT, signal.SIGTERM:
                verb, *options = command.split()
                with self.subTest(command, signal=number), subprocess.Popen(
                        [PROGRAM, verb, clock, *options], cwd=self.folder, env=NO_DISPLAY, stdout=subprocess.DEVNULL,
                        stderr=subprocess.DEVNULL) as process:
                    self.addCleanup(process.kill)
                    # The second thread is the one that waits for signals.
                    while len(list(pathlib.Path(f"/proc/{process.pid}/task").iterdir())) < 2:
                        time.sleep(0.01)
                    time.sleep(1.5 if verb == "report" else 0.1)
                    process.send_signal(number)
                    self.assertEqual(process.wait(), 128 + number)
                    self.assertEqual(self.files(), before)

    def test_streams_that_cannot_be_written_are_survived(self) -> None:
        for redirection, status in ((">/dev/full 2>&1", 2), (">/dev/null 2>/dev/full", 0), (">/dev/null 2>&-", 0)):
            for command in (f"trace {EXAMPLE}", f"trace '{FAULTS}/from-1.8.schematic'"):
                done = subprocess.run(f"'{PROGRAM}' {command} {redirection}", shell=True, check=False)
                self.assertEqual(done.returncode, status, (command, redirection))


class Text(ProgramTest):
    def test_no_control_character_reaches_the_terminal(self) -> None:
        bad_key = self.scenario("bad.json", **{"\x1b[31mkey": 1})
        commands: list[tuple[list[object], int]] = [
            *(([verb, FAULTS / "escapes.json"], 0) for verb in ("sync", "trace", "run")),
            (["check", FAULTS / "escapes.json"], 1), (["check", FAULTS / "escapes.json", "--json"], 1),
            (["run", bad_key], 2), (["run", "\x1b[31m.json"], 2)]
        for arguments, status in commands:
            done = self.call(*arguments, status=status)
            self.assertNotRegex(done.stdout + done.stderr, "[\0-\x09\x0b-\x1f\x7f-\x9f\u202e]", arguments)

    def test_markdown_makes_no_link_or_emoji_of_a_title(self) -> None:
        name = self.scenario("a.json", title=":100: GH-12 #7 @kim https://example.org www.example.org")
        self.call("report", name, "--at", 0, "-o", "r.md")
        prose = re.sub(r"(?s)(`+).*?\1", "", (self.folder / "r.md").read_text())
        for live in (":100:", "GH-12", " #7", " @kim", "https://example", "www.example"):
            self.assertNotIn(live, prose)


unittest.main()
