#include "core/support/deep_stack.h"

#include "core/support/new_stack.h"

#include <exception>

namespace tickscope {

void runOnDeepStack(std::size_t bytes, const std::function<void()>& work) {
    thread_local std::size_t bytesOfThisStack = 0;
    if (bytes <= bytesOfThisStack) {
        work();
        return;
    }
    std::exception_ptr failure;
    runOnNewStack(bytes, [&] {
        bytesOfThisStack = bytes;
        try {
            work();
        } catch (...) {
            failure = std::current_exception();
        }
    });
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace tickscope
