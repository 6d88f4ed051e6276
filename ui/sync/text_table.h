#pragma once

#include <QTableWidget>

namespace tickscope::ui {

/// A read-only table of plain text, in the look of the lists.
class TextTable : public QTableWidget {
public:
    enum class Tone : std::uint8_t { Plain, Muted, Lit, Warning };
    struct Cell {
        QString text;
        Tone tone = Tone::Plain;
        Qt::Alignment alignment = Qt::AlignLeft;
    };
    using Cells = std::vector<Cell>;

    explicit TextTable(const QString& name, QWidget* parent = nullptr);

    /// Keeps the scroll position and the current row.
    void setContent(const Cells& headings, const std::vector<Cells>& rows);
    /// In place of the rows, when there are none.
    void setEmptyText(const QString& text) { m_emptyText = text; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_emptyText;
};

} // namespace tickscope::ui
