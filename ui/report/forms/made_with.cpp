#include "ui/report/forms/made_with.h"

#include <QObject>

namespace tickscope::ui {

QString madeWithLine() {
    return QObject::tr("Made with Tickscope %1.").arg(TICKSCOPE_VERSION);
}

} // namespace tickscope::ui
