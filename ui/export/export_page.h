#pragma once

#include "core/formats/export/targets.h"
#include "ui/document/latest_job.h"
#include "ui/widgets/studio.h"

class QLineEdit;
class QPlainTextEdit;
class QTextBrowser;

namespace seawall {

/// A live preview of a config beside its fidelity report.
class ExportPage : public Page {
public:
    explicit ExportPage(const Studio& studio);

protected:
    void refresh() override;

private:
    const Target& target() const;
    ExportOptions options() const;
    void display(const Result<Export>& exported);
    /// Made afresh, since the preview may be a moment behind.
    void withExport(const std::function<void(const QString& text)>& use);

    QComboBox* targets_;
    QComboBox* callers_;
    QLineEdit* listen_;
    QLabel* audience_;
    QPlainTextEdit* preview_;
    QTextBrowser* report_;
    QPushButton* copy_ = nullptr;
    QString caller_;
    LatestJob job_;
};

} // namespace seawall
