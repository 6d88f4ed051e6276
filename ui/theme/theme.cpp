#include "ui/theme/theme.h"

#include <QApplication>
#include <QToolTip>

#include <array>
#include <cmath>

namespace tickscope::ui {

const Theme& Theme::light() {
    static const Theme theme{.isDark = false,
                             .window = 0xf1f3f6,
                             .surface = 0xffffff,
                             .raised = 0xf6f8fa,
                             .border = 0xd3d9e1,
                             .text = 0x1b2230,
                             .mutedText = 0x5f6b7c,
                             .accent = 0x215fd6,
                             .accentFill = 0xdde9fd,
                             .lit = 0x8f5c00,
                             .litFill = 0xfff0bf,
                             .danger = 0xbf2630,
                             .dangerFill = 0xfde4e4,
                             .warning = 0xa84b08,
                             .warningFill = 0xffe9d4,
                             .success = 0x17733f,
                             .successFill = 0xdcf4e4,
                             .sky = 0xd5e3f4,
                             .ground = 0xf7f8fa};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.isDark = true,
                             .window = 0x20242c,
                             .surface = 0x171a21,
                             .raised = 0x1d2129,
                             .border = 0x373e4b,
                             .text = 0xe3e8f0,
                             .mutedText = 0x97a2b4,
                             .accent = 0x74aaff,
                             .accentFill = 0x223a61,
                             .lit = 0xffd05c,
                             .litFill = 0x453a17,
                             .danger = 0xff8585,
                             .dangerFill = 0x4b2227,
                             .warning = 0xffa85e,
                             .warningFill = 0x49301b,
                             .success = 0x63d492,
                             .successFill = 0x1a3b2a,
                             .sky = 0x10141c,
                             .ground = 0x2a3140};
    return theme;
}

const Theme& Theme::of(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QPalette Theme::palette() const {
    const QColor button = isDark ? mixed(window, border, 0.5F) : raised;
    QPalette result(button, window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        result.setColor(role, text);
        result.setColor(QPalette::Disabled, role, mixed(mutedText, window, 0.35F));
    }
    result.setColor(QPalette::Base, surface);
    result.setColor(QPalette::AlternateBase, raised);
    result.setColor(QPalette::ToolTipBase, isDark ? button : surface);
    result.setColor(QPalette::PlaceholderText, mutedText);
    result.setColor(QPalette::BrightText, danger);
    // A soft selection leaves badges and lit text readable on it.
    result.setColor(QPalette::Highlight, mixed(accentFill, accent, 0.12F));
    result.setColor(QPalette::Link, accent);
    result.setColor(QPalette::LinkVisited, accent);
    result.setColor(QPalette::Light, isDark ? border : surface);
    result.setColor(QPalette::Midlight, mixed(window, border, 0.5F));
    result.setColor(QPalette::Mid, border);
    result.setColor(QPalette::Dark, isDark ? surface : border.darker(120));
    result.setColor(QPalette::Shadow, isDark ? sky : mutedText);
    return result;
}

void applyTheme(const Theme& theme) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setFont(uiFont());
    QApplication::setPalette(theme.palette());
    QToolTip::setPalette(theme.palette());
}

QFont uiFont(int pixelSize, QFont::Weight weight) {
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    return font;
}

QFont codeFont(int pixelSize) {
    QFont font(QStringLiteral("DejaVu Sans Mono"));
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(pixelSize);
    return font;
}

QColor badgeColour(BadgeId id) {
    // Consecutive entries lie far apart in hue, because TEs made together are the ones that people compare.
    static constexpr std::array<QRgb, 11> colours{0x2f74e0, 0xcf5a13, 0x12876f, 0xc23fa6, 0x7d8012, 0x8659e0,
                                                  0xd6404f, 0x0f83a8, 0xa86f0a, 0x5f68d8, 0x358a2c};
    // Entities start elsewhere, so that @1 does not look like #1.
    return colours[(id.number() + (id.isEntity() ? 5 : colours.size() - 1)) % colours.size()];
}

QColor mixed(const QColor& from, const QColor& to, float amount) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount), std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount), std::lerp(from.alphaF(), to.alphaF(), amount));
}

QColor withAlpha(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

} // namespace tickscope::ui
