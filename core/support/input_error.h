#pragma once

#include <stdexcept>

namespace tickscope {

/// A mistake in what the user gave us. The message is complete and is shown as it is.
/// Each reader that knows more of the place (a JSON path, a file name) rethrows with that in front.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace tickscope
