#pragma once

#include "ui/saves/map_view.h"
#include "ui/saves/save_list_model.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tickscope::ui {

class Banner;

/// The map with its controls, which stands in place of the 3D view.
class MapPage : public QWidget {
    Q_OBJECT

public:
    explicit MapPage(SaveSession& session, QWidget* parent = nullptr);

    MapView& map() const { return *m_map; }
    void focusPositionField();

signals:
    /// The chosen chunks have become the scenario.
    void simulated();
    void cutRequested();
    void listingRequested(tickscope::ui::SaveListing listing);
    void repairRequested();

private:
    QWidget* createHeading();
    QWidget* createFooter();
    void showSave();
    void showDamage();
    void showChoice();
    void showStatus(std::optional<BlockPos> column = {});
    void goToTyped();
    void simulateChoice();

    SaveSession& m_session;
    MapView* m_map;
    QLabel* m_title;
    QLabel* m_caption;
    QComboBox* m_dimensions;
    QLineEdit* m_position;
    Banner* m_damage;
    QLabel* m_status;
    QPushButton* m_repair;
    QPushButton* m_cut;
    QPushButton* m_simulate;
};

/// The whole numbers in "12, 64, -30" or "12 64 -30". Empty if there is anything else, or one is beyond the world.
std::vector<int> typedCoordinates(const QString& text);

} // namespace tickscope::ui
