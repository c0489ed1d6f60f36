#pragma once

#include "core/base/language.h"
#include "core/checks/review.h"
#include "core/design_file/design_file.h"

#include <QTemporaryDir>

// Designs in tests are JSON with single quotes, and without the outer braces and the version.
namespace seawall {

using namespace std::chrono_literals;

QByteArray designText(const QString& members);
/// Stops the program if the design does not load.
Design designOf(const QString& members);
Review reviewed(const QString& members);
Review reviewed(const Design& design);
/// The first finding of that rule, or null.
const Finding* findingOf(const Review& review, const QString& rule);
/// Zero where the whole is.
double ratio(std::int64_t part, std::int64_t whole);

/// One flow "f" on the service "app", making one call "c" to the service "partner". Each argument adds members.
QString oneCall(const QString& call, const QString& flow = {}, const QString& app = {}, const QString& partner = {});

QString seawallProgram();
QString sourcePath(const QString& relative);
QString loanExamplePath();
Design loanExample();

QString english(const Message& message);
QString russian(const Message& message);
/// Everything about a design, in a form that a failed comparison can print.
QString dump(const Design& design);

/// A folder that is removed afterwards.
class Scratch {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir folder_;
};

struct Ran {
    int status = 0;
    QByteArray out;
    QString err;
};
Ran runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});
/// The command line program, in English unless the arguments say otherwise.
Ran runSeawall(const QStringList& arguments);

} // namespace seawall
