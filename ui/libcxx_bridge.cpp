// Linux distributions build Qt with libstdc++, so a build with libc++ lacks the two functions that pass a std::string.
#include <QByteArray>

#include <string>

#if defined(_LIBCPP_VERSION) && defined(Q_OS_LINUX)

std::string QByteArray::toStdString() const {
    return {constData(), static_cast<std::size_t>(size())};
}

QByteArray QByteArray::fromStdString(const std::string& s) {
    return {s.data(), static_cast<qsizetype>(s.size())};
}

#endif
