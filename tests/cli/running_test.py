"""Inputs on which a run once went wrong, with the right results. The tickscope executable is the first argument."""
import json
import unittest

from program import FAULTS, ProgramTest


class Running(ProgramTest):
    def findings(self, *arguments: object) -> list[str]:
        checked = json.loads(self.call("check", *arguments, "--json", status=1).stdout)
        return [finding["kind"] for finding in checked["findings"]]

    def test_nested_block_events_are_sent_as_their_calls_return(self) -> None:
        packets = json.loads(self.call("sync", "example:metadata-merge", "--json").stdout)["list"]
        events = [packet["content"] for packet in packets if packet["kind"] == "54 block event"]
        self.assertEqual(events[:2], ["0,64,-2", "-2,64,0"])

    def test_a_cell_inside_the_box_of_chunk_data_counts_as_sent(self) -> None:
        packets = json.loads(self.call("sync", FAULTS / "inside-packet-51.json", "--json").stdout)["list"]
        self.assertIn("51 chunk data", [packet["kind"] for packet in packets])
        self.assertEqual([packet for packet in packets if packet["content"] in ("6,65,7", "7,65,6")], [])

    def test_one_flag_adds_a_client_and_a_later_one_is_marked_as_read(self) -> None:
        recorded = self.call("trace", "example:piston-push", "--client")
        self.assertTrue(recorded.stdout.startswith("tickscope-client 1 b1.7.3\n"))
        self.assertEqual(recorded.stderr, "")
        read = self.call("run", "example:ghost-invisible-wall", "--game", "b1.8.1", "--json")
        self.assertIn("read from its source", read.stderr)
        self.assertEqual(json.loads(read.stdout)["client"], {"latency": 1, "writer": "queued", "recorded": False,
                                                             "crash": None, "undos": 0, "differing": 2})
        self.assertEqual(self.findings("example:ghost-invisible-wall"), ["ghost", "ghost"])

    def test_a_piston_meets_the_obsidian_just_outside_the_area(self) -> None:
        self.call("export", FAULTS / "edge-push.json", "-o", "W")
        trace = self.call("trace", "W", "--area=0,0,15,15", "--ticks", 6).stdout
        self.assertIn("block-update 14,64,0 33", trace)
        self.assertNotIn("block 15,64,0", trace)
        self.assertEqual(trace, self.call("trace", "W", "--ticks", 6).stdout)

    def test_a_head_just_outside_the_default_area_is_no_fault(self) -> None:
        self.call("export", FAULTS / "edge-head.json", "-o", "W")
        self.call("report", "W", "--at", 1, "-o", "r.md")
        self.assertNotIn("no head", (self.folder / "r.md").read_text().lower())
        self.call("check", "W", "--area=-32,-32,47,47", "--ticks", 1)

    def test_a_run_that_reaches_a_chunk_of_the_save_that_is_away_says_so(self) -> None:
        floor = {"from": [0, 63, 0], "to": [255, 63, 0], "block": "stone"}
        self.call("export", self.scenario("long.json", blocks=[floor]), "-o", "W")
        self.call("export", "W", "--area=0,0,15,15", "--link", "-o", "link.json")
        link = json.loads((self.folder / "link.json").read_text())
        self.assertEqual((link["save"], link["chunks"]), ("W", [-10, -10, 10, 10]))
        link["actions"] = [{"tick": 1, "do": "set-block", "pos": [175, 64, 0], "block": "stone"}]
        self.assertIn("edge", self.findings(self.scenario("link.json", **link)))

    def test_a_report_of_a_linked_save_replays_without_it(self) -> None:
        self.call("export", FAULTS / "edge-push.json", "-o", "MyWorld")
        self.scenario("link.json", save="MyWorld", ticks=6)
        trace = self.call("trace", "link.json").stdout
        self.call("report", "link.json", "--at", 1, "-o", "r.png")
        self.call("report", "link.json", "--at", 1, "-o", "r.md")
        (self.folder / "MyWorld").rename(self.folder / "gone")
        self.assertIn("MyWorld", self.call("trace", "link.json", status=2).stderr)
        self.assertNotIn("MyWorld", (self.folder / "r.md").read_text())
        self.assertEqual(self.call("trace", "r.png").stdout, trace)

    def test_a_lever_and_wire_stay_on_a_later_block_unless_the_user_says_otherwise(self) -> None:
        trace = self.call("trace", FAULTS / "lever-on-quartz.json").stdout
        self.assertRegex(trace, r"block 0,1,0 69:13\n")
        self.assertRegex(trace, r"block \S+ 55:15\n")
        self.assertNotIn("dropped", trace)
        self.assertIn("dropped", self.call("trace", FAULTS / "lever-on-quartz.json", "--block", "155=air").stdout)

    def test_a_beta_saves_no_scheduled_tick(self) -> None:
        for game, fires in (("b1.7.3", False), ("1.0.0", True)):
            exported = self.call("export", FAULTS / "repeater-in-beta.json", "--game", game, "--at", 2,
                                 "-o", game + "-W")
            self.assertEqual("loses 1 scheduled tick" in exported.stderr, not fires)
            self.assertEqual("block-event 22,64,20" in self.call("trace", game + "-W", "--ticks", 12).stdout, fires)

    def test_an_item_without_a_count_has_one(self) -> None:
        trace = self.call("trace", FAULTS / "nocount.json").stdout
        self.assertIn("Items=[0/4:0*1,1/263:0*1]", trace)
        self.assertNotIn("*-1", trace)

    def test_a_run_without_ticks_goes_past_its_last_action(self) -> None:
        self.assertEqual(self.findings(FAULTS / "noticks.json"), ["missing-te"])

    def test_later_items_have_their_ids(self) -> None:
        self.assertRegex(self.call("trace", FAULTS / "emerald.schematic", "--ticks", 0).stdout, r"/388:.*/154:")

    def test_the_shipped_managers_serialise_for_nobody(self) -> None:
        for protocol, count in (("shipped-g2", 1), ("shipped-head", 1), ("shipped-g1", 0), ("lean", 0)):
            totals = json.loads(self.call("sync", FAULTS / "no-audience.json", "--protocol", protocol, "--json").stdout)
            self.assertEqual((totals["serialisations"], totals["packets"]), (count, 0), protocol)

    def test_a_crash_names_its_cell_and_the_chunk_that_is_away(self) -> None:
        self.assertIn("at 16,64,1, whose chunk is away",
                      self.call("check", FAULTS / "push-into-unloaded.json", status=1).stdout)

    def test_findings_past_the_listed_ones_are_only_counted(self) -> None:
        result = json.loads(self.call("check", FAULTS / "badmeta64m.json", "--json", status=1).stdout)
        self.assertEqual(len(result["findings"]) + result["left_out"], 64_000_000)
        self.assertEqual(len(result["findings"]), 100_000)

    def test_too_many_tes_are_refused(self) -> None:
        self.assertIn("TEs, but the limit is 1,000,000", self.call("run", FAULTS / "chests64m.json", status=2).stderr)

    def test_a_run_is_compared_with_a_save_and_with_another_java(self) -> None:
        race = "example:piston-race"
        self.call("export", race, "--at", "8", "-o", "world")
        self.assertIn("No difference", self.call("diff", race, "--against", "world").stdout)
        differs = self.call("diff", race, "--java", "7", "--against", "world", "--json", status=1)
        self.assertIn([20, 64, 20], [row["pos"] for row in json.loads(differs.stdout)["last"]["rows"]])
        self.assertIn("java7", self.call("diff", race, "--against", "java7", status=1).stdout)
        self.assertIn("depends on the Java version", self.call("diff", race, "--against", "all").stdout)

    def test_the_search_finds_a_sand_dupe_in_the_betas(self) -> None:
        self.assertIn("dupe sand (12:0)", self.call("search", "example:search-dupe", "-o", "hits").stdout)

    def test_run_counts_entities_and_blocks(self) -> None:
        blocks = [{"from": [0, 0, 0], "to": [39, 1, 39], "block": "stone"}, {"pos": [0, 0, 0], "block": "0:3"}]
        name = self.scenario("a.json", blocks=blocks, entities=[{"id": "Minecart", "Pos": [5, 9, 5]}])
        result = json.loads(self.call("run", name, "--json").stdout)
        self.assertEqual([result["entities"], result["non_air_blocks"], result["client"]], [1, 3199, None])


unittest.main()
