#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace tickscope::ui {

struct JobMailbox;

/// Ends a job's work from inside. It is no std::exception, so that only the job catches it.
struct JobStopped {};

/// How a job's work speaks to the window.
class JobLink {
public:
    explicit JobLink(JobMailbox& mailbox) : m_mailbox(mailbox) {}

    bool isStopped() const;
    /// Says how far the work has got, and returns whether it should go on.
    bool report(const QString& progress) const;
    /// The same, but throws JobStopped in place of returning false.
    bool reportOrThrow(const QString& progress) const;
    void throwIfStopped() const;
    /// Runs it on the window's thread, unless the job has been abandoned by then.
    void post(std::function<void()> apply) const;

private:
    JobMailbox& m_mailbox;
};

/// The one way to do long work: on another thread, with progress, and so that it can be stopped.
///
/// Nobody ever waits for abandoned work, so it must own all that it uses. What it posts may use the job's owner.
class Job : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const JobLink&)>;
    /// `failure` is what the work threw, or empty.
    using Done = std::function<void(const QString& failure)>;

    Job();
    ~Job() override;

    /// Abandons what is running.
    void start(Work work, Done done = {});
    /// Waits for less than a person notices, so that quick work ends before this returns and nothing flickers.
    void linger();
    /// Asks the work to end. It still posts, and `done` still runs.
    void stop();
    /// Stops it, and hears no more of it.
    void abandon();

    bool isRunning() const { return m_mailbox != nullptr; }
    /// It has run for long enough that the user should be told.
    bool isSlow() const { return m_isSlow; }
    const QString& progress() const { return m_progress; }

    /// How long every job lingers. Where there is no window to keep alive, that is for ever. Returns the old value.
    static std::chrono::milliseconds setPatience(std::chrono::milliseconds patience);
    static constexpr std::chrono::hours forEver{24 * 365};

    /// Lets go of something large on another thread.
    static void discard(std::shared_ptr<const void> object);

signals:
    /// The progress is another, or the job has turned slow or ended.
    void progressed();

protected:
    void customEvent(QEvent* event) override;

private:
    friend class JobLink;

    void deliverMail();
    void end(const QString& failure);

    std::shared_ptr<JobMailbox> m_mailbox;
    Done m_done;
    QTimer m_turnsSlow;
    bool m_isSlow = false;
    QString m_progress;
};

/// For the parts of a job's work that need widgets or fonts. It waits for `call` and passes its exception on, or throws
/// JobStopped if the job is abandoned. Outside a job, it is a plain call.
void onWindowThread(const std::function<void()>& call);

template <typename Make>
auto madeOnWindowThread(const Make& make) {
    std::optional<std::invoke_result_t<Make>> made;
    onWindowThread([&] { made.emplace(make()); });
    return std::move(made).value(); // NOLINT(bugprone-unchecked-optional-access): it has been made, or that threw.
}

} // namespace tickscope::ui
