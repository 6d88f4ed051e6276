#pragma once

#include <QString>

// A lesson's words. They are plain text but for the few marks of docs/teaching.md, and never HTML.
namespace tickscope::ui {

struct Theme;

/// As `p` and `ul` elements. A link to the glossary has the class "term", the address `term:NAME`, and the meaning as
/// its title.
QString markupHtml(const QString& words, const Theme& theme);
/// For a title or a choice: with no paragraph around it, and no links.
QString inlineMarkupHtml(const QString& words, const Theme& theme);
/// For paper. A link keeps its address.
QString withoutMarkup(const QString& words);

inline constexpr auto termScheme = "term:";

} // namespace tickscope::ui
