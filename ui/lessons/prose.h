#pragma once

#include <QLabel>

namespace tickscope::ui {

/// A lesson's words with their markup, wrapped. It hides while it has none.
class Prose : public QLabel {
public:
    explicit Prose(const QString& name, QFont::Weight weight = QFont::Normal);

    void setWords(const QString& words);
    const QString& words() const { return m_words; }
    void setPixelSize(int size);

protected:
    void changeEvent(QEvent* event) override;

private:
    void typeset();

    QString m_words;
};

} // namespace tickscope::ui
