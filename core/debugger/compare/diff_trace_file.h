#pragma once

#include "core/scenario/trace.h"

#include <fstream>

namespace tickscope {

/// The lines of the trace that a run is compared with, after its header.
class TraceSource {
public:
    virtual ~TraceSource() = default;

    /// Null at the end. The line holds until the next call. Throws InputError.
    virtual const TraceLine* next() = 0;
    /// That of the last line, counting from 1.
    virtual std::uint64_t lineNumber() const = 0;
    /// Whether it is known to log every kind of line.
    virtual bool isComplete() const { return false; }
};

/// Reads a trace line by line from a file or pipe. A BOM, any line ends, trailing spaces and blank lines do not matter.
/// Its errors name the file, the line and the cause.
class TraceFile : public TraceSource {
public:
    enum class Layout : std::uint8_t {
        Nested, ///< The indentation gives a line's depth.
        Flat    ///< The first word tells what a line is, and must be one that traces have.
    };

    /// Reads the header. Throws InputError.
    TraceFile(std::string path, Layout layout);

    GameVersion version() const { return m_version; }
    const TraceLine* next() override;
    std::uint64_t lineNumber() const override { return m_lineNumber; }

private:
    template <typename Read>
    auto namingLine(const Read& read);
    bool readRawLine();
    bool readFilledLine();
    void readHeader();
    void parseLine();

    std::string m_path;
    Layout m_layout;
    std::filebuf m_file;
    GameVersion m_version = GameVersion::Beta173;
    std::string m_raw;
    TraceLine m_line{.tick = -1};
    std::uint64_t m_lineNumber = 0;
    std::uint64_t m_linesRead = 0;
};

/// The text before the first space, and that after it.
inline std::pair<std::string_view, std::string_view> splitFirstWord(std::string_view text) {
    const std::size_t space = std::min(text.find(' '), text.size());
    return {text.substr(0, space), trimmed(text.substr(space))};
}

} // namespace tickscope
