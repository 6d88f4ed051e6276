#pragma once

#include <QWidget>

namespace tickscope::ui {

/// Lays banners over the foot of a sibling widget, which so keeps its size and place as they come and go.
class BannerStack : public QWidget {
    Q_OBJECT

public:
    /// `covered` must have its parent already.
    explicit BannerStack(QWidget& covered);

    void add(QWidget* banner);

signals:
    void coverChanged(int height);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QWidget& m_covered;
};

} // namespace tickscope::ui
