// Everything that standard C++ cannot say, for Windows. The program's manifest makes narrow strings UTF-8.
#include "core/support/disk.h"
#include "core/support/new_stack.h"
#include "core/support/process.h"
#include "core/support/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>
#include <locale>
#include <memory>
#include <optional>
#include <system_error>

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 13
// In GCC 12, filesystem::path gives its text as UTF-8, but takes it through this facet, which reads Latin-1. So this
// takes the place of the library's own.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's names are reserved.
std::codecvt_base::result std::codecvt<wchar_t, char, std::mbstate_t>::do_in(std::mbstate_t& /*state*/,
                                                                             const char* from, const char* fromEnd,
                                                                             const char*& fromNext, wchar_t* to,
                                                                             wchar_t* toEnd, wchar_t*& toNext) const {
    const int written =
        MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(fromEnd - from), to, static_cast<int>(toEnd - to));
    fromNext = written != 0 ? fromEnd : from;
    toNext = to + written;
    return fromNext == fromEnd ? ok : error;
}
#endif

namespace tickscope {
namespace {

namespace fs = std::filesystem;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

std::function<void(int status)>& stopHandler() {
    static std::function<void(int status)> stop;
    return stop;
}

/// Windows calls it on a new thread.
BOOL WINAPI handleConsoleEvent(DWORD event) {
    constexpr int statusOfInterrupt = 130;
    constexpr int statusOfTermination = 143;
    stopHandler()(event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT ? statusOfInterrupt : statusOfTermination);
    return TRUE;
}

unsigned WINAPI runCall(void* argument) {
    (*static_cast<std::function<void()>*>(argument))();
    return 0;
}

/// Nothing if there is no such file or folder.
std::optional<fs::path> finalPathOf(const fs::path& path) {
    void* const opened = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                     OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (opened == INVALID_HANDLE_VALUE) {
        return std::nullopt;
    }
    const Handle file(opened, &CloseHandle);
    std::wstring name(GetFinalPathNameByHandleW(opened, nullptr, 0, 0), L'\0');
    name.resize(GetFinalPathNameByHandleW(opened, name.data(), static_cast<DWORD>(name.size()), 0));
    constexpr std::wstring_view onShare = LR"(\\?\UNC\)";
    constexpr std::wstring_view onDrive = LR"(\\?\)";
    if (name.starts_with(onShare)) {
        return LR"(\\)" + name.substr(onShare.size());
    }
    return name.starts_with(onDrive) ? fs::path(name.substr(onDrive.size())) : path;
}

} // namespace

void runOnNewStack(std::size_t bytes, std::function<void()> call) {
    const std::uintptr_t thread = _beginthreadex(nullptr, static_cast<unsigned>(bytes), runCall, &call,
                                                 STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    if (thread == 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start the simulation's thread");
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library hands it over.
    const Handle handle(reinterpret_cast<HANDLE>(thread), &CloseHandle);
    WaitForSingleObject(handle.get(), INFINITE);
}

void awaitStopSignals(std::function<void(int status)> stop) {
    stopHandler() = std::move(stop);
    SetConsoleCtrlHandler(handleConsoleEvent, TRUE);
}

void prepareStandardStreams() {
    for (std::FILE* const stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // The console outlives the program, so it gets its code page back.
    static const UINT codePageBefore = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        static_cast<void>(std::fflush(nullptr));
        SetConsoleOutputCP(codePageBefore);
    });
}

std::FILE* createNewFile(const fs::path& path) {
    const int file = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return file == -1 ? nullptr : _fdopen(file, "wb");
}

bool syncToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void moveOver(const fs::path& from, const fs::path& to) {
    // No rename replaces a folder here. This removes only an empty one.
    RemoveDirectoryW(to.c_str());
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0) {
        throw fs::filesystem_error("cannot rename", from, to,
                                   {static_cast<int>(GetLastError()), std::system_category()});
    }
}

fs::path realPathOf(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored);
    if (const std::optional<fs::path> real = finalPathOf(whole)) {
        return *real;
    }
    return whole.has_relative_path() ? realPathOf(whole.parent_path()) / whole.filename() : whole;
}

bool hasStandardError() {
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

bool isTerminal(std::FILE* stream) {
    void* const console = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

} // namespace tickscope
