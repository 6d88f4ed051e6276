"""Tries each limit just below and just above, under caps on memory and CPU time, and prints what each try cost.

The tickscope executable is the first argument. Any others pick limits by a part of their names.
"""
import gzip
import json
import os
import pathlib
import resource
import struct
import subprocess
import sys
import tempfile
import zlib

PROGRAM = os.path.abspath(sys.argv[1])
MIB = 1 << 20
MEMORY_CAP = 1024 * MIB
# Far above what any try takes: it ends a runaway, and judges no speed.
CPU_SECONDS_CAP = 300


def run_scenario(*options, command="run", **keys):
    pathlib.Path("in.json").write_text(json.dumps({"format": 2, **keys}))
    return [command, "in.json", *options]


def run_text(text):
    pathlib.Path("in.json").write_text(text)
    return ["run", "in.json"]


def box(to, block="stone"):
    return {"from": [0, 0, 0], "to": to, "block": block}


def one_block(pos, game="b1.7.3"):
    return run_scenario(game=game, blocks=[{"pos": pos, "block": "chest"}], ticks=1)


def long_scenario(size, last_x=0):
    """A line for each cell, as the window saves them."""
    blocks = ["stone", "wool[color=light_blue]", "unpowered_repeater[delay=2,facing=south]"]
    row = "".join(f'{{"pos": [{x}, 64, Z], "block": "{blocks[x % 3]}"}},\n' for x in range(1000))
    rows = "".join(row.replace("Z", str(z)) for z in range(1000, 1000 + size // (len(row) + 3000) - 1))
    return run_text(f'{{"format": 1, "blocks": [{rows}{{"pos": [{last_x}, 0, 0], "block": "stone"}}]}}'.ljust(size))


def tag(kind, name, payload):
    return struct.pack(">BH", kind, len(name)) + name.encode() + payload


def byte_array(name, content):
    return tag(7, name, struct.pack(">i", len(content)) + content)


def schematic(width, height, length, extra=b""):
    sides = zip(("Width", "Height", "Length"), (width, height, length))
    cells = width * height * length
    members = b"".join(tag(2, name, struct.pack(">H", side)) for name, side in sides)
    members += byte_array("Blocks", b"\1" * cells) + byte_array("Data", bytes(cells)) + extra
    pathlib.Path("in.schematic").write_bytes(gzip.compress(tag(10, "Schematic", members + b"\0"), 1))
    return ["info", "in.schematic"]


def nested_schematic(depth):
    return schematic(1, 1, 1, tag(10, "n", b"") * (depth - 1) + bytes(depth - 1))


def region_with_chunk(size):
    def chunk(padding):
        arrays = byte_array("Blocks", bytes(32768)) + byte_array("Data", bytes(16384)) + byte_array("p", bytes(padding))
        return tag(10, "", tag(10, "Level", arrays + b"\0") + b"\0")

    packed = zlib.compress(chunk(size - len(chunk(0))))
    stored = struct.pack(">iB", len(packed) + 1, 2) + packed
    sectors = -(-len(stored) // 4096)
    header = struct.pack(">I", 2 << 8 | sectors).ljust(8192, b"\0")
    pathlib.Path("r.0.0.mcr").write_bytes(header + stored.ljust(sectors * 4096, b"\0"))
    return ["info", "r.0.0.mcr"]


def runaway(depth):
    example = pathlib.Path(__file__).resolve().parents[2] / "resources/examples/furnace-piston-overflow.json"
    return run_text(json.dumps({**json.loads(example.read_text()), "max_depth": depth}))


def long_tick(steps):
    """Removing a sponge updates the neighbours of 125 cells, and each sign adds one step."""

    def scenario(pairs, signs):
        pair = [{"tick": 1, "do": "set-block", "pos": [3, 3, 3], "block": f"sponge:{meta}"} for meta in (1, 0)]
        blocks = [box([6, 6, 6], "sponge"), {"from": [0, 99, 0], "to": [signs, 99, 0], "block": "standing_sign"}]
        return run_scenario("--json", ticks=1, blocks=blocks, actions=pair * pairs)

    def count(arguments):
        return json.loads(subprocess.check_output([PROGRAM, *arguments]))["steps"]

    tick_0 = count(run_scenario("--json"))
    one, two = count(scenario(1, 0)), count(scenario(2, 0))
    pairs, signs = divmod(steps + tick_0 - one, two - one)
    return scenario(pairs + 1, signs)


def entities(count: int) -> list[str]:
    return run_scenario(entities=[{"id": "PrimedTnt", "Pos": [x * 2, 64, 0]} for x in range(count)])


def long_history():
    """A snapshot would copy 200,000 burning furnaces; all of them would not fit under the cap."""
    furnaces = {**box([99, 19, 99], "lit_furnace"), "te": {"id": "Furnace", "BurnTime": 30000}}
    return run_scenario("--at", "3000", "--area", "0,0,0,0,0,0", "--force", "-o", "out.json", command="export",
                        blocks=[furnaces], ticks=3000)


def long_leak() -> list[str]:
    """A furnace that is set again leaves its old TE in the loaded list."""
    leak = {"tick": 1, "every": 1, "do": "set-te", "pos": [0, 0, 0], "te": {"id": "Furnace"}}
    return run_scenario("--at", "30000", "--force", "-o", "out.json", command="export", blocks=[box([0, 0, 0], "furnace")],
                        actions=[leak], ticks=30000)


def done(make, says=""):
    return make, 0, says


def refused(make, says):
    return make, 2, says


LIMITS = {
    "Scenario file, 64 MiB": [
        done(lambda: long_scenario(64 * MIB)),
        refused(lambda: long_scenario(64 * MIB + 1), "limit of 64 MiB")],
    "x, in the last line of 64 MiB": [
        done(lambda: long_scenario(64 * MIB, 30_000_000)),
        refused(lambda: long_scenario(64 * MIB, 30_000_001), "limit of 30,000,000")],
    "JSON nesting, 64": [
        # No scenario nests that deeply, so it gets as far as the check of its shape.
        refused(lambda: run_text("[" * 64 + "]" * 64), "expected an object"),
        refused(lambda: run_text("[" * 65 + "]" * 65), "limit of 64")],
    "Cells of a scenario, 64 million": [
        done(lambda: run_scenario(blocks=[box([999, 63, 999])])),
        refused(lambda: run_scenario(blocks=[box([999, 63, 999]), box([0, 0, 0])]), "limit is 64,000,000")],
    "The same, in one layer": [
        done(lambda: run_scenario(blocks=[box([7999, 0, 7999])])),
        refused(lambda: run_scenario(blocks=[box([7999, 0, 8000])]), "limit is 64,000,000")],
    "TEs of a start state, 1 million": [
        done(lambda: run_scenario(blocks=[box([999, 0, 999], "chest")])),
        refused(lambda: run_scenario(blocks=[box([999, 0, 999], "chest"), box([0, 0, 0], "chest")]), "limit is 1,000,000")],
    "Entities of a start state, 100,000": [
        done(lambda: entities(100_000)),
        refused(lambda: entities(100_001), "limit is 100,000")],
    "Cells of a schematic, 64 million": [
        done(lambda: schematic(1000, 64, 1000), "64,000,000"),
        refused(lambda: schematic(1000, 64, 1001), "limit is 64,000,000")],
    "Ticks, 100 million": [
        done(lambda: run_scenario(ticks=100_000_000)),
        refused(lambda: run_scenario(ticks=100_000_001), "limit of 100,000,000")],
    "x, 30,000,000": [
        done(lambda: one_block([30_000_000, 0, 0])),
        refused(lambda: one_block([30_000_001, 0, 0]), "limit of 30,000,000")],
    "z, -30,000,000": [
        done(lambda: one_block([0, 0, -30_000_000])),
        refused(lambda: one_block([0, 0, -30_000_001]), "limit of -30,000,000")],
    "y in b1.7.3, 127": [
        done(lambda: one_block([0, 127, 0])),
        refused(lambda: one_block([0, 128, 0]), "height limit")],
    "y in 1.2.5, 255": [
        done(lambda: one_block([0, 255, 0], "1.2.5")),
        refused(lambda: one_block([0, 256, 0], "1.2.5"), "height limit")],
    "`max_depth`, 65,536, with a runaway recursion": [
        done(lambda: runaway(65536), "StackOverflowError"),
        refused(lambda: runaway(65537), "limit of 65,536")],
    "Steps in one tick, 10 million": [
        done(lambda: long_tick(10_000_000), '"steps": 1000000'),
        refused(lambda: long_tick(10_000_002), "limit of 10 million steps")],
    "NBT nesting, 512": [
        done(lambda: nested_schematic(512)),
        refused(lambda: nested_schematic(513), "limit of 512")],
    "One inflated chunk, 16 MiB": [
        done(lambda: region_with_chunk(16 * MIB)),
        refused(lambda: region_with_chunk(16 * MIB + 1), "limit of 16 MiB")],
    "An export after 3,000 ticks of 200,000 furnaces": [done(long_history), None],
    "An export after 30,000 leaked TEs": [done(long_leak), None],
}


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS_CAP, CPU_SECONDS_CAP))


def attempt(make, wanted_status, says):
    """Whether it went as it should, and a cell of the table."""
    # A child's peak memory counts its parent's, so `time` is the parent.
    command = ["time", "--quiet", "--output=cost", "--format=%U %S %M", PROGRAM, *make()]
    ended = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, preexec_fn=cap)
    if ended.returncode != wanted_status or says not in ended.stdout:
        return False, f"FAILED with status {ended.returncode}: {ended.stdout[:300]!r}"
    user, system, kib = map(float, pathlib.Path("cost").read_text().split())
    return True, f"{'refused' if wanted_status else 'done'}, {user + system:.2f} s, {kib / 1024:,.0f} MiB"


def main():
    passed = []
    print("| Limit | At it | Past it |\n|---|---|---|")
    for name, tries in LIMITS.items():
        if len(sys.argv) == 2 or any(part in name for part in sys.argv[2:]):
            results = [attempt(*one) if one else (True, "") for one in tries]
            print(f"| {name} | {' | '.join(text for _, text in results)} |", flush=True)
            passed += [success for success, _ in results]
    return 0 if passed and all(passed) else 1


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    sys.exit(main())
