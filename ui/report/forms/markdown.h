#pragma once

#include "ui/report/forms/account.h"

namespace tickscope::ui {

/// On one line, and safe from GitHub's markup, mentions and links to issues, also in a table.
QString markdownText(const QString& plain);

/// The body of a GitHub issue. `picture` is the name of a file beside it and `scenario` a scenario's text; either may
/// be empty.
QString issueMarkdown(const Account& account, const Stills& stills, const QString& picture, const QString& scenario);

} // namespace tickscope::ui
