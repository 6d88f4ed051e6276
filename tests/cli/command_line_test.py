"""Runs the tickscope executable, whose path is the first argument, as scripts do."""
import json
import os
import pathlib
import signal
import subprocess
import sys
import tempfile
import unittest

PROGRAM = sys.argv.pop(1)
TRACES = pathlib.Path(__file__).resolve().parent.parent / "conformance"
NO_DISPLAY = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}
ENDLESS = [PROGRAM, "trace", "example:furnace-lights", "--ticks", "100000000"]


def run(*arguments):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, env=NO_DISPLAY, timeout=60)


class CommandLine(unittest.TestCase):
    def assert_refused(self, done, *words):
        self.assertEqual((done.returncode, done.stdout, done.stderr.count("\n")), (2, "", 1), done.stderr)
        for word in words:
            self.assertIn(word, done.stderr)

    def test_trace_prints_the_recorded_bytes(self):
        done = run("trace", TRACES / "redstone/piston-push.json", "--game", "1.1")
        self.assertEqual(done.stdout, (TRACES / "redstone/piston-push.1.1.trace").read_text())

    def test_run_sums_up_and_a_crash_is_a_result(self):
        result = json.loads(run("run", "example:furnace-lights", "--ticks", 5, "--json").stdout)
        self.assertEqual([result[key] for key in ("game", "ticks", "crash", "loaded")], ["b1.7.3", 5, None, 2])
        done = run("run", "example:piston-bad-facing", "--json")
        self.assertEqual((done.returncode, json.loads(done.stdout)["crash"]), (0, "ArrayIndexOutOfBoundsException"))

    def test_check_exits_with_1_only_if_it_finds_something(self):
        self.assertEqual(run("check", "example:piston-push").returncode, 0)
        done = run("check", "example:furnace-lights", "--json")
        (finding,) = json.loads(done.stdout)["findings"]
        self.assertEqual((done.returncode, finding["kind"], finding["pos"], finding["tick"]), (1, "orphan", [0, 64, 0], 1))
        self.assertIn("#2", finding["message"])

    def test_minimise_writes_a_smaller_scenario_with_the_same_crash(self):
        with tempfile.TemporaryDirectory() as folder:
            small = pathlib.Path(folder, "small.json")
            self.assert_refused(run("minimise", "example:piston-push", "--keep", "crash", "-o", small), "does not come about")
            self.assert_refused(run("minimise", "example:piston-push", "--keep", "orfan", "-o", small), '"orphan"')
            self.assertFalse(small.exists())
            done = run("minimise", "example:furnace-piston-overflow", "--keep", "crash:StackOverflowError", "-o", small, "--json")
            self.assertEqual(json.loads(done.stdout)["after"]["blocks"], len(json.loads(small.read_text())["blocks"]))
            self.assertLess(json.loads(done.stdout)["after"]["blocks"], 6)
            self.assertEqual(json.loads(run("run", small, "--json").stdout)["crash"], "StackOverflowError")

    def test_search_shards_share_a_folder_and_no_hit_is_status_1(self):
        with tempfile.TemporaryDirectory() as folder:
            search = ["search", "example:search-furnace-push", "--candidates", 3000, "-o", folder]
            self.assert_refused(run(*search, "--shard", "3/2"), "K/N")
            self.assert_refused(run("search", "example:piston-push", "--goal", "crash", "-o", folder), "nothing is marked")
            counts = [json.loads(run(*search, "--shard", shard, "--json").stdout)["hits"] for shard in ("1/2", "2/2")]
            merged = json.loads(run("hits", folder, "--json").stdout)
            self.assertEqual(merged["hits"], sum(counts))
            self.assertEqual(run("run", pathlib.Path(folder, merged["groups"][0]["hits"][0]["file"])).returncode, 0)
            self.assertEqual(run(*search, "--game", "1.2.5").returncode, 1)

    def test_examples_version_and_help(self):
        self.assertIn("zero-tick-sticky-push", run("examples").stdout)
        self.assertRegex(run("--version").stdout, r"^tickscope \d+\.\d+\.\d+\n$")
        self.assertIn("--game", run("trace", "--help").stdout)

    def test_bad_usage_and_input_get_one_message(self):
        self.assert_refused(run("trase", "x.json"), '"trace"')
        self.assert_refused(run("trace"), "FILE")
        self.assert_refused(run("run", "missing.json"), "missing.json")
        self.assert_refused(run("run", "example:furnace-light"), "furnace-lights")
        self.assert_refused(run("run", "example:furnace-lights", "--game", "1.2.4"), "1.2.5")
        self.assert_refused(run("run", "example:furnace-lights", "--ticks", 100000001), "limit")
        with tempfile.TemporaryDirectory() as folder:
            path = pathlib.Path(folder, "lamp.json")
            path.write_text('{"format": 1, "blocks": [{"pos": [0, 64, 0], "block": "redstone_lamp"}]}')
            self.assert_refused(run("trace", path), "lamp.json", "blocks[0].block", "redstone_lamp", "b1.7.3")

    def test_trace_streams_and_a_closed_pipe_ends_it_quietly(self):
        with subprocess.Popen(ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            self.assertEqual(process.stdout.readline(), "tickscope-trace 1 b1.7.3\n")
            process.stdout.close()
            self.assertEqual(process.stderr.read(), "")

    def test_ctrl_c_stops_it_cleanly(self):
        with subprocess.Popen(ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            self.assertIn("stopped at tick", process.communicate(timeout=60)[1])
            self.assertEqual(process.returncode, 130)

    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run(ENDLESS, stdout=full, stderr=subprocess.PIPE, text=True, timeout=60)
        self.assertEqual(done.returncode, 2)
        self.assertIn("standard output: No space left on device", done.stderr)


unittest.main()
