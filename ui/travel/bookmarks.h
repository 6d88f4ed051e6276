#pragma once

#include "ui/controller.h"

class QMenu;

namespace tickscope::ui {

/// Asks for a name, and bookmarks the place under it. It returns at once.
void askToBookmark(QWidget* parent, Controller& controller, const Place& place,
                   const std::optional<SavedCamera>& camera = {});

/// The entries that go to a bookmark, rename it and remove it.
void addBookmarkEntries(QMenu& menu, QWidget* parent, Controller& controller, const Bookmark& bookmark);

/// On one line, and short enough for a menu or the timeline.
QString shortNameOf(const Bookmark& bookmark);

} // namespace tickscope::ui
