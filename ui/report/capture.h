#pragma once

#include "ui/report/captured_lists.h"
#include "ui/report/notes.h"
#include "ui/viewport/camera_pose.h"
#include "ui/viewport/view_options.h"

#include <QImage>

namespace tickscope::ui {

/// The 3D view's size on a sheet that shows one moment, and on each half of one that shows two.
inline constexpr QSize wholeSceneSize(480, 320);
inline constexpr QSize halfSceneSize(374, 270);

/// How to take the 3D picture.
struct Shot {
    CameraPose camera;
    /// The camera keeps only its angles, and frames `box`, or without one what is worth looking at.
    bool frames = true;
    std::optional<BlockBox> box;
    /// Highlights and notes.
    std::vector<Note> notes;
    Selection selection;
    ViewOptions options;
    bool showsLegend = true;
    QSize size = wholeSceneSize;
    /// Pixels to a unit of `size`.
    qreal scale = 2;
    /// A longer list is cut down to the rows around what matters in it.
    int maxRows = 8;
    /// The lists are those of the copies and the packets, and a client's world shows beside the server's.
    bool isAboutSync = false;
    /// Without them, the usual ones.
    std::optional<ReportPanels> panels;
    /// Leaves out the flags and the problems of odd calls, which would crowd out a graver finding.
    bool hidesOddCalls = false;
};

/// Where in which run a moment lies.
struct Stamp {
    QString version;
    /// "server order", "protocol: delta" or "client, latency 1"
    QString order;
    int tick = 0;
    /// "Sub-phase: Add postponed" or "End of the tick"
    QString phase;
    bool postponing = false;
    /// Sentences on how the run is not plain play of the game, and on why it may be wrong.
    QStringList caveats;

    /// "b1.7.3 · server order · tick 1 · End of the tick"
    QString text() const;
    QString textWithoutVersion() const;
};

/// All that a report shows of one moment. It is a plain value, and outlives its run.
struct Capture {
    Stamp stamp;
    QString sentence;
    /// The crash, or else the findings that hold now, the newest first. Then the counts of what is not listed.
    QStringList problems;
    CapturedList stack;
    /// See capturedLists.
    std::vector<CapturedList> lists;
    /// With the notes drawn in. Always in the light theme.
    QImage scene;
    /// It has the server's world and the client's, each as large as one usually is, side by side if the shot is wide.
    bool showsBothSides = false;
    /// Why the picture has no blocks. Empty if it has them.
    QString sceneProblem;
    /// Those of the shot that have a text, and something to be pinned to.
    std::vector<Note> notes;
    /// By which to draw the rows' blocks.
    BlockSet blocks = GameVersion::Beta173;
    /// Whether they are among the shot's panels. Both are taken even so.
    bool showsScene = true;
    bool showsStack = true;
};

/// Takes captures with no window. One capturer is much quicker than several, since it keeps its 3D renderer.
/// A job may make one, and take captures with it.
class Capturer {
public:
    Capturer();
    ~Capturer();

    Capture capture(const Debugger& debugger, const Shot& shot = {});
    // The rest is only for the window's thread.
    /// Only the 3D picture, as for a thumbnail.
    QImage picture(const Debugger& debugger, const Shot& shot);
    /// What the last picture shows at a point, in units of its shot's size.
    std::optional<Pin> pinAt(QPointF point) const;
    /// The pin's cell in the last picture, or else the pin itself.
    Pin cellOf(const Pin& pin) const;

private:
    Capture captureHere(const Debugger& debugger, const Shot& shot);

    QImage pictureOf(Side side, const Debugger& debugger, const Shot& shot);
    QImage pictureOfBothSides(const Debugger& debugger, Shot shot);

    /// By side. Null before the first picture.
    std::array<std::unique_ptr<Viewport>, 2> m_views;
    /// Where the client's world lies in the last picture, if it has both.
    std::optional<QPoint> m_clientCorner;
};

/// A finding about one call, which may leave no trace in the world.
constexpr bool isOddCall(FindingKind kind) {
    return kind >= FindingKind::HiddenTe && kind <= FindingKind::LookupUpdate;
}

/// As it stands in Capture::problems.
QString problemText(const Finding& finding);

/// Throws InputError if that says why a 3D view has no blocks.
void requireScene(const QString& problem);

/// What is worth looking at now, with the step's cell and the notes' own. Nothing in an empty world.
std::optional<BlockBox> boxToFrame(const Debugger& debugger, std::span<const Note> notes);

} // namespace tickscope::ui
