#include "ui/lessons/presenter.h"

#include "ui/display_text.h"
#include "ui/lessons/stage.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QGraphicsProxyWidget>
#include <QGraphicsView>
#include <QScreen>

namespace tickscope::ui {
namespace {

/// A slide is laid out at least this large, and then magnified to fill the screen.
constexpr QSizeF slideSize(1104, 621);
constexpr int slideCardWidth = 380;
constexpr int slideType = 19;

QWidget* slideAround(Stage* stage, const LessonPlayer& player) {
    auto* title = new ElidedLabel(qText(player.lesson().title).simplified());
    title->setFont(uiFont(12, QFont::DemiBold));
    QLabel* keys =
        mutedLabel(Presenter::tr("→ next     ← back     1–5 choose     Home start again     R reset the view     "
                                 "L legend     B black     Esc leave"));
    keys->setFont(uiFont(11));
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(20, 4, 12, 5);
    foot->addWidget(title, 1);
    foot->addWidget(keys);

    auto* slide = new QWidget;
    auto* column = new QVBoxLayout(slide);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(stage, 1);
    column->addLayout(foot);
    return slide;
}

} // namespace

Presenter::Presenter(LessonPlayer& player, QWidget* parent)
    : QWidget(parent, Qt::Window), m_stage(new Stage(player, slideCardWidth, slideType)),
      m_view(new QGraphicsView(this)) {
    setWindowTitle(tr("Presenting – Tickscope"));
    setAttribute(Qt::WA_DeleteOnClose);
    setFocusPolicy(Qt::StrongFocus);
    setPalette(QPalette(Qt::black));
    setAutoFillBackground(true);

    // The panels paint at fixed sizes, so only a transform makes every part of them larger and keeps it sharp.
    m_view->setScene(new QGraphicsScene(m_view));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    m_view->setRenderHints(QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    m_slide = m_view->scene()->addWidget(slideAround(m_stage, player));

    m_stage->addKeys(*this);
    bindKeys(*this, "PgDown; Space; Return", [&player] { player.next(); });
    bindKeys(*this, "PgUp", [&player] { player.previous(); });
    // A clicker's button for a black screen sends one of these two.
    bindKeys(*this, "B; .", [this] { setBlank(!m_view->isHidden()); });
    bindKeys(*this, "Escape; F11", [this] { close(); });
    connect(&player, &LessonPlayer::arrived, this, [this] { setBlank(false); });

    setGeometry(parent->screen()->geometry());
    showFullScreen();
    activateWindow();
    setFocus();
}

void Presenter::setBlank(bool blank) {
    m_view->setHidden(blank);
    setCursor(blank ? Qt::BlankCursor : Qt::ArrowCursor);
}

void Presenter::resizeEvent(QResizeEvent* /*event*/) {
    const qreal zoom = std::min(width() / slideSize.width(), height() / slideSize.height());
    const QRectF slide(0, 0, std::ceil(width() / zoom), std::ceil(height() / zoom));
    m_slide->setGeometry(slide);
    m_view->setGeometry(rect());
    m_view->setSceneRect(slide);
    m_view->setTransform(QTransform::fromScale(zoom, zoom));
}

} // namespace tickscope::ui
