#include "core/prove/running_proxy.h"

#include "core/io/text_file.h"
#include "core/prove/prove.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QThread>

#include <mutex>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>

#include <csignal>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
#endif

namespace seawall {
namespace {

/// A proxy must not outlive a crash or a kill of this program.
void tieToUs(QProcess& process) {
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#elif defined(Q_OS_WIN)
    QObject::connect(&process, &QProcess::started, [&process] {
        static const HANDLE job = CreateJobObjectW(nullptr, nullptr); // Windows closes it when this program ends
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        const HANDLE child = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, process.processId());
        AssignProcessToJobObject(job, child);
        CloseHandle(child);
    });
#endif
}

/// Windows has no file that stands for the standard output, where nginx would log its requests.
QByteArray forThisSystem(QByteArray config) {
#ifdef Q_OS_WIN
    config.replace("access_log /dev/stdout ", "access_log access.log ");
#endif
    return config;
}

} // namespace

QStringList provableTargets() {
    QStringList ids;
    for (const Target& target : targets())
        if (target.canBeProved())
            ids << target.id;
    return ids;
}

Result<QString> findProgram(const Target& target, const std::optional<QString>& given) {
    if (!target.canBeProved())
        return fail(Tr::tr("“%1” cannot be proved; these can: %2").with(target.id, provableTargets().join(", ")));
    if (given) {
        const QFileInfo file(*given);
        if (!file.isFile() || !file.isExecutable())
            return fail(Tr::tr("%1 is not a program").with(*given));
        return file.absoluteFilePath();
    }
    // Servers are installed in sbin, which an ordinary user's PATH leaves out.
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const QString& folder : QStringList(folders))
        if (folder.endsWith("/bin"))
            folders << folder.chopped(3) + "sbin";
    QString found = QStandardPaths::findExecutable(target.id, folders);
    if (found.isEmpty())
        return fail(Tr::tr("%1 is not installed: there is no program “%2” on the PATH").with(target.title, target.id));
    return found;
}

RunningProxy::RunningProxy(const Target& target, const QString& program, const QByteArray& config) {
    if (!folder_.isValid() || !writeFile(folder_.filePath(target.fileName), forThisSystem(config)))
        return;
    process_.setWorkingDirectory(folder_.path());
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardOutputFile(folder_.filePath("log"), QIODevice::Append);
    tieToUs(process_);
    // On Windows, a proxy that starts meanwhile would inherit this one's log, which could then not be removed.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    process_.start(program, target.abilities.arguments + QStringList{target.fileName});
    process_.waitForStarted();
}

RunningProxy::~RunningProxy() {
    process_.kill();
    process_.waitForFinished();
    // On Windows the log may stay open for a moment longer.
    for (int tries = 0; tries < 50 && QFile::exists(folder_.filePath("log")) && !QFile::remove(folder_.filePath("log"));
         ++tries)
        QThread::msleep(20);
}

QString RunningProxy::log() const {
    const QString log = QString::fromUtf8(readFile(folder_.filePath("log")).value_or(QByteArray()));
    return process_.error() == QProcess::FailedToStart ? process_.errorString() : log;
}

} // namespace seawall
