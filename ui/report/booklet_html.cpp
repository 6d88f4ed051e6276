#include "ui/display_text.h"
#include "ui/report/booklet.h"
#include "ui/report/booklet_parts.h"

#include <QBuffer>

namespace tickscope::ui {
namespace {

QString stampHtml(const Stamp& stamp) {
    return element("p", "stamp",
                   element("span", "version", stamp.version) + ' ' + element("span", {}, stamp.order) + ' ' +
                       element("span", "tick", QObject::tr("Tick %1").arg(countText(stamp.tick))) + ' ' +
                       element("span", "phase", stamp.phase) + ' ' +
                       (stamp.postponing ? element("span", "on", QObject::tr("Postponing: ON"))
                                         : element("span", "muted", QObject::tr("Postponing: off")))) +
           element("p", "alert caveat", stamp.caveats.join(' ').toHtmlEscaped());
}

/// Most steps leave the 3D picture as it was, so each distinct one is a style that the pages share.
class SceneStyles {
public:
    QString classOf(const QImage& scene) {
        constexpr int quality = 88;
        QBuffer buffer;
        scene.save(&buffer, "JPEG", quality);
        const auto [entry, isNew] = m_classes.try_emplace(buffer.data(), "s" + QString::number(m_classes.size()));
        if (isNew) {
            m_css += QString(".%1{aspect-ratio:%2/%3;background-image:url(data:image/jpeg;base64,%4)}\n")
                         .arg(entry->second, QString::number(scene.width()), QString::number(scene.height()),
                              QString::fromLatin1(buffer.data().toBase64()));
        }
        return entry->second;
    }
    const QString& css() const { return m_css; }

private:
    std::map<QByteArray, QString> m_classes;
    QString m_css;
};

QString captureHtml(const Capture& capture, SceneStyles& scenes) {
    QString description = QObject::tr("The blocks and TEs at this step.");
    for (const Note& note : capture.notes) {
        description += ' ' + pinText(note.pin) + ": " + note.text;
    }
    const QString scene = QString(R"(<div class="scene %1" role="img" aria-label="%2"></div>)")
                              .arg(scenes.classOf(capture.scene), description.toHtmlEscaped());
    QString lists;
    for (const CapturedList& list : capture.lists) {
        lists += listHtml(list);
    }
    QString problems;
    for (const QString& problem : capture.problems) {
        problems += element("p", "alert", problem.toHtmlEscaped());
    }
    return stampHtml(capture.stamp) +
           element("div", "view",
                   scene + element("div", "side",
                                   element("p", "sentence", htmlWithBadges(capture.sentence)) + problems +
                                       listHtml(capture.stack))) +
           element("div", "lists", lists);
}

} // namespace

QByteArray bookletHtml(const Booklet& booklet) {
    SceneStyles scenes;
    QString pages;
    for (const Booklet::Page& page : booklet.pages) {
        pages += "<section>" + element("h2", {}, page.heading.toHtmlEscaped()) +
                 element("p", "text", htmlWithBadges(page.text)) +
                 (page.capture ? captureHtml(*page.capture, scenes) : "") + "</section>\n";
    }
    // All at once, so that a "%1" in a user's text is not taken for a blank.
    return pageResource("page.html")
        .arg(booklet.title.toHtmlEscaped(), pageResource("parts.css") + pageResource("page.css") + scenes.css(),
             element("p", "text", booklet.introduction.toHtmlEscaped()), pages,
             (simulationNotice() + ' ' + creditLine(booklet.credit)).trimmed().toHtmlEscaped(), pageResource("page.js"))
        .toUtf8();
}

} // namespace tickscope::ui
