#pragma once

#include "ui/jobs/job.h"

class QDialog;
class QWidget;

namespace tickscope::ui {

/// What is left to do on the window's thread once a job's work has ended.
using Finish = std::function<void()>;
using FinishedWork = std::function<Finish(const JobLink&)>;

/// For work that the user has to wait for. If it is slow, a dialog over `parent` shows its progress and can cancel it.
/// `unfinished` hears what the work or its finish threw, or an empty text if it was cancelled. Neither runs if `parent`
/// is gone by then.
void runWithProgress(QWidget& parent, const QString& title, FinishedWork work, Job::Done unfinished);

/// For a form's main button: `prepare` reads the form, and may throw. The form closes once the work is finished.
void acceptAfterJob(QDialog& form, const std::function<FinishedWork()>& prepare, const Job::Done& unfinished);

/// A monitor for reading a save, which throws JobStopped.
std::function<bool(int percent)> readingMonitor(const JobLink& link);

} // namespace tickscope::ui
