// Holds a file open as the game's RandomAccessFile does, until standard input ends. It says "held" once it has seen that
// a reader which bars writers is refused, as on Windows.
#include <stdio.h>
#include <windows.h>

static BOOL opens(const wchar_t* path, DWORD access, DWORD sharing) {
    return CreateFileW(path, access, sharing, NULL, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL) != INVALID_HANDLE_VALUE;
}

int wmain(int count, wchar_t** arguments) {
    if (count != 2 || !opens(arguments[1], GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE) ||
        opens(arguments[1], GENERIC_READ, FILE_SHARE_READ) || GetLastError() != ERROR_SHARING_VIOLATION) {
        return 1;
    }
    puts("held");
    fflush(stdout);
    while (getchar() != EOF) {
    }
    return 0;
}
