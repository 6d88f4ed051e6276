#pragma once

#include "ui/controller.h"
#include "ui/widgets/panel.h"

namespace tickscope::ui {

/// The running function as pseudo-code, with the line that takes the current step lit.
class RulePanel : public Panel {
    Q_OBJECT

public:
    explicit RulePanel(Controller& controller, QWidget* parent = nullptr);

    QString currentLine() const;

private:
    class Listing;

    Listing* m_listing;
};

} // namespace tickscope::ui
