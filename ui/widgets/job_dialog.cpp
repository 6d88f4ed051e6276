#include "ui/widgets/job_dialog.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace tickscope::ui {
namespace {

/// It stays until the work has really ended, so that nobody is told that a file was not written when it was.
class JobDialog : public QDialog {
public:
    JobDialog(QWidget* parent, const QString& title, Job& job) : QDialog(parent), m_job(job) {
        setObjectName("job");
        setWindowTitle("Tickscope");
        setWindowModality(Qt::WindowModal);
        QLabel* heading = new ElidedLabel(title);
        heading->setFont(uiFont(14, QFont::DemiBold));
        auto* progress = new ElidedLabel(job.progress());
        progress->setForegroundRole(QPalette::PlaceholderText);
        auto* bar = new QProgressBar;
        bar->setAccessibleName(title);
        bar->setRange(0, 0);
        bar->setTextVisible(false);
        bar->setFixedHeight(8);
        auto* row = new QHBoxLayout;
        row->addWidget(progress, 1);
        row->addWidget(m_cancel);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(18, 16, 18, 14);
        column->setSpacing(12);
        column->addWidget(heading);
        column->addWidget(bar);
        column->addLayout(row);
        setFixedSize(460, sizeHint().height());
        connect(m_cancel, &QPushButton::clicked, this, &JobDialog::reject);
        connect(&job, &Job::progressed, progress, [progress, &job] { progress->setText(job.progress()); });
    }

    void reject() override {
        m_job.stop();
        m_cancel->setText(tr("Cancelling…"));
        m_cancel->setEnabled(false);
    }

private:
    Job& m_job;
    QPushButton* m_cancel = new QPushButton(tr("Cancel"));
};

class WatchedJob : public Job {
public:
    WatchedJob(QWidget& owner, const QString& title) {
        setParent(&owner);
        connect(this, &Job::progressed, this, [this, &owner, title] {
            if (isSlow() && m_dialog == nullptr) {
                m_dialog = new JobDialog(&owner, title, *this);
                m_dialog->show();
            } else if (!isRunning() && m_dialog != nullptr) {
                m_dialog->hide();
                m_dialog->deleteLater();
            }
        });
    }

private:
    JobDialog* m_dialog = nullptr;
};

} // namespace

void runWithProgress(QWidget& parent, const QString& title, FinishedWork work, Job::Done unfinished) {
    auto* job = new WatchedJob(parent, title);
    const auto finish = std::make_shared<Finish>();
    job->start([work = std::move(work), finish](const JobLink& link) { *finish = work(link); },
               [job, finish, unfinished = std::move(unfinished)](const QString& failure) {
                   job->deleteLater();
                   try {
                       *finish ? (*finish)() : unfinished(failure);
                   } catch (const std::exception& error) {
                       unfinished(QString::fromUtf8(error.what()));
                   }
               });
    job->linger();
}

void acceptAfterJob(QDialog& form, const std::function<FinishedWork()>& prepare, const Job::Done& unfinished) {
    // Enter may be pressed again before the progress shows.
    constexpr auto startedProperty = "jobStarted";
    if (form.property(startedProperty).toBool()) {
        return;
    }
    FinishedWork work;
    try {
        work = prepare();
    } catch (const std::exception& error) {
        unfinished(QString::fromUtf8(error.what()));
        return;
    }
    form.setProperty(startedProperty, true);
    runWithProgress(
        form, form.windowTitle(),
        [&form, work](const JobLink& link) {
            return [&form, finish = work(link)] {
                finish();
                form.done(QDialog::Accepted);
            };
        },
        [&form, unfinished](const QString& failure) {
            form.setProperty(startedProperty, false);
            unfinished(failure);
        });
}

std::function<bool(int percent)> readingMonitor(const JobLink& link) {
    return [&link](int percent) { return link.reportOrThrow(Job::tr("Reading the chunks: %1%").arg(percent)); };
}

} // namespace tickscope::ui
