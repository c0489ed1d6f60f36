#include "core/formats/zip_archive.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

namespace seawall {

class DocumentsTest : public QObject {
    Q_OBJECT

    static QByteArray exported(const QString& path, const char* target) {
        return runSeawall({"export", path, "--to", target}).out;
    }

private slots:
    void theRequirementsSayWhatTheTableSays() {
        const QString text = exported(loanExamplePath(), "markdown");
        for (const char* part : {"R3.1 | An attempt shall wait at most 500 ms for the answer.",
                                 "at most 2 times, the first try included", "at random from 0 ms to 100 ms",
                                 "200 + 1,100 + 300 + 200 = 1,800 ms", "```mermaid", "Stop condition", "Steady state"})
            VERIFY_CONTAINS(text, part);
    }

    void picturesAreDrawnWithNoDisplay() {
        QCOMPARE(exported(loanExamplePath(), "html").count("data:image/png"), 2); // the waterfall and the breaker
        QVERIFY(exported(loanExamplePath(), "pdf").startsWith("%PDF"));
        for (const char* target : {"docx", "xlsx"})
            QVERIFY(exported(loanExamplePath(), target).contains(".png"));
    }

    void formulasAndMarkupStayText() {
        const QString path = sourcePath("tests/data/everything.seawall.json");
        VERIFY_CONTAINS(exported(path, "csv"), ",'=1+1 <b>later</b>");
        VERIFY_CONTAINS(exported(path, "html"), "=1+1 &lt;b&gt;later&lt;/b&gt;");
        VERIFY_CONTAINS(exported(path, "markdown"), R"(\=1+1 \<b\>later)");
        ZipFiles book = unzipXml(exported(path, "xlsx")).value();
        VERIFY_CONTAINS(book["xl/sharedStrings.xml"], "<t>=1+1 &lt;b&gt;later");
        QVERIFY(!book["xl/worksheets/sheet1.xml"].contains("<f>"));
    }

    void aDiffSaysWhatAChangeDoes() {
        const Scratch scratch;
        Design changed = loanExample();
        changed.calls[0].timeout = 700ms;
        const QString path = scratch.write("new.json", writeDesign(changed));
        const Ran worse = runSeawall({"diff", loanExamplePath(), path});
        QCOMPARE(worse.status, 1);
        for (const char* part : {"changes from 500 ms to 700 ms",
                                 "took 1,800 ms at worst, and now takes 2,200 ms: 200 ms over", "New (error"})
            VERIFY_CONTAINS(worse.out, part);
        const Ran better = runSeawall({"diff", path, loanExamplePath()});
        QCOMPARE(better.status, 0);
        VERIFY_CONTAINS(better.out, "Gone (error");
        QCOMPARE(runSeawall({"diff", path, path}).out, "Nothing changed.\n");
    }

    void measuredTimesGoIntoADesign() {
        const Scratch scratch;
        const Ran ran = runSeawall({"import", loanExamplePath(), "--call", "save", "--latency",
                                    scratch.write("t.csv", "a,b\n1,2\n"), "--column", "b", "--unit", "s"});
        Design expected = loanExample();
        expected.calls[2].latency = Latency{{}, {}, {}, {{2s - 1us, 0}, {2s, 1}}};
        QCOMPARE(ran.out, writeDesign(expected));
    }
};

SEAWALL_SUITE(DocumentsTest)

} // namespace seawall

#include "documents_test.moc"
