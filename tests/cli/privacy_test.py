"""What leaves the machine holds only what the user saw or the run needs."""
import gzip
import unittest
import zipfile

from program import FAULTS, ProgramTest

SEED = 0x1122334455667788


class Privacy(ProgramTest):
    def make_world(self) -> None:
        self.call("export", FAULTS / "private.json", "-o", "P")
        level = self.folder / "P/level.dat"
        head, key, tail = gzip.decompress(level.read_bytes()).partition(b"RandomSeed")
        level.write_bytes(gzip.compress(head + key + SEED.to_bytes(8, "big") + tail[8:]))

    def test_a_picture_carries_no_far_sign_or_chest(self) -> None:
        self.make_world()
        for source in ("P", FAULTS / "private.json"):
            with self.subTest(source):
                listed = self.call("report", source, "--at", "finding:orphan", "-o", "p.png").stdout
                self.assertIn("Containers with their items: 1 of 2", listed)
                start = self.call("trace", "p.png", "--ticks", 0).stdout
                self.assertNotIn("4711", start)
                self.assertNotIn("/264:", start)
                self.assertIn("/263:", start)
                self.assertEqual(self.call("trace", "p.png", "--ticks", 2).stdout.partition("tick 1\n")[2],
                                 self.call("trace", source, "--ticks", 2).stdout.partition("tick 1\n")[2])

    def test_only_a_playable_save_keeps_the_seed(self) -> None:
        self.make_world()
        self.call("export", "P", "--area=0,0,31,31", "-o", "cut.json")
        self.assertNotIn(str(SEED), (self.folder / "cut.json").read_text())
        for source, keeps in ("P", True), ("cut.json", False):
            self.call("export", source, "-o", f"W{keeps}")
            level = gzip.decompress((self.folder / f"W{keeps}/level.dat").read_bytes())
            self.assertEqual(SEED.to_bytes(8, "big") in level, keeps)

    def test_no_name_or_home_path_is_in_a_report(self) -> None:
        self.call("report", FAULTS / "redact.json", "--at", 1, "-o", "r.zip")
        with zipfile.ZipFile(self.folder / "r.zip") as report:
            texts = [name for name in report.namelist() if not name.endswith((".png", ".gif"))]
            self.assertGreater(len(texts), 1)
            for name in texts:
                # Pictures in base64 have every short run of letters.
                words = [word for word in report.read(name).decode().lower().split() if len(word) < 500]
                self.assertEqual([word for word in words if "kim" in word or "secret" in word], [], name)


unittest.main()
