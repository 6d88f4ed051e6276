"""Runs the Windows zip, whose path is the first argument, and the installer beside it under Wine. It needs a display.

The screenshots are kept in build/windows-screenshots, to be looked at.
"""
import json
import os
import pathlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
import unittest
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

PACKAGE = pathlib.Path(sys.argv.pop(1)).resolve()
HERE = pathlib.Path(__file__).resolve().parent
CONFORMANCE = HERE.parent / "conformance"
SCREENSHOTS = PACKAGE.parent / "windows-screenshots"
SCRATCH = pathlib.Path(tempfile.mkdtemp(prefix="tickscope-wine-"))
PROGRAMS = SCRATCH / "Progrämme" / PACKAGE.stem
USER = SCRATCH / "prefix/drive_c/users" / os.environ.get("USER", "root")
# Wine is kept from offering to download Mono and Gecko, and from adding to the desktop's menus.
WINE = os.environ | {"WINEPREFIX": str(SCRATCH / "prefix"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8", "USER": USER.name,
                     "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe="}
WORLD = "Мой мир 世界"


def setUpModule() -> None:
    with zipfile.ZipFile(PACKAGE) as package:
        package.extractall(PROGRAMS.parent)
    SCREENSHOTS.mkdir(exist_ok=True)
    (SCRATCH / "prefix").mkdir()
    quietly("wineserver", "--persistent")
    quietly("wineboot", "--init")


def tearDownModule() -> None:
    quietly("wineserver", "--kill")
    shutil.rmtree(SCRATCH, ignore_errors=True)


def quietly(*command: object) -> None:
    """For what leaves Wine's own programs running, which would hold a pipe open."""
    subprocess.run([*map(str, command)], env=WINE, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def wine(*arguments: object, folder: pathlib.Path = SCRATCH, **variables: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["wine", *map(str, arguments)], env=WINE | variables, cwd=folder, capture_output=True,
                          check=False, timeout=600)


def output_of(*command: object) -> str:
    done = subprocess.run([*map(str, command)], env=WINE, capture_output=True, text=True, check=False)
    return done.stdout.strip()


def colours_in(picture: pathlib.Path, crop: str) -> int:
    return int(output_of("convert", picture, "-crop", crop, "-format", "%k", "info:"))


def comes_true(holds: Callable[[], object]) -> bool:
    deadline = time.monotonic() + 120
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.5)
    return True


@contextmanager
def held_open(file: pathlib.Path) -> Iterator[None]:
    program = SCRATCH / "hold_open.exe"
    subprocess.run(["x86_64-w64-mingw32-gcc-posix", "-municode", HERE / "hold_open.c", "-o", program], check=True)
    with subprocess.Popen(["wine", program, file], env=WINE, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout is not None and holder.stdout.readline().strip() == b"held"
        yield
        assert holder.poll() is None


class WineTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = pathlib.Path(tempfile.mkdtemp(dir=SCRATCH))

    def call(self, *arguments: object, status: int = 0, **variables: str) -> str:
        done = wine(PROGRAMS / "tickscope-cli.exe", *arguments, folder=self.folder, **variables)
        self.assertEqual(done.returncode, status, done.stderr.decode())
        return (done.stdout if status < 2 else done.stderr).decode()


class Conformance(WineTest):
    def test_every_recording_is_printed_byte_for_byte(self) -> None:
        for archive in CONFORMANCE.glob("*.tar.xz"):
            with tarfile.open(archive) as members:
                members.extractall(self.folder)
        recordings = sorted(path for folder in (CONFORMANCE, self.folder) for path in folder.rglob("*")
                            if path.suffix in (".trace", ".client"))

        def differs(recording: pathlib.Path) -> bool:
            name, version = recording.stem.split(".", 1)
            done = wine(PROGRAMS / "tickscope-cli.exe", "trace", f"{name}.json", "--game", version,
                        *(["--client"] if recording.suffix == ".client" else []), folder=recording.parent)
            return done.stdout != recording.read_bytes()

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            wrong = [recording.name for recording, bad in zip(recordings, pool.map(differs, recordings)) if bad]
        print(f"{len(recordings) - len(wrong)} of {len(recordings)} traces match", file=sys.stderr)
        self.assertGreater(len(recordings), 2000)
        self.assertEqual(wrong, [])


class CommandLine(WineTest):
    def test_a_report_has_its_3d_picture_and_replays(self) -> None:
        self.call("report", "example:furnace-lights", "--at", "finding:orphan", "-o", "отчёт.png")
        shutil.copy(self.folder / "отчёт.png", SCREENSHOTS / "report.png")
        # A view with no blocks has only the few shades of its sky and grid there.
        self.assertGreater(colours_in(SCREENSHOTS / "report.png", "300x300+380+480"), 1000)
        self.assertEqual(self.call("trace", "отчёт.png"), self.call("trace", "example:furnace-lights"))
        for form in ("pdf", "gif", "html", "zip"):
            self.call("report", "example:furnace-lights", "--at", "1", "-o", f"report.{form}")
        self.assertIn("data:image/jpeg;base64,/9j/", (self.folder / "report.html").read_text())

    def test_a_world_may_have_any_name_and_be_held_open_by_the_game(self) -> None:
        (self.folder / WORLD).mkdir()
        self.call("export", "example:piston-push", "-o", WORLD)
        described = self.call("info", WORLD, "--json")
        self.assertIn(WORLD, described)
        self.call("export", WORLD, "-o", "free.json")
        with held_open(min((self.folder / WORLD / "region").iterdir())):
            self.call("export", WORLD, "-o", "held.json")
            self.assertIn("piston", (self.folder / "held.json").read_text())
            self.assertEqual((self.folder / "held.json").read_bytes(), (self.folder / "free.json").read_bytes())
            self.assertEqual(self.call("info", WORLD, "--json"), described)
        self.assertIn(f"{WORLD} is an existing save".upper(),
                      self.call("export", "example:piston-push", "-o", f"{WORLD.upper()}\\x.json", status=2).upper())

    def test_a_file_is_replaced_whole_or_not_at_all(self) -> None:
        self.call("export", "example:piston-push", "-o", "é.json")
        first = (self.folder / "é.json").read_bytes()
        self.assertNotIn(b"\r", first)
        self.assertIn("é.json", self.call("export", "example:furnace-lights", "-o", "é.json", status=2))
        self.assertEqual((self.folder / "é.json").read_bytes(), first)
        self.call("export", "example:furnace-lights", "-o", "é.json", "--force")
        self.assertIn("furnace", (self.folder / "é.json").read_text())
        self.assertEqual([path.name for path in self.folder.iterdir()], ["é.json"])

    def test_the_deepest_run_has_stack_enough(self) -> None:
        source = json.loads((CONFORMANCE.parent.parent / "resources/examples/furnace-piston-overflow.json").read_text())
        (self.folder / "deep.json").write_text(json.dumps(source | {"max_depth": 65536}))
        self.assertIn("StackOverflowError", self.call("run", "deep.json"))


class Window(WineTest):
    def setUp(self) -> None:
        super().setUp()
        # Another test's recent files would be further stops for Tab.
        wine("reg", "delete", r"HKCU\Software\tickscope", "/f")

    @contextmanager
    def window(self, title: str, *arguments: str, **variables: str) -> Iterator[None]:
        with subprocess.Popen(["wine", PROGRAMS / "tickscope.exe", *arguments], env=WINE | variables,
                              cwd=self.folder) as program:
            try:
                self.await_title(title)
                yield
                self.press("ctrl+q")
                self.assertEqual(program.wait(timeout=120), 0)
            finally:
                program.kill()

    def await_title(self, title: str) -> None:
        search = ("xdotool", "search", "--onlyvisible", "--name", title)
        self.assertTrue(comes_true(lambda: output_of(*search)), title)
        output_of(*search, "windowfocus", "--sync")
        time.sleep(2)

    def press(self, *keys: str) -> None:
        output_of("xdotool", "key", "--delay", "300", *keys)

    def screenshot(self, name: str) -> pathlib.Path:
        output_of("import", "-window", "root", SCREENSHOTS / name)
        return SCREENSHOTS / name

    def step_and_save(self, name: str) -> None:
        self.press("n", "p", "ctrl+s")
        self.assertTrue(comes_true(lambda: "cursor" in (self.folder / name).read_text()))
        self.assertEqual(json.loads((self.folder / name).read_text())["cursor"]["tick"], 1)

    def write_scenario(self, name: str) -> None:
        blocks = [{"from": [0, 63, 0], "to": [4, 63, 4], "block": "cobblestone"},
                  {"pos": [2, 64, 2], "block": "furnace"}]
        (self.folder / name).write_text(json.dumps({"format": 2, "title": "Печь", "ticks": 2, "blocks": blocks}))

    def test_keys_step_and_save_and_the_blocks_show(self) -> None:
        self.write_scenario("печь.json")
        with self.window("Tickscope", "печь.json"):
            self.step_and_save("печь.json")
            self.assertTrue(comes_true(lambda: colours_in(self.screenshot("window.png"), "300x200+810+330") > 1000))

    def test_all_but_the_blocks_works_without_opengl_3(self) -> None:
        self.write_scenario("a.json")
        old_driver = {"MESA_GL_VERSION_OVERRIDE": "2.1"}
        with self.window("Tickscope", "a.json", **old_driver):
            self.step_and_save("a.json")
            self.screenshot("no-opengl.png")
        self.assertIn("needs OpenGL 3.3",
                      self.call("report", "a.json", "--at", "1", "-o", "a.png", status=2, **old_driver))

    def test_the_welcome_page_offers_a_launchers_world(self) -> None:
        saves = USER / "AppData/Roaming/PrismLauncher/instances/Beta/.minecraft/saves"
        saves.mkdir(parents=True)
        self.call("export", "example:piston-push", "-o", saves / WORLD)
        with self.window("Welcome"):
            self.press("Tab", "Tab", "Tab", "Right", "Right")
            self.screenshot("welcome.png")
            self.press("Tab", "Return")
            self.await_title(WORLD)
            self.screenshot("world.png")


class Packages(WineTest):
    def test_only_the_command_line_has_a_console_and_both_have_their_resources(self) -> None:
        for name, subsystem in (("tickscope.exe", "Windows GUI"), ("tickscope-cli.exe", "Windows CUI")):
            self.assertIn(subsystem, output_of("x86_64-w64-mingw32-objdump", "-p", PROGRAMS / name))
            resources = output_of("x86_64-w64-mingw32-windres", PROGRAMS / name)
            for kind in ("ICON", "VERSIONINFO"):
                self.assertIn(kind, resources)
        for name in ("docs/window.md", "NOTICES.txt", "notices/qt6-base.txt", "notices/licences/LGPL-3.txt"):
            self.assertGreater((PROGRAMS / name).stat().st_size, 500)

    def test_the_installer_associates_files_and_its_uninstaller_spares_the_users_own(self) -> None:
        def opener_of_schematics() -> str:
            return wine("reg", "query", r"HKCU\Software\Classes\.schematic", "/ve").stdout.decode()

        quietly("wine", PACKAGE.with_name(f"{PACKAGE.stem}-setup.exe"), "/S")
        installed = USER / "AppData/Local/Programs/Tickscope"
        self.assertIn(b"tickscope", wine(installed / "tickscope-cli.exe", "--version").stdout)
        self.assertIn("Tickscope.File", opener_of_schematics())
        (installed / "docs/mine.json").write_text("{}")
        quietly("wine", installed / "uninstall.exe", "/S")
        self.assertTrue(comes_true(lambda: "Tickscope.File" not in opener_of_schematics()))
        self.assertEqual([path.name for path in installed.rglob("*") if path.is_file()], ["mine.json"])


unittest.main(verbosity=2)
