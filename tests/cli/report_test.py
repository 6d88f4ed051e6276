"""Makes every form of report with no display, and reads each as its reader would. The first argument is tickscope."""
import json
import os
import pathlib
import re
import struct
import subprocess
import sys
import tempfile
import unittest
import zipfile

sys.dont_write_bytecode = True
from browser import Browser

PROGRAM = sys.argv.pop(1)
NO_DISPLAY = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}
FURNACE = "example:furnace-lights"
AWKWARD = "<script>alert(1)</script> a|b `c` печь"
PRIVATE = {
    "format": 1, "title": AWKWARD, "description": "Amy keeps it in /home/amelia/saves/leak.json", "ticks": 2,
    "sync": {"tardises": [{"name": "Idris"}], "players": [{"name": "Amy", "pos": [0, 64, 0]}]},
    "blocks": [{"pos": [0, 63, 0], "block": "stone"},
               {"pos": [0, 64, 0], "block": "standing_sign",
                "te": {"id": "Sign", "Text1": "</script>|```", "Text2": "Amy 炉"}}],
    "actions": [{"tick": 1, "do": "look-up", "player": "Amy", "tardis": "Idris"}],
    "bookmarks": [{"name": "/home/amelia", "at": {"tick": 1}}]}


def run(*arguments):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, env=NO_DISPLAY, timeout=300)


def pdf_text(path):
    return " ".join(subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True).split())


class Reports(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.private = self.folder / "private.json"
        self.private.write_text(json.dumps(PRIVATE))

    def report(self, source, name, *options):
        done = run("report", source, "-o", self.folder / name, *options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return self.folder / name

    def browse(self, page):
        browser = Browser()
        self.addCleanup(browser.close)
        browser.open(page.as_uri())
        return browser

    def assert_holds(self, text, *pieces):
        for piece in pieces:
            self.assertIn(piece, text)

    def assert_tells_nothing_private(self, text):
        self.assertNotRegex(text, rf"\bAmy\b|amelia|/home/|{re.escape(str(self.folder))}")

    def test_every_command_takes_the_picture(self):
        picture = self.report(FURNACE, "leak.png", "--at", "finding:orphan", "--game", "1.1")
        self.assertEqual(struct.unpack(">I", picture.read_bytes()[16:20]), (1600,))
        for command in (["trace"], ["run", "--json"], ["check", "--json"], ["diff", "--against", "b1.7.3"], ["sync", "--protocol", "delta"]):
            ours, theirs = run(*command, picture), run(*command, FURNACE, "--game", "1.1")
            self.assertEqual((ours.returncode, ours.stdout), (theirs.returncode, theirs.stdout), command)
        self.assertEqual(run("export", picture, "--at", 1, "-o", self.folder / "a.json").returncode, 0)
        self.report(picture, "again.png", "--at", 0, "--to", 1)

    def test_a_picture_without_its_scenario_is_explained(self):
        done = run("trace", self.report(FURNACE, "bare.png", "--at", 1, "--no-scenario"))
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assert_holds(done.stderr, "bare.png", "carries no scenario")

    def test_markdown_has_all_that_an_issue_needs(self):
        text = self.report(FURNACE, "a.md", "--at", "finding:orphan", "--note", "#2=The spare").read_text()
        self.assertEqual(re.findall(r"^### (\w+)", text, re.M), ["Expected", "Actual", "Symptom", "Versions", "Steps", "The"])
        self.assert_holds(text, "slows the server", "| b1.8.1 | Affected: 4 × orphan, from tick 1 |",
                          "at 0,64,0, with 8 × cobblestone as input, 2 × coal as fuel.", "**Note on `#2`:** The spare",
                          "| `#2` | furnace | 0,64,0 | orphaned | done |", "\n    map-put 0,64,0 #1\n", "Simulated by")
        (self.folder / "pasted.json").write_text(re.search(r"```json\n(.*)\n```", text, re.S)[1])
        self.assertEqual(run("trace", self.folder / "pasted.json").stdout, run("trace", FURNACE).stdout)

    def test_versions_that_are_not_affected_say_so(self):
        text = self.report("example:zero-tick-sticky-push", "a.md", "--at", 2).read_text()
        self.assertGreater(len(set(re.findall(r"^\| (?:b?1\.[.\d]+) \| (\w+)", text, re.M))), 1, text)

    def test_the_zip_replays_and_keeps_nothing_private(self):
        with zipfile.ZipFile(self.report(self.private, "a.zip", "--at", 1, "--note", "0,64,0=Amy's /home/amelia")) as archive:
            self.assertEqual(archive.namelist(), ["report.md", "report.png", "scenario.json", "trace.txt"])
            archive.extractall(self.folder)
        trace, text = (self.folder / "trace.txt").read_text(), (self.folder / "report.md").read_text()
        for name in ("report.png", "scenario.json"):
            self.assertEqual(run("trace", self.folder / name).stdout, trace)
        self.assert_holds(text, "](report.png)", r"\<script\>alert(1)\</script\> a\|b &#x60;c&#x60; печь", "Player1 炉")
        self.assertEqual(run("export", self.folder / "report.png", "--at", 0, "-o", self.folder / "out.json").returncode, 0)
        self.assert_tells_nothing_private(
            trace + text + (self.folder / "scenario.json").read_text() + (self.folder / "out.json").read_text())

    def test_a_zip_of_a_long_run_stays_small_and_says_what_it_cut(self):
        done = run("report", FURNACE, "--ticks", 100_000_000, "--at", 1, "-o", self.folder / "a.zip")
        self.assertEqual(done.returncode, 0)
        self.assertIn("cut short", done.stderr)
        self.assertLess((self.folder / "a.zip").stat().st_size, 25_000_000)

    def test_a_scenario_cannot_close_its_markdown_fence(self):
        text = self.report(self.private, "a.md", "--at", 1).read_text()
        self.assertIn("```", json.loads(re.search(r"^(`{4,})json\n(.*)\n\1$", text, re.S | re.M)[2])["blocks"][1]["te"]["Text1"])
        self.assert_tells_nothing_private(text)

    def test_the_pdf_holds_the_account_and_the_lists_as_text(self):
        text = pdf_text(self.report(FURNACE, "a.pdf", "--at", 2, "--against", "b1.8.1", "--expected", "One TE"))
        self.assert_holds(text, "Expected One TE", "Affected: 4 × orphan", "In b1.8.1", "Loaded TEs 5", "Simulated by")
        text = pdf_text(self.report(self.private, "b.pdf", "--at", 1))
        self.assert_holds(text, AWKWARD, "Player1 looks Idris up")
        self.assert_tells_nothing_private(text)

    def test_every_form_names_the_version_of_tickscope(self):
        made_with = "Made with Tickscope " + run("--version").stdout.split()[1]
        for name in ("a.md", "a.html"):
            self.assertIn(made_with, self.report(FURNACE, name, "--at", 2).read_text())
        self.assertIn(made_with, pdf_text(self.report(FURNACE, "a.pdf", "--at", 2)))

    def test_a_finding_of_the_other_version_is_reported_there_and_its_words_return(self):
        picture = self.report("example:torch-dupe", "a.png", "--game", "1.2.5", "--against", "b1.7.3", "--at", "finding:dupe",
                              "--actual", "Two torches", "--note", "1.2.5:0,64,0=Fine here", "--panels", "view,entities")
        text = self.report(picture, "a.md", "--at", "finding:dupe", "--against", "1.2.5").read_text()
        self.assert_holds(text, "Start a Minecraft b1.7.3 server", "Two torches")
        self.assertLess(text.index("### Expected, as in 1.2.5"), text.index("Fine here"))
        self.assertNotIn("Call stack", text)

    def test_a_gif_loops_at_900_pixels(self):
        data = self.report(FURNACE, "a.gif", "--at", 2).read_bytes()
        self.assertEqual((data[:6], struct.unpack("<H", data[6:8]), data[-1:]), (b"GIF89a", (900,), b";"))
        self.assertIn(b"NETSCAPE2.0", data)

    def test_the_page_steps_with_buttons_and_keys_and_loads_nothing(self):
        page = self.report(FURNACE, "a.html", "--at", "1:add-postponed", "--to", "finding:orphan")
        browser = self.browse(page)
        for act, target, count in ((browser.press, "ArrowLeft", 1), (browser.click, "#next", 2), (browser.press, "ArrowRight", 3),
                                   (browser.click, "#back", 2), (browser.press, "End", 9), (browser.press, "ArrowRight", 9)):
            act(target)
            self.assertEqual(browser.value("document.getElementById('count').innerText"), f"{count} of 9")
        shown = browser.value("document.querySelector('main').innerText")
        self.assert_holds(shown, "#1 replaces #2 in the chunk map", "#2 left the map", "b1.7.3", "Add postponed")
        self.assertEqual(shown.count("Call stack"), 1)
        self.assertGreater(browser.value("document.querySelector('section:not([hidden]) .scene').offsetHeight"), 300)
        fetched = {request["request"]["url"] for request in browser.seen("Network.requestWillBeSent")}
        self.assertEqual({url for url in fetched if not url.startswith("data:image/")}, {page.as_uri()})
        self.assertGreater(len(fetched), 1)
        self.assertEqual(browser.seen("Runtime.exceptionThrown"), [])

    def test_texts_stay_text_on_the_page(self):
        page = self.report(self.private, "a.html", "--at", 1, "--note", f'0,64,0="><img>{AWKWARD}')
        self.assert_tells_nothing_private(re.sub(r"base64,[^)]*", "", page.read_text()))
        browser = self.browse(page)
        self.assertEqual(browser.value("[document.title, document.querySelector('h1').innerText]"), [AWKWARD, AWKWARD])
        self.assertIn(AWKWARD, browser.value("document.querySelector('.scene').ariaLabel"))
        self.assertEqual(browser.value("document.querySelectorAll('script, img').length"), 1)

    def test_a_note_with_nothing_to_be_pinned_to_is_not_lost_in_silence(self):
        done = run("report", FURNACE, "--at", 1, "--note", "#9=y", "-o", self.folder / "a.png")
        self.assertEqual(done.returncode, 0)
        self.assertIn("#9", done.stderr)

    def test_options_that_cannot_be_met_write_nothing(self):
        for name, options, cause in (("a.html", ["--against", "1.1"], "--against"), ("a.gif", ["--speed", "9"], "--speed"),
                                     ("a.png", ["--panels", "veiw"], "view"), ("a.png", ["--fault-in", "1.1"], "--against"),
                                     ("a.png", ["--against", "1.1", "--note", "1.2.5:#1=x"], "b1.7.3 and 1.1"),
                                     ("a.png", ["--to", 0], "lies before"),
                                     ("a.png", ["--against", "b9"], "b9"), ("a.png", ["--note", "x=y"], "--note"),
                                     ("a.md", ["--window"], "PNG")):
            done = run("report", FURNACE, "--at", 1, "-o", self.folder / name, *options)
            self.assertEqual((done.returncode, done.stderr.count("\n")), (2, 1), options)
            self.assertIn(cause, done.stderr)
            self.assertFalse((self.folder / name).exists())


if __name__ == "__main__":
    unittest.main()
