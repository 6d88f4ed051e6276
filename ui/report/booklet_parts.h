#pragma once

#include "ui/report/captured_lists.h"

// What a report's page and a lesson's handout share. resources/report/parts.css styles it.
namespace tickscope::ui {

/// A file of resources/report.
QString pageResource(const QString& name);
/// `inner` is HTML already. Nothing if it is empty.
QString element(const QString& tag, const QString& classes, const QString& inner);
/// Plain text, in which `#N` takes that TE's colour.
QString htmlWithBadges(const QString& text);
QString listHtml(const CapturedList& list);

} // namespace tickscope::ui
