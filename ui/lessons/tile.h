#pragma once

#include <QAbstractButton>

namespace tickscope::ui {

/// A lesson, an example or a world on the welcome page: a thumbnail, a title and a few words.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{132, 96};

    Tile(QString source, const QString& title, QString detail);

    /// `lesson:NAME`, `example:NAME` or a path.
    const QString& source() const { return m_source; }
    const QImage& thumbnail() const { return m_thumbnail; }
    void setThumbnail(QImage thumbnail);
    /// It then has a tick on its thumbnail.
    void setFinished(bool finished);

signals:
    /// It has come into view, and has no thumbnail yet.
    void thumbnailWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_source;
    QString m_detail;
    QImage m_thumbnail;
    bool m_isFinished = false;
};

} // namespace tickscope::ui
