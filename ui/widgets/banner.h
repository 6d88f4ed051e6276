#pragma once

#include <QWidget>

class QLabel;

namespace tickscope::ui {

/// A coloured strip with an icon and a plain message. It hides while it has none.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Info, Warning, Danger };

    explicit Banner(Tone tone, QWidget* parent = nullptr);

    void setMessage(const QString& message);
    QString message() const;
    /// Puts a button or the like after the message.
    void addWidget(QWidget* widget);
    void addDismissButton();
    /// It then has one low line, and the rest of the message is a tooltip.
    void setCompact(bool compact);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
    QLabel* m_label;
};

} // namespace tickscope::ui
