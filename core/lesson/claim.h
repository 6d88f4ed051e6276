#pragma once

#include "core/debugger/debugger.h"

namespace tickscope {

/// Something that a lesson says of the state at a stop, in a form that the engine can confirm; see docs/lessons.md.
struct Claim {
    /// Such as "loaded", "map 0,64,0" or "field #1 BurnTime".
    std::string subject;
    std::string value;

    friend bool operator==(const Claim&, const Claim&) = default;
};

/// The words with which a subject can begin.
std::vector<std::string_view> claimSubjects();

/// Throws InputError if the subject is unknown or lacks a part. It runs nothing.
void checkSubject(std::string_view subject);

/// The subject's value at the cursor.
std::string valueAtCursor(std::string_view subject, const Debugger& debugger);

/// Empty if the claim holds at the cursor; else what the engine has.
std::optional<std::string> refute(const Claim& claim, const Debugger& debugger);

} // namespace tickscope
