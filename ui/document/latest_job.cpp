#include "ui/document/latest_job.h"

namespace seawall {

void LatestJob::cancel() {
    waiting_ = nullptr;
    ++newest_;
}

void LatestJob::startNext() {
    if (running_ || !waiting_)
        return;
    running_ = true;
    QThreadPool::globalInstance()->start(
        [work = std::exchange(waiting_, nullptr), number = newest_, job = QPointer<LatestJob>(this)] {
            // Posted to the application, because only the UI thread can safely tell whether the job still exists.
            QMetaObject::invokeMethod(QCoreApplication::instance(), [deliver = work(), number, job] {
                if (!job)
                    return;
                job->running_ = false;
                job->startNext();
                if (number == job->newest_)
                    deliver();
            });
        });
}

} // namespace seawall
