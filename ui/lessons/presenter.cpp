#include "ui/lessons/presenter.h"

#include "ui/display_text.h"
#include "ui/lessons/prose.h"
#include "ui/lessons/room_pointer.h"
#include "ui/lessons/stage.h"
#include "ui/lessons/stop_card.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QGraphicsProxyWidget>
#include <QGraphicsView>
#include <QGuiApplication>
#include <QScreen>

namespace tickscope::ui {
namespace {

/// A slide is laid out at least this large, and then magnified to fill the screen.
constexpr QSizeF slideSize(1104, 621);
constexpr int slideCardWidth = 380;
constexpr int slideType = 19;

/// The stop's notes, and what comes next.
QWidget* speakerNotesOf(LessonPlayer& player, int type) {
    auto* panel = new QWidget;
    panel->setAccessibleName(Presenter::tr("Speaker notes"));
    auto* notes = new Prose("notes");
    notes->setPixelSize(type);
    QLabel* next = mutedLabel();
    next->setFont(uiFont(type * 4 / 5));
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(20, 8, 20, 2);
    column->addWidget(notes);
    column->addWidget(next);
    column->addStretch(1);
    const auto show = [&player, notes, next] {
        notes->setWords(player.stop().notes.empty() ? Presenter::tr("This stop has no notes.")
                                                    : qText(player.stop().notes));
        next->setText(
            player.atLastStop()
                ? Presenter::tr("This is the last stop.")
                : Presenter::tr("Next: %1").arg(qText(player.lesson().stops[player.index() + 1].title).simplified()));
    };
    QObject::connect(&player, &LessonPlayer::changed, panel, show);
    show();
    return panel;
}

bool hasWords(const Lesson& lesson) {
    return std::ranges::any_of(lesson.stops,
                               [](const LessonStop& stop) { return !stop.text.empty() || stop.question; });
}

QWidget* slideAround(Stage* stage, QWidget* notes, const LessonPlayer& player) {
    auto* title = new ElidedLabel;
    const auto showTitle = [title, &player] {
        const Lesson& lesson = player.lesson();
        // With no card, nothing else names the stop.
        title->setText((hasWords(lesson) || lesson.stops.size() == 1
                            ? qText(lesson.title)
                            : Presenter::tr("%1 of %2: %3")
                                  .arg(QString::number(player.index() + 1), QString::number(lesson.stops.size()),
                                       qText(player.stop().title)))
                           .simplified());
    };
    QObject::connect(&player, &LessonPlayer::changed, title, showTitle);
    showTitle();
    title->setFont(uiFont(12, QFont::DemiBold));
    QLabel* keys = mutedLabel(Presenter::tr("← → go on     I step     X, X use a block     R back to the stop     E "
                                            "debugger     S notes     L legend     B black     Esc leave"));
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
    column->addWidget(notes);
    notes->hide();
    column->addLayout(foot);
    return slide;
}

} // namespace

Presenter::Presenter(LessonPlayer& player, QWidget* parent)
    : QWidget(parent, Qt::Window), m_stage(new Stage(player, slideCardWidth, slideType)),
      m_notes(speakerNotesOf(player, 14)), m_view(new QGraphicsView(this)) {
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
    m_slide = m_view->scene()->addWidget(slideAround(m_stage, m_notes, player));
    m_stage->card().setVisible(hasWords(player.lesson()));
    new RoomPointer(*m_view->viewport());
    addKeys(*this, player);
    connect(&player, &LessonPlayer::arrived, this, [this] { setBlank(false); });

    setGeometry(parent->screen()->geometry());
    showNotesOnOtherScreen(player);
    showFullScreen();
    activateWindow();
    setFocus();
}

void Presenter::addKeys(QWidget& owner, LessonPlayer& player) {
    m_stage->addKeys(owner);
    bindKeys(owner, "PgDown; Space; Return", [&player] { player.next(); });
    bindKeys(owner, "PgUp", [&player] { player.previous(); });
    // A clicker's button for a black screen sends one of these two.
    bindKeys(owner, "B; .", [this] { setBlank(!m_view->isHidden()); });
    bindKeys(owner, "S", [this] { m_notes->setVisible(m_notes->isHidden()); });
    bindKeys(owner, "E; Ctrl+Return", [this] { emit exploreWanted(); });
    bindKeys(owner, "F11", [this] { close(); });
    bindKeys(owner, "Escape", [this] {
        if (!m_stage->closeLegend()) {
            close();
        }
    });
}

void Presenter::showNotesOnOtherScreen(LessonPlayer& player) {
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(parentWidget()->screen());
    if (others.isEmpty() ||
        std::ranges::all_of(player.lesson().stops, [](const LessonStop& stop) { return stop.notes.empty(); })) {
        return;
    }
    QWidget* notes = speakerNotesOf(player, 24);
    notes->setParent(this, Qt::Window);
    notes->setWindowTitle(notes->accessibleName());
    notes->setPalette(QGuiApplication::palette());
    notes->setFocusPolicy(Qt::StrongFocus);
    addKeys(*notes, player);
    notes->setGeometry(others.first()->availableGeometry().marginsRemoved({80, 80, 80, 80}));
    notes->show();
}

void Presenter::setBlank(bool blank) {
    m_view->setHidden(blank);
    setCursor(blank ? Qt::BlankCursor : Qt::ArrowCursor);
}

void Presenter::closeEvent(QCloseEvent* /*event*/) {
    emit left();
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
