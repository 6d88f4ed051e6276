#pragma once

#include "tests/ui/editing/editing_window.h"
#include "ui/lessons/lesson_page.h"
#include "ui/lessons/prose.h"
#include "ui/lessons/stage.h"

#include <catch2/catch.hpp>

#include <QApplication>

namespace tickscope::ui {

/// A window on the furnace example, in which lessons are opened.
class LessonWindow : public EditingWindow {
public:
    LessonWindow() : EditingWindow("example:furnace-lights") { window.resize(1366, 768); }

    void open(const QString& source) {
        REQUIRE(TestWindow::open(source));
        QCoreApplication::processEvents();
    }

    LessonPage& page() const {
        auto* shown = qobject_cast<LessonPage*>(window.page());
        REQUIRE(shown != nullptr);
        return *shown;
    }
    LessonPlayer& player() const { return page().player(); }
    /// The card's "title", "text", "ask" or "rightChoice"; empty if it does not show.
    QString words(const QString& name) const {
        const auto* prose = static_cast<Prose*>(page().findChild<QLabel*>(name));
        return prose->isVisible() ? prose->words() : QString();
    }
    QString verdict() const { return page().findChild<QWidget*>("verdict")->accessibleName(); }
};

} // namespace tickscope::ui
