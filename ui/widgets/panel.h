#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace tickscope::ui {

/// A titled pane. In a dock its header becomes the dock's title bar; anywhere else it stays on top of the content.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(const QString& title, QWidget* parent = nullptr);

    QString title() const { return accessibleName(); }
    QWidget* header() const { return m_header; }

    /// A few muted words after the title, such as a count.
    void setCaption(const QString& caption);
    QString caption() const;
    /// At the header's right end.
    void addHeaderWidget(QWidget* widget);
    /// The same, for a field that filters the panel or changes the scenario, which a lesson hides.
    void addHeaderField(QWidget* field);
    void hideHeaderFields();
    /// Ahead of all that were added.
    void prependHeaderWidget(QWidget* widget);
    /// Below what is there. The first content takes the panel's focus.
    void addContent(QWidget* widget, int stretch = 1);

    QSize minimumSizeHint() const override;

private:
    QWidget* m_header;
    QHBoxLayout* m_headerRow;
    QLabel* m_caption;
    QList<QWidget*> m_fields;
};

} // namespace tickscope::ui
