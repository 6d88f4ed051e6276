#include "core/debugger/doctor/examination.h"

#include "core/game/families/piston.h"

#include <fmt/core.h>

namespace tickscope {

Patient::Patient(const Save& save, const Dimension& dimension, SaveVersion version)
    : save(save), dimension(dimension), version(version), blocks(version), tags(SavedTags::of(version.rules)),
      suspects(blockIdCount * 16, 1) {
    // No id above 255 is the game's own.
    for (std::uint16_t bits = 0; bits < 256 * 16; ++bits) {
        const Cell cell = Cell::fromBits(bits);
        const bool isSuspect =
            !cell.isAir() && (!blocks.exists(cell.id()) || blocks.teOf(cell.id()) || isExtendedPiston(cell) ||
                              cell.id() == BlockId::PistonHead || hasInvalidMeta(cell));
        suspects[bits] = isSuspect ? 1 : 0;
        if (isSuspect && cell.meta() == 0) {
            firstSuspectId = std::min(firstSuspectId, static_cast<std::uint8_t>(cell.id()));
        }
    }
}

bool Patient::hasInvalidMeta(Cell cell) const {
    // Alpha's leaves count their distance from a log in all four bits.
    return blocks.hasInvalidMeta(cell) && !blocks.set().wasOnceGiven(cell) &&
           (dimension.format != SaveFormat::Alpha || cell.id() != BlockId::Leaves);
}

void Examination::report(SaveFinding finding) {
    finding.chunk = chunk;
    findings.push_back(std::move(finding));
}

bool Examination::report(SaveFinding finding, const std::function<std::string()>& mend) {
    if (m_consent && m_consent(finding)) {
        finding.repair = mend();
    }
    const bool isMended = !finding.repair.empty();
    report(std::move(finding));
    return isMended;
}

std::string Examination::chunkName() const {
    return fmt::format("Chunk {},{}", chunk.x, chunk.z);
}

} // namespace tickscope
