#include "ui/report/forms/markdown.h"

#include "core/support/printable.h"
#include "ui/display_text.h"
#include "ui/report/booklet.h"
#include "ui/report/forms/made_with.h"

#include <QRegularExpression>

namespace tickscope::ui {
namespace {

QString tableRow(const QStringList& cells) {
    QString row = "|";
    for (const QString& cell : cells) {
        row += ' ' + markdownText(cell) + " |";
    }
    return row;
}

QString table(const QStringList& heads, const std::vector<QStringList>& rows) {
    QStringList lines{tableRow(heads), '|' + QString("---|").repeated(heads.size())};
    std::ranges::transform(rows, std::back_inserter(lines), tableRow);
    return lines.join('\n');
}

/// In a fence that is longer than any run of backticks inside.
QString fenced(const QString& language, const QString& text) {
    QString fence = "```";
    while (text.contains(fence)) {
        fence += fence;
    }
    return fence + language + '\n' + qText(printableLines(text.toStdString())) + '\n' + fence;
}

QString listMarkdown(const CapturedList& list) {
    const QString heading = "**" + list.title + "**";
    if (list.rows.empty()) {
        return heading + QObject::tr(": empty. ") + markdownText(list.removal);
    }
    static constexpr std::array loopStates{"", "", "done", "current", "pending"};
    const bool holdsTes = std::ranges::any_of(list.rows, [](const Row& row) { return row.badge.has_value(); });
    std::vector<QStringList> rows;
    for (const Row& row : list.rows) {
        QStringList now{holdsTes ? QObject::tr(loopStates.at(static_cast<std::size_t>(row.mark))) : QString(),
                        row.lit ? QObject::tr("just changed") : QString()};
        now.removeAll(QString());
        rows.push_back(holdsTes ? QStringList{row.badge ? badgeText(row.badge->id) : "", row.title, row.detail, row.tag,
                                              now.join(", ")}
                                : QStringList{row.title + ' ' + row.detail, row.secondLine, row.tag, now.join(", ")});
    }
    const QString heads = !list.heads.isEmpty() ? list.heads
                          : holdsTes            ? (list.rows.front().badge && list.rows.front().badge->id.isEntity()
                                                       ? QObject::tr("Entity|Kind|Position|State|At this step")
                                                       : QObject::tr("TE|Kind|Position|Standing|At this step"))
                                                : QObject::tr("Cell or packet|Change|Id:meta or size|At this step");
    QStringList columns = heads.split('|');
    if (std::ranges::all_of(rows, [](const QStringList& row) { return row.last().isEmpty(); })) {
        columns.removeLast();
        std::ranges::for_each(rows, [](QStringList& row) { row.removeLast(); });
    }
    return QString(heading + " (" + list.caption + ") " + markdownText(list.removal)).trimmed() + "\n\n" +
           table(columns, rows);
}

QStringList momentMarkdown(const Capture& capture, const QString& label) {
    const QString stamp =
        label.endsWith(capture.stamp.version) ? capture.stamp.textWithoutVersion() : capture.stamp.text();
    QStringList blocks{"### " + markdownText(label) + ": " + stamp, markdownText(capture.sentence)};
    for (const Note& note : capture.notes) {
        blocks << QObject::tr("**Note on %1:** ").arg(markdownText(pinText(note.pin))) + markdownText(note.text);
    }
    QStringList calls;
    for (const Row& row : capture.stack.rows) {
        calls << QString(2 * calls.size(), ' ') + row.title.simplified() +
                     (row.detail.isEmpty() ? "" : " (" + row.detail.simplified() + ')');
    }
    if (capture.showsStack) {
        blocks << QObject::tr("**Call stack**, outermost first") << fenced("text", calls.join('\n'));
    }
    std::ranges::transform(capture.lists, std::back_inserter(blocks), listMarkdown);
    return blocks;
}

} // namespace

QString markdownText(const QString& plain) {
    // GitHub would make a link or an emoji of these, backslash or not, so they are set as code.
    static const QRegularExpression live(
        R"((?:[a-z][a-z0-9+.-]*://[^\s`|]*[^\s`|.,;:)]|\bwww\.[^\s`|]*[^\s`|.,;:)]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)"
        R"(|#c?\d+|@[a-z0-9][a-z0-9-]*|\bGH-\d+|:[a-z0-9_+-]+:|\b(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{7,40}\b)+)",
        QRegularExpression::CaseInsensitiveOption);
    // An underscore inside a word marks nothing, and block names have many.
    static const QRegularExpression markup(R"(([\\`*\[\]<>|~&$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|#))");
    static const QRegularExpression blockMark(R"(^([-+=]))");
    static const QRegularExpression listNumber(R"(^(\d+)([.)])(?= |$))");
    // A backtick becomes an entity, since even an escaped one would run together with a code span's.
    const auto escaped = [](QString part) { return part.replace(markup, R"(\\1)").replace("\\`", "&#x60;"); };
    const QString text = qText(printable(plain.simplified().toStdString()));
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : live.globalMatch(text)) {
        result += escaped(text.mid(done, match.capturedStart() - done)) + '`' + match.captured() + '`';
        done = match.capturedEnd();
    }
    return (result += escaped(text.mid(done))).replace(blockMark, R"(\\1)").replace(listNumber, R"(\1\\2)");
}

QString issueMarkdown(const Account& account, const Stills& stills, const QString& picture, const QString& scenario) {
    const Headline& headline = account.headline;
    QStringList blocks{"## " + markdownText(headline.title)};
    for (const QString& caveat : account.caveats) {
        blocks << "> **" + markdownText(caveat) + "**";
    }
    if (!picture.isEmpty()) {
        blocks << "![" + markdownText(headline.title) + "](" + picture + ')';
    }
    if (!headline.expected.isEmpty()) {
        blocks << QObject::tr("### Expected") << markdownText(headline.expected);
    }
    blocks << QObject::tr("### Actual") << markdownText(headline.actual) << QObject::tr("### Symptom");
    std::ranges::transform(account.symptom, std::back_inserter(blocks), markdownText);

    for (const Account::Affected& affected : account.affected) {
        std::vector<QStringList> rows;
        rows.reserve(affected.rows.size());
        for (const auto& [name, result] : affected.rows) {
            rows.push_back({name, result});
        }
        blocks << "### " + affected.heading << table({affected.column, QObject::tr("Result")}, rows);
    }

    QStringList steps;
    for (const QString& step : account.steps) {
        steps << QString::number(steps.size() + 1) + ". " + markdownText(step);
    }
    blocks << QObject::tr("### Steps to reproduce") << steps.join('\n');
    if (const std::optional<Recipe>& recipe = account.recipe) {
        blocks << QObject::tr(
                      "<details><summary>Recipe: the materials, and a plan by layers with north at the top</summary>")
               << markdownText(materialsText(*recipe)) << fenced("text", qText(recipe->plan).trimmed()) << "</details>";
    }

    for (std::size_t side = 0; side < stills.captures.size(); ++side) {
        blocks << momentMarkdown(stills.captures[side],
                                 stills.captures.size() == 1 ? QObject::tr("The step") : stills.labels.at(side));
    }
    if (!scenario.isEmpty()) {
        blocks << QObject::tr("<details><summary>Scenario: save it as a .json file, or this whole text as a .md file, "
                              "and Tickscope opens it at this step</summary>")
               << fenced("json", scenario.trimmed()) << "</details>";
    }
    blocks << "---"
           << markdownText(simulationNotice() + QObject::tr(" A TE is a tile entity. ") + madeWithLine() + ' ' +
                           creditLine(headline.credit));
    for (QString& block : blocks) {
        block = block.trimmed();
    }
    blocks.removeAll(QString());
    return blocks.join("\n\n") + '\n';
}

} // namespace tickscope::ui
