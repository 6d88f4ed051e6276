// Everything that standard C++ cannot say, for Linux and macOS.
#include "core/support/disk.h"
#include "core/support/new_stack.h"
#include "core/support/process.h"
#include "core/support/terminal.h"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <csignal>
#include <system_error>
#include <thread>

namespace tickscope {

void runOnNewStack(std::size_t bytes, std::function<void()> call) {
    const auto runCall = [](void* argument) -> void* {
        (*static_cast<std::function<void()>*>(argument))();
        return nullptr;
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    // macOS takes only whole pages.
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    int error = pthread_attr_setstacksize(&attributes, (bytes + page - 1) / page * page);
    pthread_t thread{};
    if (error == 0) {
        error = pthread_create(&thread, &attributes, runCall, &call);
    }
    pthread_attr_destroy(&attributes);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start the simulation's thread");
    }
    pthread_join(thread, nullptr);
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

void prepareStandardStreams() {
    std::signal(SIGPIPE, SIG_IGN);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) {
            open("/dev/null", O_RDONLY);
        }
    }
}

std::FILE* createNewFile(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "wbx");
}

bool syncToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void moveOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::filesystem::rename(from, to);
}

std::filesystem::path realPathOf(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path, error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(whole, error);
    return error ? whole : real;
}

bool hasStandardError() {
    return true;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

} // namespace tickscope
