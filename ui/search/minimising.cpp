#include "ui/search/minimising.h"

#include "ui/display_text.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTimer>
#include <QVBoxLayout>

#include <thread>

namespace tickscope::ui {
namespace {

class MinimisingDialog : public QDialog {
public:
    MinimisingDialog(QWidget& parent, Scenario scenario, Goal goal, std::function<void(std::optional<Minimised>)> done)
        : QDialog(&parent), m_done(std::move(done)), m_now(plainLabel()) {
        constexpr int showAfterMs = 150;
        setObjectName("minimising");
        setWindowTitle(tr("Minimising"));
        setWindowModality(Qt::WindowModal);
        setMinimumWidth(380);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(plainLabel(tr("Removing all that %1 does not need").arg(qText(goal.text))));
        layout->addWidget(mutedLabel(tr("From %1").arg(qText(toString(sizeOf(scenario))))));
        layout->addWidget(m_now);
        layout->addWidget(buttons);
        QTimer::singleShot(showAfterMs, this, [this] { setVisible(m_done != nullptr); });
        m_worker = std::jthread([this, scenario = std::move(scenario),
                                 goal = std::move(goal)](const std::stop_token& stop) { work(stop, scenario, goal); });
    }

    void reject() override { finish(std::nullopt); }

private:
    void work(const std::stop_token& stop, const Scenario& scenario, const Goal& goal) {
        const auto post = [this](auto apply) {
            QMetaObject::invokeMethod(this, std::move(apply), Qt::QueuedConnection);
        };
        const auto monitor = [&](const ScenarioSize& size) {
            post([this, size] { m_now->setText(tr("Down to %1").arg(qText(toString(size)))); });
            return !stop.stop_requested();
        };
        try {
            post([this, result = minimise(scenario, goal, {.monitor = monitor})] { finish(result); });
        } catch (const std::exception& error) {
            post([this, message = qText(error.what())] { fail(message); });
        }
    }

    void fail(const QString& message) {
        auto* box = new QMessageBox(QMessageBox::Warning, tr("Cannot minimise"), capitalised(message), QMessageBox::Ok,
                                    parentWidget());
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        finish(std::nullopt);
        box->open();
    }

    void finish(std::optional<Minimised> result) {
        m_worker.request_stop();
        hide();
        if (const auto done = std::exchange(m_done, nullptr)) {
            deleteLater();
            done(std::move(result));
        }
    }

    /// Null once it has run.
    std::function<void(std::optional<Minimised>)> m_done;
    QLabel* m_now;
    std::jthread m_worker;
};

} // namespace

void minimiseInBackground(QWidget& parent, Scenario scenario, Goal goal,
                          std::function<void(std::optional<Minimised>)> done) {
    new MinimisingDialog(parent, std::move(scenario), std::move(goal), std::move(done));
}

} // namespace tickscope::ui
