#include "ui/lessons/handout.h"

#include "core/debugger/explain/explanation.h"
#include "core/debugger/stepping/places.h"
#include "ui/display_text.h"
#include "ui/lessons/captured_panels.h"
#include "ui/lessons/handout_scenes.h"
#include "ui/lessons/markup.h"
#include "ui/lessons/player.h"
#include "ui/models/current_step.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/report/booklet.h"
#include "ui/report/booklet_parts.h"
#include "ui/viewport/blocks/tile_atlas.h"
#include "ui/viewport/camera.h"

#include <QBuffer>
#include <QJsonDocument>

namespace tickscope::ui {
namespace {

/// Of one stop. A wait of a thousand ticks would otherwise fill the file.
constexpr int mostSteps = 400;
constexpr QSize usualSceneSize(560, 340);

QString questionHtml(const Question& question, std::size_t stop) {
    const auto wordsOf = [](const std::string& text) { return inlineMarkupHtml(qText(text), Theme::light()); };
    QString choices;
    for (std::size_t index = 0; index < question.choices.size(); ++index) {
        choices +=
            element("button", index == question.answer ? "choice right" : "choice", wordsOf(question.choices[index]));
    }
    const QString answer = question.choices.empty() ? QString() : wordsOf(question.choices[question.answer]);
    return element("div", "question",
                   element("p", "prompt", wordsOf(question.ask)) + choices +
                       element("details", {},
                               element("summary", {}, QObject::tr("Answer")) + element("p", "prompt", answer) +
                                   element("p", {}, QObject::tr("Stop %1 shows why.").arg(stop + 2))));
}

QString cardHtml(const LessonStop& stop, std::size_t index) {
    return "<section>" + element("h2", {}, inlineMarkupHtml(qText(stop.title), Theme::light())) +
           markupHtml(qText(stop.text), Theme::light()) +
           (stop.question ? questionHtml(*stop.question, index) : QString()) + "</section>\n";
}

QString statusHtml(const Debugger& debugger) {
    const std::optional<Phase> phase = phaseAt(debugger);
    const auto& sync = debugger.scenario().sync;
    const std::string doubts = toString(doubtsOf(debugger));
    return element("p", "stamp",
                   element("span", "version",
                           qText(sync.empty() ? std::string(nameOf(debugger.version())) : "Protocol: " + sync.protocol)
                               .toHtmlEscaped()) +
                       element("span", "tick", QObject::tr("Tick %1").arg(countText(debugger.cursor().tick))) +
                       element("span", "phase",
                               phase                    ? phaseLabel(*phase)
                               : debugger.place().atEnd ? QObject::tr("End")
                                                        : QObject::tr("Start")) +
                       (debugger.actingWorld().registers().postponing
                            ? element("span", "on", QObject::tr("Postponing: ON"))
                            : element("span", "muted", QObject::tr("Postponing: off"))) +
                       element("span", "on", qText(doubts).toHtmlEscaped()));
}

QString tilesAddress() {
    QBuffer buffer;
    TileAtlas::instance().image().save(&buffer, "PNG");
    return "data:image/png;base64," + QString::fromLatin1(buffer.data().toBase64());
}

class Handout {
public:
    void addStop(const Lesson& lesson, std::size_t index, const Monitor& monitor) {
        const LessonStop& stop = lesson.stops[index];
        const bool goesOn = index != 0 && stop.run == lesson.stops[index - 1].run;
        if (!goesOn) {
            m_debugger = Debugger(stop.run.scenario());
        }
        const Moment before = m_debugger.cursor();
        seekAnchor(m_debugger, stop.at, monitor);
        const Moment own = m_debugger.cursor();
        const QJsonObject pose = m_scenes.lookFrom(poseFor(shotOf(stop)), shotOf(stop).options);

        // The steps since the stop before, or else since the start of the tick.
        const bool follows = goesOn && before <= own;
        const auto isOnTheWay = [&](Moment moment) { return follows ? moment > before : moment.tick == own.tick; };
        std::optional<Debugger> other =
            stop.beside ? std::optional(Debugger(stop.runIn(*stop.beside).scenario())) : std::nullopt;
        QJsonArray steps;
        bool hasMore = true;
        for (; hasMore && steps.size() < mostSteps;
             hasMore = m_debugger.move(Stride::Into, Direction::Backward) && isOnTheWay(m_debugger.cursor())) {
            monitor(0);
            QJsonArray runs{QJsonValue(runParts(stop, m_debugger, steps.isEmpty()))};
            if (other) {
                seekAlongside(*other, m_debugger, monitor);
                runs.append(runParts(stop, *other, steps.isEmpty()));
            }
            steps.prepend(runs);
        }
        m_debugger.seek(own, monitor);
        m_stops << QJsonObject{{"pose", pose}, {"steps", steps}, {"isCut", hasMore}};
        m_cards += cardHtml(stop, index);
    }

    QByteArray html(const Lesson& lesson) const {
        const QJsonObject data{{"stops", m_stops},
                               {"parts", m_parts.all()},
                               {"quads", QString::fromLatin1(m_scenes.quadTable().toBase64())}};
        // No text of the lesson's may end the element that holds this.
        const QString json = QString::fromUtf8(QJsonDocument(data).toJson(QJsonDocument::Compact))
                                 .replace("</", "<\\/")
                                 .replace("<!", "\\u003c!");
        // All at once, so that a "%1" in a user's text is not taken for a blank.
        return pageResource("handout.html")
            .arg(qText(lesson.title).toHtmlEscaped(), pageResource("parts.css") + pageResource("handout.css"), m_cards,
                 (simulationNotice() + ' ' + creditLine(qText(lesson.credit))).trimmed().toHtmlEscaped(),
                 tilesAddress(), json,
                 pageResource("handout_blocks.js") + pageResource("handout_marks.js") + pageResource("handout.js"))
            .toUtf8();
    }

private:
    CameraPose poseFor(const Shot& shot) const {
        const std::optional<BlockBox> box = shot.frames ? boxToFrame(m_debugger, shot.notes) : std::nullopt;
        return box ? Camera(shot.camera, usualSceneSize).framing(*box) : shot.camera;
    }

    QString scenesHtml(const Debugger& debugger, const std::vector<Note>& notes) {
        if (!debugger.scenario().settings.client) {
            return m_scenes.htmlOf(sceneAtCursor(debugger), notes, {});
        }
        const auto sceneOf = [&](Side side, const QString& name) {
            const bool hasNotes = (side == Side::Client) == hasClientActedLast(debugger);
            return m_scenes.htmlOf(sceneAtCursor(debugger, {}, side), hasNotes ? notes : std::vector<Note>(), name);
        };
        const QString server = sceneOf(Side::Server, QObject::tr("Server"));
        return server + sceneOf(Side::Client, QObject::tr("Client"));
    }

    /// The numbers of the pieces of HTML that show one run at one step.
    QJsonArray runParts(const LessonStop& stop, const Debugger& debugger, bool isAtStop) {
        const Shot shot = isAtStop && &debugger == &m_debugger ? shotOf(stop) : Shot{};
        QJsonArray parts;
        const auto add = [&](const QString& html) { parts << m_parts.numberOf(html); };
        add(statusHtml(debugger));
        add(element("div", "scenes", scenesHtml(debugger, shot.notes)));
        add(element("p", "sentence",
                    htmlWithBadges(isAtStop && stop.question ? QObject::tr("Make your prediction before you step on.")
                                                             : qText(sentenceAt(debugger)))));
        const auto lists = madeOnWindowThread([&] { return capturedPanels(stop, debugger, shot.selection); });
        for (const bool isBeside : {true, false}) {
            add(isBeside ? R"(<div class="beside">)" : R"(<div class="below">)");
            for (const auto& [which, list] : lists) {
                if ((standsBeside(which) && !stop.beside) == isBeside) {
                    add(listHtml(list));
                }
            }
            add("</div>");
        }
        return parts;
    }

    Debugger m_debugger{Scenario{}};
    HandoutParts m_parts;
    HandoutScenes m_scenes{m_parts};
    QJsonArray m_stops;
    QString m_cards;
};

} // namespace

QByteArray handoutHtml(const Lesson& lesson, const Monitor& monitor) {
    Handout handout;
    for (std::size_t index = 0; index < lesson.stops.size(); ++index) {
        handout.addStop(lesson, index, [&](int /*tick*/) { return !monitor || monitor(static_cast<int>(index) + 1); });
    }
    return handout.html(lesson);
}

} // namespace tickscope::ui
