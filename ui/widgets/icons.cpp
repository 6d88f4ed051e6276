#include "ui/widgets/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QTextStream>

namespace tickscope::ui {
namespace {

constexpr qreal gridSize = 16;

struct Drawing {
    QPainterPath stroke;
    QPainterPath fill;
};

QPainterPath parsePath(QString text) {
    QTextStream stream(&text);
    const auto number = [&] {
        qreal value = 0;
        stream >> value;
        return value;
    };
    const auto point = [&] { return QPointF{number(), number()}; };
    QPainterPath path;
    for (QString verb; !(stream >> verb, verb.isEmpty());) {
        if (verb == "Z") {
            path.closeSubpath();
            continue;
        }
        const QPointF first = point();
        if (verb == "M") {
            path.moveTo(first);
        } else if (verb == "L") {
            path.lineTo(first);
        } else if (verb == "C") {
            const QPointF second = point();
            path.cubicTo(first, second, point());
        } else {
            const qreal radius = number();
            path.addEllipse(first, radius, radius);
        }
    }
    return path;
}

QHash<QString, Drawing> readDrawings() {
    QFile file(":/icons/icons.txt");
    file.open(QIODevice::ReadOnly);
    QHash<QString, Drawing> drawings;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith('#')) {
            const QString paths = line.section(' ', 1);
            drawings[line.section(' ', 0, 0)] = {parsePath(paths.section('|', 0, 0)), parsePath(paths.section('|', 1))};
        }
    }
    return drawings;
}

/// Paints on demand, so an icon follows the theme and is sharp at any scale.
class LineIconEngine : public QIconEngine {
public:
    explicit LineIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new LineIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        paintLineIcon(*painter, rect, m_name, QApplication::palette().color(group, QPalette::Text));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QString m_name;
};

} // namespace

QIcon lineIcon(const QString& name) {
    return QIcon(new LineIconEngine(name));
}

void paintLineIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour) {
    static const QHash<QString, Drawing> drawings = readDrawings();
    const bool mirrored = name.startsWith('-');
    const Drawing drawing = drawings.value(name.mid(mirrored ? 1 : 0));
    const qreal scale = std::min(rect.width(), rect.height()) / gridSize;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(mirrored ? -scale : scale, scale);
    painter.translate(-gridSize / 2, -gridSize / 2);
    painter.fillPath(drawing.fill, colour);
    painter.strokePath(drawing.stroke, QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace tickscope::ui
