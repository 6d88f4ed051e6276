// Linux distributions build Qt with libstdc++, so a build with libc++ lacks the functions that pass its types.
#include <QByteArray>
#include <QJsonObject>

#include <string>

#if defined(_LIBCPP_VERSION) && defined(Q_OS_LINUX)

std::string QByteArray::toStdString() const {
    return {constData(), static_cast<std::size_t>(size())};
}

QByteArray QByteArray::fromStdString(const std::string& s) {
    return {s.data(), static_cast<qsizetype>(s.size())};
}

QJsonObject::QJsonObject(std::initializer_list<std::pair<QString, QJsonValue>> args) : QJsonObject() {
    for (const auto& [key, value] : args) {
        insert(key, value);
    }
}

#endif
