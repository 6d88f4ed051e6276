"""A lesson's handout, in a real browser on a laptop's screen."""

import json
import math
import unittest
from typing import Any

from browser import Browser
from program import ProgramTest

AWKWARD = "</script><!-- <img src=x> %1"
LESSON = {"format": 1, "title": AWKWARD, "stops": [
    {"title": "Two blocks", "text": f"**A** [TE] {AWKWARD}", "notes": "only mine", "at": {"tick": 0},
     "scenario": {"format": 2, "ticks": 1, "blocks": [{"pos": [0, 64, 0], "block": "wool[color=red]"},
                                                      {"pos": [2, 64, 0], "block": "wool[color=blue]"}]},
     "highlights": [{"pos": [0, 64, 0], "label": "red"}, {"pos": [2, 64, 0], "label": "blue"}], "panels": []},
    {"title": "It lights", "scenario": "example:furnace-lights", "at": {"tick": 1, "call": "new #2"},
     "panels": ["steps", "rule", "loaded", "postponed", "chunk-map"],
     "question": {"ask": "Where?", "choices": ["Loaded", "Postponed"], "answer": 2}},
    {"title": "It waits", "at": {"tick": 1, "call": "postponed-add #2"}, "beside": "1.2.5", "panels": ["postponed"]}]}
LABELS = """[...document.querySelectorAll('.note')].map((note) => {
    const [x, y] = JSON.parse(note.dataset.anchor);
    const pixel = note.parentElement.querySelector('canvas').getContext('2d').getImageData(2 * x, 2 * y, 1, 1).data;
    const middle = [note.offsetLeft + note.offsetWidth / 2, note.offsetTop + note.offsetHeight / 2];
    return {text: note.textContent, anchor: [x, y], middle, over: pixel[0] > pixel[2] ? 'red' : 'blue'};
})"""


class Handout(ProgramTest):
    def browse(self, lesson: str) -> Browser:
        self.call("lesson", lesson, "-o", "handout.html")
        browser = Browser()
        self.addCleanup(browser.close)
        browser.call("Emulation.setDeviceMetricsOverride", width=1366, height=650, deviceScaleFactor=1, mobile=False)
        browser.open((self.folder / "handout.html").as_uri())
        return browser

    def browse_own(self) -> Browser:
        (self.folder / "a.lesson.json").write_text(json.dumps(LESSON))
        return self.browse("a.lesson.json")

    def texts(self, browser: Browser, selector: str) -> Any:
        return browser.value(f"[...document.querySelectorAll('{selector}')].map((each) => each.innerText)")

    def test_labels_sit_on_their_own_blocks_however_the_scene_is_turned(self) -> None:
        browser = self.browse_own()
        sides = set()
        for _ in range(4):
            labels = browser.value(LABELS)
            self.assertEqual([(label["text"], label["over"]) for label in labels], [("red", "red"), ("blue", "blue")])
            for own, other in labels, labels[::-1]:
                self.assertLess(math.dist(own["middle"], own["anchor"]), math.dist(own["middle"], other["anchor"]))
            sides.add(labels[0]["anchor"][0] < labels[1]["anchor"][0])
            for kind, x in ("mousePressed", 700), ("mouseMoved", 1180), ("mouseReleased", 1180):
                browser.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, x=x, y=120)
        self.assertEqual(sides, {True, False})

    def test_students_step_through_a_stop_with_the_teachers_panels(self) -> None:
        browser = self.browse_own()
        browser.click("#next")
        self.assertEqual([title.split()[0] for title in self.texts(browser, ".card h3")],
                         ["Call", "Rule", "Loaded", "Postponed", "Chunk"])
        browser.click(".choice:not(.right)")
        self.assertIn("Postponed", self.texts(browser, "details")[0])
        browser.press("ArrowRight")
        self.assertEqual(self.texts(browser, ".version"), ["b1.7.3", "1.2.5"])
        self.assertEqual(self.texts(browser, "#progress"), ["1 step before this stop"])
        self.assertNotIn("#2", self.texts(browser, ".card")[0])
        browser.press("ArrowRight")
        self.assertIn("#2", self.texts(browser, ".card")[0])

    def test_words_stay_text_and_nothing_is_fetched(self) -> None:
        browser = self.browse_own()
        self.assertEqual(self.texts(browser, "h1, section:not([hidden]) p"), [AWKWARD, f"A TE {AWKWARD}"])
        browser.click("a.term")
        self.assertIn("chest", self.texts(browser, ".meaning")[0])
        self.assertNotIn("only mine", (self.folder / "handout.html").read_text())
        fetched = {request["request"]["url"] for request in browser.seen("Network.requestWillBeSent")}
        self.assertEqual([url for url in fetched if not url.startswith("data:")],
                         [(self.folder / "handout.html").as_uri()])

    def test_a_lesson_of_the_course_is_small_and_has_its_lists_in_view(self) -> None:
        browser = self.browse("lesson:furnace-leak")
        self.assertLess((self.folder / "handout.html").stat().st_size, 5_000_000)
        for _ in range(browser.value("cards.length")):
            boxes = browser.value("[...document.querySelectorAll('.card, .scene')]"
                                  ".map((each) => each.getBoundingClientRect().toJSON())")
            self.assertGreater(len(boxes), 1)
            for box in boxes:
                self.assertTrue(box["bottom"] <= 650 and box["right"] <= 1366 and box["height"] > 60, box)
            browser.click("#next")
        self.assertEqual(browser.seen("Runtime.exceptionThrown"), [])


unittest.main()
