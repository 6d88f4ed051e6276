"""Writes and reads saves byte by byte, with none of Tickscope's own code."""

import gzip
import pathlib
import struct
import zlib
from typing import Any

# A tag is its type and its value. A list's value is its elements' type and the elements.
Tag = tuple[int, Any]
Compound = dict[str, Tag]
Pos = tuple[int, int, int]
BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, BYTES, TEXT, LIST, COMPOUND, INTS = range(1, 12)
NUMBERS = {BYTE: ">b", SHORT: ">h", INT: ">i", LONG: ">q", FLOAT: ">f", DOUBLE: ">d"}
SECTOR = 4096


def payload(kind: int, value: Any) -> bytes:
    if kind in NUMBERS:
        return struct.pack(NUMBERS[kind], value)
    if kind == BYTES:
        return struct.pack(">i", len(value)) + bytes(value)
    if kind == TEXT:
        return struct.pack(">H", len(value.encode())) + bytes(value.encode())
    if kind == LIST:
        return struct.pack(">bi", value[0], len(value[1])) + b"".join(payload(value[0], each) for each in value[1])
    if kind == INTS:
        return struct.pack(f">i{len(value)}i", len(value), *value)
    return b"".join(bytes([tag[0]]) + payload(TEXT, name) + payload(*tag) for name, tag in value.items()) + b"\0"


def nbt(root: Compound) -> bytes:
    return b"\x0a\0\0" + payload(COMPOUND, root)


def compounds(elements: list[Compound]) -> Tag:
    return LIST, (COMPOUND, elements)


def stack(slot: int, item: int, count: int = 1) -> Compound:
    return {"Slot": (BYTE, slot), "id": (SHORT, item), "Count": (BYTE, count), "Damage": (SHORT, 0)}


def te(name: str, pos: Pos, **tags: Tag) -> Compound:
    return {"id": (TEXT, name), "x": (INT, pos[0]), "y": (INT, pos[1]), "z": (INT, pos[2]), **tags}


def entity(name: str, pos: Pos, **tags: Tag) -> Compound:
    return {"id": (TEXT, name), "Pos": (LIST, (DOUBLE, pos)), "Motion": (LIST, (DOUBLE, [0, 0, 0])),
            "Rotation": (LIST, (FLOAT, [0, 0])), **tags}


def chunk(x: int, z: int, blocks: dict[Pos, tuple[int, int]] | None = None, tes: list[Compound] | None = None,
          anvil: bool = False, **tags: Tag) -> Compound:
    """Its blocks, each an id and metadata, lie below y = 16 on a floor of stone."""
    cells = 4096 if anvil else 32768
    ids, meta = bytearray(cells), bytearray(cells // 2)
    floor: dict[Pos, tuple[int, int]] = {(bx, 0, bz): (1, 0) for bx in range(16) for bz in range(16)}
    for (bx, by, bz), (block, data) in (floor | (blocks or {})).items():
        index = by << 8 | (bz & 15) << 4 | bx & 15 if anvil else (bx & 15) << 11 | (bz & 15) << 7 | by
        ids[index] = block
        meta[index // 2] |= data << index % 2 * 4
    arrays: Compound = {"Blocks": (BYTES, ids), "Data": (BYTES, meta), "SkyLight": (BYTES, bytes(cells // 2)),
                        "BlockLight": (BYTES, bytes(cells // 2))}
    layout: Compound = {**arrays, "HeightMap": (BYTES, bytes(256))}
    if anvil:
        layout = {"Sections": compounds([{"Y": (BYTE, 0), **arrays}]), "HeightMap": (INTS, [0] * 256)}
    return {"xPos": (INT, x), "zPos": (INT, z), "TerrainPopulated": (BYTE, 1), **layout,
            "Entities": compounds([]), "TileEntities": compounds(tes or []), **tags}


def region(chunks: dict[tuple[int, int], Compound]) -> bytes:
    table, body = bytearray(2 * SECTOR), b""
    for (x, z), level in chunks.items():
        packed = zlib.compress(nbt({"Level": (COMPOUND, level)}))
        framed = struct.pack(">ib", len(packed) + 1, 2) + packed
        framed += bytes(-len(framed) % SECTOR)
        entry = (2 + len(body) // SECTOR) << 8 | len(framed) // SECTOR
        struct.pack_into(">i", table, 4 * (x % 32 + z % 32 * 32), entry)
        body += framed
    return bytes(table) + body


def write(file: pathlib.Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


def write_level(folder: pathlib.Path, version: int | None) -> None:
    data: Compound = {"RandomSeed": (LONG, 5), "Time": (LONG, 777), "SpawnX": (INT, 1), "SpawnY": (INT, 1),
                      "SpawnZ": (INT, 1)}
    if version is not None:
        data["version"] = INT, version
    write(folder / "level.dat", gzip.compress(nbt({"Data": (COMPOUND, data)})))


def write_world(folder: pathlib.Path, chunks: dict[tuple[int, int], Compound], dimension: str = "") -> None:
    """All chunks lie in region 0,0."""
    anvil = any("Sections" in level for level in chunks.values())
    write_level(folder, 19133 if anvil else 19132)
    write(folder / dimension / ("region/r.0.0.mca" if anvil else "region/r.0.0.mcr"), region(chunks))


def write_alpha_world(folder: pathlib.Path, chunks: dict[str, Compound]) -> None:
    """Each chunk comes with the path of its file."""
    write_level(folder, None)
    for name, level in chunks.items():
        write(folder / name, gzip.compress(nbt({"Level": (COMPOUND, level)})))


def stored_chunks(file: pathlib.Path) -> dict[int, bytes]:
    """By slot, as they are compressed."""
    data = file.read_bytes()
    starts = {slot: int.from_bytes(data[4 * slot:4 * slot + 3], "big") * SECTOR for slot in range(1024)}
    return {slot: data[at + 5:at + 4 + int.from_bytes(data[at:at + 4], "big")] for slot, at in starts.items() if at}
