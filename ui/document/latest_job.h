#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace seawall {

/// Runs work off the UI thread, one piece at a time. Only the newest request is delivered; those that it overtakes
/// are skipped or dropped. The work must own all that it reads, since it may outlive the job.
class LatestJob : public QObject {
public:
    template <typename Work, typename Deliver>
    void run(Work work, Deliver deliver) {
        waiting_ = [work = std::move(work), deliver = std::move(deliver)]() -> Delivery {
            return [result = std::make_shared<decltype(work())>(work()), deliver] { deliver(std::move(*result)); };
        };
        ++newest_;
        startNext();
    }

    void cancel();
    bool isBusy() const { return running_ || waiting_; }

private:
    using Delivery = std::function<void()>;

    void startNext();

    std::function<Delivery()> waiting_;
    bool running_ = false;
    quint64 newest_ = 0;
};

} // namespace seawall
