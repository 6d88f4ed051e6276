"""From a crashing server to a mended world: check, find, repair and diff on saves as people have them."""

import gzip
import json
import pathlib
import shutil
import unittest
import zipfile
from typing import Any

from program import FAULTS, ProgramTest
from stored_world import (BYTE, BYTES, COMPOUND, INT, LIST, SHORT, TEXT, Compound, chunk, compounds, entity, nbt, stack,
                          stored_chunks, te, write, write_alpha_world, write_world)

CHEST, FURNACE, LEVER, STICKY_PISTON, DIAMOND = (54, 0), (61, 2), (69, 5), (29, 1), 264
AT = (1, 1, 1)
DIAMONDS = compounds([stack(0, DIAMOND, 7)])
BAD_DIAMONDS = compounds([stack(0, DIAMOND) | {"Count": (INT, 7)}])
STRAY_LINE = "Attempted to place a tile entity where there was no entity tile!"
CAST_LOG = """2011-08-01 12:00:00 [INFO] Preparing spawn area: 4%\r
java.lang.ClassCastException: net.minecraft.server.NBTTagInt cannot be cast to net.minecraft.server.NBTTagByte\r
\tat net.minecraft.server.NBTTagCompound.c(SourceFile:105)\r
\tat net.minecraft.server.TileEntityChest.a(TileEntityChest.java:80)\r
\tat net.minecraft.server.ChunkLoader.a(SourceFile:214)\r
"""


def chest_chunk(items: Any = DIAMONDS, anvil: bool = False) -> Compound:
    return chunk(0, 0, {AT: CHEST}, [te("Chest", AT, Items=items)], anvil)


def faulty_chunks(anvil: bool) -> dict[str, tuple[Compound, str]]:
    """Each is chunk 0,0, holds 7 diamonds and has one fault, of that kind."""
    chest = te("Chest", AT, Items=DIAMONDS)

    def beside_chest(blocks: Any = None, tes: Any = (), **tags: Any) -> Compound:
        return chunk(0, 0, {AT: CHEST} | (blocks or {}), [chest, *tes], anvil, **tags)

    return {
        "bad tag": (chest_chunk(BAD_DIAMONDS, anvil), "chunk-lost"),
        "bad entity": (beside_chest(Entities=compounds([entity("Pig", AT, Health=(INT, 3))])), "chunk-lost"),
        "falling": (beside_chest(Entities=compounds([entity("FallingSand", AT, Tile=(BYTE, -56))])), "crash"),
        "list of numbers": (beside_chest(Entities=(LIST, (INT, [1]))), "chunk-lost"),
        "far outside": (chunk(0, 0, {AT: CHEST}, [te("Chest", (1, 1, 1601), Items=DIAMONDS)], anvil), "chunk-lost"),
        "misplaced": (chunk(3, 4, {AT: CHEST}, [te("Chest", (49, 1, 65), Items=DIAMONDS)], anvil), "misplaced-chunk"),
        "over air": (chunk(0, 0, {}, [chest], anvil), "no-container"),
        "in a furnace": (chunk(0, 0, {AT: FURNACE}, [chest], anvil), "wrong-type"),
        "twice": (beside_chest(tes=[te("Chest", AT, Items=compounds([]))]), "duplicate"),
        "no TE": (beside_chest({(5, 1, 5): FURNACE}), "missing-te"),
        "no head": (beside_chest({(5, 1, 5): (33, 9)}), "broken-piston"),
        "six-sided": (beside_chest({(5, 1, 5): (29, 7)}), "invalid-meta"),
        "spawner": (beside_chest({(5, 1, 5): (52, 0)}, [te("MobSpawner", (5, 1, 5), EntityId=(TEXT, "Boat"))]),
                    "crash"),
    }


class DoctorTest(ProgramTest):
    def json(self, *arguments: object, status: int = 0) -> Any:
        return json.loads(self.call(*arguments, "--json", status=status).stdout)

    def kinds(self, save: str, *options: str) -> list[str]:
        return [finding["kind"] for finding in self.json("check", save, *options, status=1)["findings"]]

    def found(self, save: str, *words: str) -> list[tuple[str, list[int]]]:
        return [(match["dimension"], match["pos"]) for match in self.json("find", save, *words)["matches"]]

    def zipped(self, name: str, folder: str, inside: str = "") -> None:
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in (self.folder / folder).rglob("*"):
                archive.write(file, inside + str(file.relative_to(self.folder / folder)))

    def tree(self, folder: str) -> dict[pathlib.Path, bytes]:
        top = self.folder / folder
        return {file.relative_to(top): file.read_bytes() for file in top.rglob("*") if file.is_file()}


class Opening(DoctorTest):
    def test_a_zip_opens_with_or_without_a_folder_inside(self) -> None:
        write_world(self.folder / "W", {(0, 0): chest_chunk(BAD_DIAMONDS)})
        for inside in ("", "My World/", "saves/Wörld/"):
            with self.subTest(inside):
                self.zipped("W.ZIP", "W", inside)
                self.assertEqual(self.kinds("W.ZIP"), ["chunk-lost"])
                self.call("repair", "W.ZIP", "-o", "M")
                self.assertEqual(self.found("M", "diamond"), [("overworld", [1, 1, 1])])
                shutil.rmtree(self.folder / "M")

    def test_a_servers_folder_has_all_its_worlds(self) -> None:
        write(self.folder / "S/server.properties", b"#Minecraft\r\nlevel-name=main\r\n")
        for world, dimension in ("main", ""), ("main_nether", "DIM-1"), ("creative", ""):
            write_world(self.folder / "S" / world, {(0, 0): chest_chunk()}, dimension)
        self.assertEqual([name for name, _ in self.found("S", "chest")], ["overworld", "nether", "creative"])
        self.call("repair", "S", "-o", "M")
        self.assertEqual(self.tree("M"), self.tree("S"))

    def test_an_alpha_world_is_checked_run_and_mended_in_its_own_format(self) -> None:
        write_alpha_world(self.folder / "A", {"0/0/c.0.0.dat": chest_chunk(BAD_DIAMONDS),
                                              "1r/10/c.-1.10.dat": chunk(-1, 36, {(-2, 1, 577): LEVER})})
        self.assertEqual(self.found("A", "lever"), [("overworld", [-2, 1, 577])])
        self.call("repair", "A", "-o", "M")
        self.call("check", "M")
        self.call("run", "M", "--ticks", 1)
        before, after = self.tree("A"), self.tree("M")
        self.assertEqual([str(name) for name in after if before[name] != after[name]], ["0/0/c.0.0.dat"])

    def test_anything_else_is_refused_by_what_it_is(self) -> None:
        write(self.folder / "pack/terrain.png", b"")
        self.zipped("pack.zip", "pack")
        write(self.folder / "old.mclevel", gzip.compress(nbt({"Map": (COMPOUND, {"Blocks": (BYTES, b"")})})))
        write(self.folder / "w.rar", b"Rar!\x1a\7\0")
        write(self.folder / "server.log", CAST_LOG.encode())
        write(self.folder / "cut.zip", (self.folder / "pack.zip").read_bytes()[:-9])
        with zipfile.ZipFile(self.folder / "out.zip", "w") as archive:
            archive.writestr("../level.dat", "")
        for name, cause in (("pack.zip", "texture pack"), ("pack", "texture pack"), ("old.mclevel", "Indev"),
                            ("w.rar", "RAR"), ("server.log", "server's log"), ("cut.zip", "cut short"),
                            ("out.zip", "leads out")):
            with self.subTest(name):
                self.assertRegex(self.call("check", name, status=2).stderr, f"{name}.*{cause}")

    def test_a_reports_zip_and_markdown_reopen(self) -> None:
        for name in "r.zip", "r.md":
            self.call("report", "example:piston-push", "--at", 1, "-o", name)
            self.assertEqual(self.call("trace", name).stdout, self.call("trace", "example:piston-push").stdout)

    def test_versions_and_blocks_are_understood_as_people_type_them(self) -> None:
        for typed, version in ("1.0", "1.0.0"), ("1.1.0", "1.1"), ("Beta 1.7.3", "b1.7.3"):
            self.assertEqual(self.json("run", "example:piston-push", "--game", typed)["game"], version)
        self.assertIn("unpowered_repeater", self.call("block", "repeater").stdout)

    def test_a_schematic_is_read_in_the_order_that_fits(self) -> None:
        self.assertRegex(self.call("info", FAULTS / "mcedit.schematic", "--cell=0,0,0").stdout, r"block +600:")


class Checking(DoctorTest):
    def test_a_finding_quotes_the_games_line(self) -> None:
        write_world(self.folder / "W", {(0, 0): chunk(0, 0, {}, [te("Sign", AT)]), (1, 0): chunk(0, 0)})
        printed = self.call("check", "W", status=1).stdout
        self.assertIn(STRAY_LINE, printed)
        self.assertIn("Chunk file at 1,0 is in the wrong location; relocating. (Expected 1, 0, got 0, 0)", printed)

    def test_a_te_just_outside_loses_the_chunk_only_before_anvil(self) -> None:
        for anvil, kind in (False, "chunk-lost"), (True, "no-container"):
            write_world(self.folder / kind, {(0, 0): chunk(0, 0, {}, [te("Sign", (17, 1, 1))], anvil)})
            self.assertEqual(self.kinds(kind), [kind])

    def test_identical_findings_are_listed_once(self) -> None:
        logs = {(x, 1, z): (17, 9) for x in range(16) for z in range(16)}
        write_world(self.folder / "W", {(x, 0): chunk(x, 0, logs) for x in range(3)})
        self.assertEqual([each["count"] for each in self.json("check", "W", status=1)["findings"]], [768])

    def test_what_could_not_be_read_is_never_called_sound(self) -> None:
        write_world(self.folder / "W", {(0, 0): chest_chunk(), (1, 0): chunk(1, 0)})
        file = self.folder / "W/region/r.0.0.mcr"
        whole = file.read_bytes()
        for size in 0, 100, 8192, 8300, 12288:
            with self.subTest(size):
                file.write_bytes(whole[:size])
                self.assertEqual(set(self.kinds("W")), {"damaged-chunk"})

    def test_an_area_with_no_chunk_is_an_error(self) -> None:
        write_world(self.folder / "W", {(0, 0): chest_chunk()})
        self.assertIn("holds no chunk", self.call("check", "W", "--area=9000,9000,9010,9010", status=2).stderr)

    def test_a_log_picks_the_findings_that_throw_its_exception(self) -> None:
        write_world(self.folder / "W", {(0, 0): chest_chunk(BAD_DIAMONDS),
                                        (1, 0): chunk(1, 0, {}, [te("Sign", (17, 1, 1))]),
                                        (2, 0): chunk(2, 0, {}, [te("Sign", (99, 1, 1))])})
        plain_server = "java.lang.ClassCastException: fk cannot be cast to qp\n\tat nu.c(SourceFile:105)\n"
        for log, chunks in ((CAST_LOG, [0]), (plain_server, [0]), (STRAY_LINE, [1]),
                            (CAST_LOG.replace("\r\n", "\x1b[0m\r"), [0]), ("\0".join(CAST_LOG), [0]),
                            ("\ufeffjava.lang.ArrayIndexOutOfBoundsException\n at ab.a(SourceFile:1)", [2])):
            (self.folder / "server.log").write_text(log)
            findings = self.json("check", "W", "--log", "server.log", status=1)["findings"]
            self.assertEqual([finding["chunk"][0] for finding in findings], chunks, log)
        (self.folder / "server.log").write_text("java.lang.OutOfMemoryError: Java heap space")
        self.assertIn("No stored fault", self.call("check", "W", "--log", "server.log").stdout)


class Finding(DoctorTest):
    def test_blocks_tes_and_entities_are_found_and_counted(self) -> None:
        blocks = {AT: CHEST, (3, 1, 1): CHEST, (5, 1, 1): LEVER, (6, 1, 1): STICKY_PISTON, (7, 1, 1): (33, 1)}
        tes = [te("Chest", AT, Items=DIAMONDS), te("Chest", (3, 1, 1), Items=compounds([]))]
        mobs = compounds([entity("PigZombie", (9, 1, 1))])
        write_world(self.folder / "W", {(0, 0): chunk(0, 0, blocks, tes, Entities=mobs)})
        for words, xs in (("Levers", [5]), ("sticky piston", [6]), ("piston", [6, 7]), ("chest", [1, 3]),
                          ("chest diamond", [1]), ("pig zombie", [9]), ("33:1", [7])):
            self.assertEqual([pos[0] for _, pos in self.found("W", *words.split())], xs, words)
        self.assertEqual(self.json("find", "W", "jukebox", status=1)["matches"], [])
        self.assertEqual(self.json("info", "W")["block_counts"],
                         {"stone": 256, "chest": 2, "lever": 1, "sticky_piston": 1, "piston": 1})


class Mending(DoctorTest):
    def test_each_fault_is_named_and_mended_and_the_diamonds_are_kept(self) -> None:
        for anvil in False, True:
            for name, (level, kind) in faulty_chunks(anvil).items():
                with self.subTest(name, anvil=anvil):
                    world, mended = f"{name}-{anvil}", f"{name}-{anvil}-mended"
                    write_world(self.folder / world, {(0, 0): level})
                    self.assertEqual(self.kinds(world)[0], kind)
                    report = self.json("repair", world, "-o", mended)
                    self.assertEqual((report["repairs"][0]["kind"], report["left"]), (kind, []))
                    self.call("check", mended)
                    matches = self.json("find", mended, "diamond")["matches"]
                    self.assertEqual([match["contents"] for match in matches], ["7 diamond"])

    def test_all_else_keeps_its_bytes(self) -> None:
        write_world(self.folder / "W", {(0, 0): chest_chunk(BAD_DIAMONDS), (1, 0): chunk(1, 0)})
        write_world(self.folder / "W", {(0, 0): chest_chunk()}, "DIM-1")
        write(self.folder / "W/players/kim.dat", b"player")
        write(self.folder / "W/notes/.hidden", b"unknown")
        before = self.tree("W")
        self.call("repair", "W", "-o", "M")
        after = self.tree("M")
        self.assertEqual((self.tree("W"), set(after)), (before, set(before)))
        self.assertEqual([str(name) for name in after if before[name] != after[name]], ["region/r.0.0.mcr"])
        self.assertEqual(*(stored_chunks(self.folder / world / "region/r.0.0.mcr")[1] for world in "WM"))

    def test_a_fix_can_be_skipped(self) -> None:
        write_world(self.folder / "W", {(0, 0): chunk(0, 0, {AT: FURNACE, (5, 1, 5): FURNACE, (7, 1, 7): (29, 7)})})
        self.call("repair", "W", "-o", "M", "--skip", "invalid-meta", "--skip", "missing-te@5,1,5")
        self.assertEqual([finding["pos"] for finding in self.json("check", "M", status=1)["findings"]],
                         [[5, 1, 5], [7, 1, 7]])

    def test_an_unreadable_chunk_is_left_or_taken_from_the_backup(self) -> None:
        write_world(self.folder / "B", {(0, 0): chest_chunk(), (1, 0): chunk(1, 0)})
        write_world(self.folder / "W", {(0, 0): chest_chunk(), (1, 0): chunk(1, 0, {(17, 1, 1): LEVER})})
        file = self.folder / "W/region/r.0.0.mcr"
        file.write_bytes(file.read_bytes()[:8210] + bytes(20) + file.read_bytes()[8230:])
        report = self.json("repair", "W", "-o", "L")
        self.assertEqual((report["repairs"], [left["kind"] for left in report["left"]]), ([], ["damaged-chunk"]))
        self.assertEqual(self.tree("L"), self.tree("W"))
        self.zipped("B.zip", "B")
        self.call("repair", "W", "-o", "M", "--backup", "B.zip")
        self.call("check", "M")
        self.assertEqual([len(self.found("M", word)) for word in ("diamond", "lever")], [1, 1])

    def test_a_chunk_that_shares_anothers_sectors_comes_from_the_backup(self) -> None:
        for world in "BW":
            write_world(self.folder / world, {(0, 0): chest_chunk(), (1, 0): chunk(1, 0, {(17, 1, 1): LEVER})})
        file = self.folder / "W/region/r.0.0.mcr"
        file.write_bytes(file.read_bytes()[:4] * 2 + file.read_bytes()[8:])
        self.call("repair", "W", "-o", "M", "--backup", "B")
        self.call("diff", "M", "--against", "B")

    def test_the_copy_goes_only_into_a_new_folder_outside_the_world(self) -> None:
        write_world(self.folder / "W", {(0, 0): chest_chunk(BAD_DIAMONDS)})
        write(self.folder / "mine/file", b"mine")
        before = self.files()
        for output in "W", "W/copy", "W/region/../copy", "mine", "mine/file":
            self.call("repair", "W", "-o", output, status=2)
        self.assertEqual(self.files(), before)

    def test_a_runs_edits_go_into_a_whole_copy(self) -> None:
        far = chunk(20, 20, Entities=compounds([entity("Pig", (321, 1, 321), Saddle=(BYTE, 1), Health=(SHORT, 9))]))
        write_world(self.folder / "W", {(0, 0): chest_chunk(), (20, 20): far})
        write(self.folder / "W/players/kim.dat", b"player")
        name = self.scenario("edit.json", save="W", chunks=[0, 0, 0, 0], ticks=2, actions=[
            {"tick": 1, "do": "set-block", "pos": [4, 1, 4], "block": "41:0"}])
        self.call("export", name, "--at", 2, "--format", "whole", "-o", "M")
        before, after = self.tree("W"), self.tree("M")
        self.assertEqual([str(name) for name in before if before[name] != after[name]], ["region/r.0.0.mcr"])
        rows = self.json("diff", "M", "--against", "W", status=1)["rows"]
        self.assertEqual([(row["kind"], row["pos"]) for row in rows], [("block", [4, 1, 4])])

    def test_two_copies_differ_in_chunks_cells_and_tes(self) -> None:
        write_world(self.folder / "A", {(0, 0): chest_chunk(), (1, 0): chunk(1, 0)})
        emptied = chunk(0, 0, {AT: CHEST, (2, 1, 2): LEVER}, [te("Chest", AT, Items=compounds([]))])
        write_world(self.folder / "B", {(0, 0): emptied})
        rows = self.json("diff", "A", "--against", "B", status=1)["rows"]
        self.assertEqual([(row["kind"], row["pos"]) for row in rows],
                         [("chunk", [16, 0, 0]), ("block", [2, 1, 2]), ("te", [1, 1, 1])])
        self.call("diff", "A", "--against", "A")


unittest.main()
