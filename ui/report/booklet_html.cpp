#include "ui/display_text.h"
#include "ui/report/booklet.h"

#include <QBuffer>
#include <QFile>

namespace tickscope::ui {
namespace {

QString pageResource(const QString& name) {
    QFile file(":/report/" + name);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

/// `inner` is HTML already. Nothing if it is empty.
QString element(const QString& tag, const QString& classes, const QString& inner) {
    return inner.isEmpty()
               ? inner
               : '<' + tag + (classes.isEmpty() ? "" : " class=\"" + classes + '"') + '>' + inner + "</" + tag + '>';
}

QString htmlWithBadges(const QString& text) {
    QString html;
    for (const TextRun& run : splitAtBadges(text)) {
        html += !run.id ? run.text.toHtmlEscaped()
                        : QString(R"(<b style="color:%1">%2</b>)")
                              .arg(badgeTextColour(run.id, Theme::light()).name(), run.text);
    }
    return html;
}

QString rowHtml(const Row& row) {
    static constexpr std::array marks{"", "", "done", "current", "pending"};
    static constexpr std::array styles{"", "heading", "muted", "danger", ""};
    const QStringList classes{marks.at(static_cast<std::size_t>(row.mark)),
                              styles.at(static_cast<std::size_t>(row.style)), row.lit ? "lit" : ""};
    const QString badge = row.badge ? QString(R"(<span class="badge %1" style="--te:%2">%3</span> )")
                                          .arg(standingLabel(row.badge->standing), badgeColour(row.badge->id).name(),
                                               badgeText(row.badge->id))
                                    : QString();
    return element(
        "li", classes.join(' ').simplified(),
        element("span", "what",
                badge + htmlWithBadges(row.title) + ' ' + element("span", "muted", htmlWithBadges(row.detail))) +
            element("span", row.alarming ? "tag alarming" : "tag", row.tag.toHtmlEscaped()) +
            element("span", "second", htmlWithBadges(row.secondLine)));
}

QString listHtml(const CapturedList& list) {
    QString rows;
    for (const Row& row : list.rows) {
        rows += rowHtml(row);
    }
    if (!list.removal.isEmpty()) {
        rows += rowHtml({.title = list.removal, .lit = true});
    } else if (list.rows.empty()) {
        rows = rowHtml({.style = Row::Style::Muted, .title = QObject::tr("Empty")});
    }
    return element(
        "div", "card",
        element("h3", {}, list.title.toHtmlEscaped() + ' ' + element("span", "muted", list.caption.toHtmlEscaped())) +
            element("ol", {}, rows));
}

QString stampHtml(const Stamp& stamp) {
    return element("p", "stamp",
                   element("span", "version", stamp.version) + ' ' + element("span", {}, stamp.order) + ' ' +
                       element("span", "tick", QObject::tr("Tick %1").arg(countText(stamp.tick))) + ' ' +
                       element("span", "phase", stamp.phase) + ' ' +
                       (stamp.postponing ? element("span", "on", QObject::tr("Postponing: ON"))
                                         : element("span", "muted", QObject::tr("Postponing: off")))) +
           element("p", "alert caveat", stamp.caveats.join(' ').toHtmlEscaped());
}

QString questionHtml(const Booklet::Question& question) {
    QString choices;
    for (int index = 0; index < question.choices.size(); ++index) {
        choices += element("button", index == question.answer ? "choice right" : "choice",
                           htmlWithBadges(question.choices[index]));
    }
    return element("div", "question",
                   element("p", "prompt", htmlWithBadges(question.prompt)) + choices +
                       element("details", {},
                               element("summary", {}, QObject::tr("Answer")) +
                                   element("p", "prompt", htmlWithBadges(question.choices.value(question.answer))) +
                                   element("p", {}, htmlWithBadges(question.explanation))));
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
                 element("p", "text", htmlWithBadges(page.text)) + (page.question ? questionHtml(*page.question) : "") +
                 (page.capture ? captureHtml(*page.capture, scenes) : "") + "</section>\n";
    }
    // All at once, so that a "%1" in a user's text is not taken for a blank.
    return pageResource("page.html")
        .arg(booklet.title.toHtmlEscaped(), pageResource("page.css") + scenes.css(),
             element("p", "text", booklet.introduction.toHtmlEscaped()), pages,
             (simulationNotice() + ' ' + creditLine(booklet.credit)).trimmed().toHtmlEscaped(), pageResource("page.js"))
        .toUtf8();
}

} // namespace tickscope::ui
