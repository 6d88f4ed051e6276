"""Holds the README and docs/ against the tickscope executable, whose path is the first argument."""
import os
import pathlib
import re
import shlex
import subprocess
import sys
import tempfile
import unittest

PROGRAM = pathlib.Path(sys.argv.pop(1))
ROOT = pathlib.Path(__file__).resolve().parents[2]
PAGES = {page: page.read_text() for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]}
NO_DISPLAY = {key: value for key, value in os.environ.items()
              if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)


def run(arguments, folder=None):
    return subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, env=NO_DISPLAY, cwd=folder, timeout=600)


def write_readers_files(folder):
    """What the manual supposes a reader to have. The folder also stands for the home folder."""
    (folder / "furnace.json").write_text('{"format": 1, "blocks": [{"pos": [12, 64, -30], "block": "furnace"}]}')
    (folder / ".minecraft/saves").mkdir(parents=True)
    for save in ("World", ".minecraft/saves/World"):
        run(["export", "furnace.json", "-o", save], folder).check_returncode()


def commands_on(text):
    """The arguments of each command shown, in a block or in a sentence, unless it has a PLACEHOLDER."""
    for block, span in re.findall(r"^```\w*\n(.*?)^```|`([^`]+)`", text, re.MULTILINE | re.DOTALL):
        for line in (block or span.replace("\n", " ")).replace("\\\n", " ").splitlines():
            if shown := re.match(r"(?:\$ )?(?:build/release/)?tickscope (.+)", line):
                words = shlex.split(re.split(r" [|>] ", shown[1])[0], comments=True)
                if (block or len(words) > 1) and not any(re.search(r"^\[|\b[A-Z]{3,}\b|\.\.\.", word) for word in words):
                    yield [word.removeprefix("~/") for word in words]


def anchors_of(text):
    headings = re.findall(r"^#+ (.+)", FENCE.sub("", text), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    def test_the_commands_shown_work(self):
        self.assertGreater(len(list(commands_on(PAGES[ROOT / "README.md"]))), 2)
        for page, text in PAGES.items():
            with tempfile.TemporaryDirectory() as folder:
                write_readers_files(pathlib.Path(folder))
                for arguments in commands_on(text):
                    with self.subTest(page=page.name, command=shlex.join(arguments)):
                        done = run(arguments, folder)
                        # The window's form gets as far as reading its file.
                        self.assertTrue(done.returncode in (0, 1) or "there is no display" in done.stderr, done.stderr)

    def test_links_lead_somewhere(self):
        for page, text in PAGES.items():
            prose = re.sub(r"`[^`]+`", "", FENCE.sub("", text))
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    target = (page.parent / path).resolve() if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(PAGES[target]))

    def test_the_contents_list_every_page(self):
        """As table rows, from which the window's manual makes its side bar."""
        contents = ROOT / "docs/README.md"
        self.assertIn("(docs/README.md)", PAGES[ROOT / "README.md"])
        listed = re.findall(r"^\| \[.+?\]\(([\w-]+\.md)\) \|", PAGES[contents], re.MULTILINE)
        self.assertCountEqual(listed, [page.name for page in ROOT.glob("docs/*.md") if page != contents])

    def test_the_examples_named_exist(self):
        listed = set(run(["examples"]).stdout.replace("example:", "").split())
        named = {name for text in PAGES.values() for name in re.findall(r"example:([a-z][a-z0-9-]+)", text)}
        self.assertTrue(named)
        self.assertEqual(named - listed, set())


unittest.main()
