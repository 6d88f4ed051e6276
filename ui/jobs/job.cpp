#include "ui/jobs/job.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPointer>
#include <QThreadPool>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

namespace tickscope::ui {

/// What a job and its work share.
struct JobMailbox {
    std::mutex mutex;
    std::condition_variable arrived;
    std::deque<std::function<void()>> mail;
    /// Null once it is abandoned.
    Job* job = nullptr;
    std::atomic<bool> isStopped = false;
};

namespace {

using namespace std::chrono_literals;

constexpr auto slowAfter = 150ms;
constexpr int mostJobsAtOnce = 256;

std::chrono::milliseconds jobPatience = 20ms;
thread_local const JobLink* linkOfThisThread = nullptr;

/// Not Qt's own pool, in which Qt3D waits for every thread.
QThreadPool& jobThreads() {
    static QThreadPool* const pool = [] {
        // Abandoned work must end before Qt does.
        qAddPostRoutine([] { jobThreads().waitForDone(); });
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(mostJobsAtOnce);
        return made;
    }();
    return *pool;
}

/// QThreadPool's own takes a std::function, which a Qt that was built with another standard library cannot.
class Errand : public QRunnable {
public:
    explicit Errand(std::function<void()> call) : m_call(std::move(call)) {}
    void run() override { m_call(); }

private:
    std::function<void()> m_call;
};

QString failureOf(const Job::Work& work, const JobLink& link) {
    try {
        work(link);
    } catch (const JobStopped&) {
        return {};
    } catch (const std::bad_alloc&) {
        return Job::tr("out of memory");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace

bool JobLink::isStopped() const {
    return m_mailbox.isStopped;
}

bool JobLink::report(const QString& progress) const {
    post([&mailbox = m_mailbox, progress] {
        mailbox.job->m_progress = progress;
        emit mailbox.job->progressed();
    });
    return !isStopped();
}

bool JobLink::reportOrThrow(const QString& progress) const {
    report(progress);
    throwIfStopped();
    return true;
}

void JobLink::throwIfStopped() const {
    if (isStopped()) {
        throw JobStopped();
    }
}

void JobLink::post(std::function<void()> apply) const {
    const std::scoped_lock lock(m_mailbox.mutex);
    if (m_mailbox.job != nullptr) {
        m_mailbox.mail.push_back(std::move(apply));
        QCoreApplication::postEvent(m_mailbox.job, new QEvent(QEvent::User));
        m_mailbox.arrived.notify_one();
    }
}

Job::Job() {
    m_turnsSlow.setSingleShot(true);
    connect(&m_turnsSlow, &QTimer::timeout, this, [this] {
        m_isSlow = true;
        emit progressed();
    });
}

Job::~Job() {
    abandon();
}

void Job::start(Work work, Done done) {
    abandon();
    m_mailbox = std::make_shared<JobMailbox>();
    m_mailbox->job = this;
    m_done = std::move(done);
    m_turnsSlow.start(slowAfter);
    jobThreads().start(new Errand([this, mailbox = m_mailbox, work = std::move(work)]() mutable {
        const JobLink link(*mailbox);
        linkOfThisThread = &link;
        // What the work owns is gone by the time that the window hears of its end.
        const QString failure = failureOf(std::exchange(work, nullptr), link);
        linkOfThisThread = nullptr;
        link.post([this, failure] { end(failure); });
    }));
}

void Job::linger() {
    const auto deadline = std::chrono::steady_clock::now() + jobPatience;
    // What is delivered may delete this job, or start it anew.
    for (const QPointer<Job> alive(this); alive && isRunning() && std::chrono::steady_clock::now() < deadline;) {
        std::unique_lock lock(m_mailbox->mutex);
        m_mailbox->arrived.wait_until(lock, deadline, [this] { return !m_mailbox->mail.empty(); });
        lock.unlock();
        deliverMail();
    }
}

void Job::stop() {
    if (isRunning()) {
        m_mailbox->isStopped = true;
    }
}

void Job::abandon() {
    stop();
    if (const std::shared_ptr<JobMailbox> mailbox = std::exchange(m_mailbox, nullptr)) {
        const std::scoped_lock lock(mailbox->mutex);
        mailbox->job = nullptr;
        mailbox->mail.clear();
    }
    m_done = nullptr;
    m_turnsSlow.stop();
    m_isSlow = false;
    m_progress.clear();
}

std::chrono::milliseconds Job::setPatience(std::chrono::milliseconds patience) {
    return std::exchange(jobPatience, patience);
}

void Job::discard(std::shared_ptr<const void> object) {
    jobThreads().start(new Errand([object = std::move(object)]() mutable { object.reset(); }));
}

void Job::customEvent(QEvent* /*event*/) {
    deliverMail();
}

/// One piece only, so that work which posts much cannot keep the window from its events.
void Job::deliverMail() {
    const std::shared_ptr<JobMailbox> mailbox = m_mailbox;
    if (!mailbox) {
        return;
    }
    std::unique_lock lock(mailbox->mutex);
    if (!mailbox->mail.empty()) {
        const std::function<void()> apply = std::move(mailbox->mail.front());
        mailbox->mail.pop_front();
        lock.unlock();
        apply();
    }
}

void Job::end(const QString& failure) {
    const Done done = std::move(m_done);
    abandon();
    emit progressed();
    if (done) {
        done(failure);
    }
}

void onWindowThread(const std::function<void()>& call) {
    if (linkOfThisThread == nullptr) {
        call();
        return;
    }
    auto task = std::make_shared<std::packaged_task<void()>>(call);
    std::future<void> result = task->get_future();
    linkOfThisThread->post([task = std::move(task)] { (*task)(); });
    try {
        result.get();
    } catch (const std::future_error&) {
        // The mail was thrown away.
        throw JobStopped();
    }
}

} // namespace tickscope::ui
