#include "ui/report/forms/zip_writer.h"

#include <zip.h>

#include <memory>
#include <stdexcept>

namespace tickscope::ui {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

void requireZip(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("cannot pack the zip");
    }
}

/// `bytes` must outlive it.
ZipSource sourceOver(const QByteArray& bytes) {
    ZipSource source(zip_source_buffer_create(bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr),
                     zip_source_free);
    requireZip(source != nullptr);
    return source;
}

} // namespace

QByteArray zipOf(const std::vector<ZipEntry>& entries) {
    // Whatever takes a source frees it, so each is kept once more for its pointer to free.
    const QByteArray nothing;
    const ZipSource whole = sourceOver(nothing);
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open_from_source(whole.get(), ZIP_TRUNCATE, nullptr),
                                                     zip_discard);
    requireZip(archive != nullptr);
    zip_source_keep(whole.get());
    for (const auto& [name, bytes] : entries) {
        const ZipSource source = sourceOver(bytes);
        requireZip(zip_file_add(archive.get(), name.c_str(), source.get(), ZIP_FL_ENC_UTF_8) >= 0);
        zip_source_keep(source.get());
    }
    requireZip(zip_close(archive.release()) == 0);

    zip_stat_t stat{};
    requireZip(zip_source_stat(whole.get(), &stat) == 0 && zip_source_open(whole.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(stat.size), '\0');
    requireZip(zip_source_read(whole.get(), bytes.data(), stat.size) == bytes.size());
    return bytes;
}

} // namespace tickscope::ui
