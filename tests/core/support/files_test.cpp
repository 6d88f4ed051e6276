#include "core/support/files.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

namespace tickscope {

namespace fs = std::filesystem;
using Catch::Contains;

TEST_CASE("A file is read whole up to its limit, and refused one byte past it") {
    const ScratchFolder folder;
    std::string bytes(mebibyte, '\0');
    bytes.back() = '\r';
    writeFileAtomically(folder / "a", bytes);
    CHECK(readFile(folder / "a", mebibyte) == bytes);
    writeFileAtomically(folder / "a", bytes + 'x');
    CHECK_THROWS_WITH(readFile(folder / "a", mebibyte), Contains("a: the file is larger than the limit of 1 MiB"));
}

TEST_CASE("What cannot be read or written is named") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH(readFile(folder / "gone", mebibyte), Contains("gone: cannot read it"));
    CHECK_THROWS_WITH(readFile(folder.path(), mebibyte), Contains("cannot read it"));
    CHECK_THROWS_WITH(writeFileAtomically(folder / "gone/a", "x"), Contains("gone/a: cannot write it"));
    CHECK_THROWS_WITH(writeFileAtomically(folder.path(), "x"), Contains("it is a folder"));
    CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("Writing never touches the old file's bytes, and leaves nothing else behind") {
    const ScratchFolder folder;
    writeFileAtomically(folder / "a", "old");
    fs::create_hard_link(folder / "a", folder / "old");
    writeFileAtomically(folder / "a", "");
    CHECK(readFile(folder / "a", mebibyte).empty());
    CHECK(readFile(folder / "old", mebibyte) == "old");
    CHECK(std::distance(fs::directory_iterator{folder.path()}, {}) == 2);
}

TEST_CASE("Writing follows a link, keeps permissions and respects a read-only file") {
    const ScratchFolder folder;
    constexpr fs::perms privateFile = fs::perms::owner_read | fs::perms::owner_write;
    writeFileAtomically(folder / "a", "old");
    fs::permissions(folder / "a", privateFile);
    fs::create_symlink("a", folder / "link");
    writeFileAtomically(folder / "link", "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(fs::status(folder / "a").permissions() == privateFile);

    fs::permissions(folder / "a", fs::perms::owner_read);
    CHECK_THROWS_WITH(writeFileAtomically(folder / "a", "newer"), Contains("it is read-only"));
    CHECK(readFile(folder / "a", mebibyte) == "new");
}

} // namespace tickscope
