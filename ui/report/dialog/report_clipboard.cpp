#include "ui/report/dialog/report_clipboard.h"

#include "core/storage/output_file.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTemporaryDir>
#include <QUrl>

namespace tickscope::ui {
namespace {

QUrl fileToPaste(const QByteArray& bytes, ReportForm form) {
    // Whoever pastes it reads it only then, which may be after the dialog has closed.
    static const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw InputError("there is no temporary folder to copy the file from; save it instead");
    }
    const QString path = folder.filePath(reportFileName(form));
    writeOutputFile(path.toStdString(), bytes.toStdString());
    return QUrl::fromLocalFile(path);
}

} // namespace

QString reportFileName(ReportForm form) {
    return "report." + qText(reportSuffixes.at(static_cast<std::size_t>(form)));
}

QString copyLabel(ReportForm form) {
    return form == ReportForm::Png        ? QObject::tr("&Copy the picture")
           : form == ReportForm::Markdown ? QObject::tr("&Copy the text")
                                          : QObject::tr("&Copy the file");
}

QString copyReport(const QByteArray& bytes, ReportForm form, bool carriesScenario) {
    auto data = std::make_unique<QMimeData>();
    if (form == ReportForm::Png) {
        // The bytes as they are keep the scenario, for a program that takes them so.
        data->setData("image/png", bytes);
        data->setImageData(QImage::fromData(bytes));
    } else if (form == ReportForm::Markdown) {
        data->setText(QString::fromUtf8(bytes));
    } else {
        data->setUrls({fileToPaste(bytes, form)});
    }
    QGuiApplication::clipboard()->setMimeData(data.release());
    return form == ReportForm::Png && carriesScenario
               ? QObject::tr("Copied. A pasted picture may lose its scenario, so save it and attach the file too.")
               : QObject::tr("Copied; paste it into the issue.");
}

} // namespace tickscope::ui
