#include "ui/theme/badge.h"
#include "ui/theme/theme.h"

#include <catch2/catch.hpp>

#include <QImage>
#include <QPainter>

#include <cmath>

using namespace tickscope;
using namespace tickscope::ui;

namespace {

/// The contrast ratio of the Web Content Accessibility Guidelines.
double contrast(const QColor& a, const QColor& b) {
    const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
    const auto luminance = [&](const QColor& c) {
        return 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF()) + 0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

QImage greyBadge(const Badge& badge) {
    QImage image(48, 30, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintBadge(painter, {QPointF(5, 5), badgeSize(badge.id)}, badge, Theme::light());
    return image.convertToFormat(QImage::Format_Grayscale8);
}

int clearlyDifferentPixels(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 32 ? 1 : 0;
        }
    }
    return count;
}

} // namespace

TEST_CASE("a theme is found again from its palette, and its text is readable", "[theme]") {
    for (const Theme* theme : {&Theme::light(), &Theme::dark()}) {
        CHECK(&Theme::of(theme->palette()) == theme);
        CHECK(contrast(theme->mutedText, theme->window) >= 4.5);
        CHECK(contrast(theme->accent, theme->accentFill) >= 4.5);
        CHECK(contrast(theme->lit, theme->litFill) >= 4.5);
        CHECK(contrast(theme->danger, theme->dangerFill) >= 4.5);
        CHECK(contrast(theme->warning, theme->warningFill) >= 4.5);
        CHECK(contrast(theme->success, theme->successFill) >= 4.5);
    }
}

TEST_CASE("TE colours show in both themes and differ from the next TE's", "[theme]") {
    for (std::uint32_t number = 1; number < 30; ++number) {
        CAPTURE(number);
        const QColor colour = badgeColour(TeId{number});
        CHECK(contrast(colour, Theme::light().surface) >= 4);
        CHECK(contrast(colour, Theme::dark().surface) >= 3);
        const int turn = std::abs(colour.hue() - badgeColour(TeId{number + 1}).hue());
        CHECK(std::min(turn, 360 - turn) >= 60);
    }
}

TEST_CASE("badges tell standings apart without colour", "[theme]") {
    using enum TeStanding;
    std::vector<QImage> images{greyBadge({TeId{7}, Mapped, false})};
    for (const TeStanding standing : {Invalid, Postponed, Mapped, Orphaned, Detached}) {
        const QImage image = greyBadge({TeId{7}, standing});
        for (const QImage& other : images) {
            CHECK(clearlyDifferentPixels(image, other) > 20);
        }
        images.push_back(image);
    }
}
