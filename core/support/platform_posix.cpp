// Everything that standard C++ cannot say.
#include "core/support/deep_stack.h"
#include "core/support/disk_sync.h"
#include "core/support/process.h"
#include "core/support/terminal.h"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <csignal>
#include <exception>
#include <system_error>
#include <thread>

namespace tickscope {
namespace {

thread_local std::size_t deepStackBytes = 0;

struct DeepCall {
    std::size_t bytes;
    const std::function<void()>& work;
    std::exception_ptr failure;
};

void* runDeepCall(void* argument) {
    auto& call = *static_cast<DeepCall*>(argument);
    deepStackBytes = call.bytes;
    try {
        call.work();
    } catch (...) {
        call.failure = std::current_exception();
    }
    return nullptr;
}

} // namespace

void runOnDeepStack(std::size_t bytes, const std::function<void()>& work) {
    if (bytes <= deepStackBytes) {
        work();
        return;
    }
    DeepCall call{bytes, work, nullptr};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, bytes);
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, runDeepCall, &call);
    pthread_attr_destroy(&attributes);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start the simulation's thread");
    }
    pthread_join(thread, nullptr);
    if (call.failure) {
        std::rethrow_exception(call.failure);
    }
}

void awaitStopSignals(std::function<void(int status)> stop) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    // Every later thread has them blocked too, so only this one ever takes them.
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread([signals, stop = std::move(stop)] {
        constexpr int statusOfSignals = 128;
        int taken = 0;
        sigwait(&signals, &taken);
        stop(statusOfSignals + taken);
    }).detach();
}

void guardStandardStreams() {
    std::signal(SIGPIPE, SIG_IGN);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) {
            open("/dev/null", O_RDONLY);
        }
    }
}

bool syncToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

} // namespace tickscope
