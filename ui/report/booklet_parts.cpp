#include "ui/report/booklet_parts.h"

#include "ui/display_text.h"

#include <QFile>

namespace tickscope::ui {
namespace {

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

} // namespace

QString pageResource(const QString& name) {
    QFile file(":/report/" + name);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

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

} // namespace tickscope::ui
