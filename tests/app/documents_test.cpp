#include "core/io/zip_archive.h"
#include "core/model/edits.h"
#include "core/model/new_items.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

namespace seawall {

class DocumentsTest : public QObject {
    Q_OBJECT

    static QByteArray exported(const QString& path, const char* target) {
        return runSeawall({"export", path, "--to", target}).out;
    }

    /// As Poppler reads them.
    static QStringList pdfPages(const Design& design) {
        const Scratch scratch;
        const QString pdf = scratch.write("d.pdf", exported(scratch.write("d.json", writeDesign(design)), "pdf"));
        return QString(runProgram("pdftotext", {"-raw", pdf, "-"}).out).split('\f', Qt::SkipEmptyParts);
    }

private slots:
#ifdef Q_OS_WIN
    void init() {
        if (QByteArray(QTest::currentTestFunction()).contains("Pdf"))
            QSKIP("It needs Poppler. tests/windows/same-results reads these files with it.");
    }
#endif

    void theRequirementsSayWhatTheTableSays() {
        const QString text = exported(loanExamplePath(), "markdown");
        for (const char* part : {"An attempt shall wait at most 500 ms for the answer.",
                                 "at most 2 times, the first try included", "at random from 0 ms to 100 ms",
                                 "200 + 1,100 + 300 + 200 = 1,800 ms", "```mermaid", "Stop condition", "Steady state"})
            VERIFY_CONTAINS(text, part);
    }

    void requirementNumbersStayWhenRowsAndPoliciesComeAndGo() {
        const Scratch scratch;
        const auto numbers = [&](const Design& design) {
            QStringList lines = QString(exported(scratch.write("d.json", writeDesign(design)), "markdown")).split('\n');
            return lines.filter(QRegularExpression(R"(^\| R\d.*at most 300 ms for the answer)"));
        };
        for (const bool isNumbered : {false, true}) {
            Design before = loanExample();
            if (isNumbered)
                numberNewItems(before);
            Design after = before;
            moveItem(after, {ItemKind::Call, addCall(after, "First")}, 0);
            removeItem(after, {ItemKind::Call, "score"});
            moveItem(after, {ItemKind::Flow, addFlow(after, "Another")}, 0);
            after.calls[1].bulkhead.reset();
            after.calls[1].compensation = "Release it";
            numberNewItems(after, before);
            QCOMPARE(numbers(before).size(), 1);
            QCOMPARE(numbers(after), numbers(before));
        }
    }

    void theCustomersDocumentCarriesTheAnalystsWordsAndNoRuleIds() {
        const Scratch scratch;
        const QString old = scratch.write("old.json", designText(oneCall("'name': 'Pay', 'timeout': '1s'")));
        const QString path =
            scratch.write("d.json", designText("'edition': {'version': '1.2'}, " +
                                               oneCall("'name': 'Pay', 'owner': 'Cards team', 'notes': 'Ask in May', "
                                                       "'fallback': {'kind': 'default', 'does': 'pass up to 5000'}")));
        const QString text = runSeawall({"export", path, "--to", "markdown", "--for", "customer", "--since", old}).out;
        for (const char* part : {"1.2", "Cards team", "Ask in May", "pass up to 5000", "Timeout is removed; it was 1"})
            VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains("no-timeout"));
        VERIFY_CONTAINS(exported(path, "markdown"), "no-timeout");
    }

    void ourOwnDocumentsHaveNoEdits() {
        const Scratch scratch;
        for (const QString& path : {loanExamplePath(), sourcePath("tests/data/everything.seawall.json")})
            for (const char* target : {"csv", "docx", "xlsx", "markdown", "html", "confluence"})
                QCOMPARE(target + runSeawall({"diff", path, scratch.write("back", exported(path, target))}).out,
                         QByteArray(target) + "Nothing changed.\n");
    }

    void confluenceComesWithItsPictures() {
        const Scratch scratch;
        runSeawall({"export", loanExamplePath(), "--to", "confluence", "-o", scratch.path("page.txt")});
        const QStringList pictures = QDir(scratch.path("page-pictures")).entryList({"*.png"});
        QCOMPARE(pictures.size(), 4);
        for (const QString& picture : pictures)
            VERIFY_CONTAINS(scratch.read("page.txt"), '!' + picture);
    }

    void picturesAreDrawnWithNoDisplay() {
        // The sequence diagram, the map, the waterfall and the breaker.
        QCOMPARE(exported(loanExamplePath(), "html").count("data:image/png"), 4);
        QVERIFY(exported(loanExamplePath(), "pdf").startsWith("%PDF"));
        for (const char* target : {"docx", "xlsx"})
            QVERIFY(exported(loanExamplePath(), target).contains(".png"));
    }

    void aPdfKeepsRowsWholeAndRepeatsTheirHeader() {
        Design design = loanExample();
        for (int i = 0; i < 30; ++i) {
            addCall(design, QString("Partner%1").arg(i));
            design.calls.back().userSees = QString("top%1;\n<b>\n…\nfoot%1;").arg(i);
        }
        const QStringList pages = pdfPages(design);
        QCOMPARE(pages.join("").count("foot"), 30 * 4); // in the summary, the table, the requirements and the fallbacks
        for (int page = 0; page < pages.size(); ++page) {
            VERIFY_CONTAINS(pages[page], QString("%1 / %2").arg(page + 1).arg(pages.size()));
            for (int i = 0; i < 30; ++i)
                QCOMPARE(pages[page].count(QString("top%1;").arg(i)), pages[page].count(QString("foot%1;").arg(i)));
        }
        const QStringList tablePages = pages.filter("Retries and delay");
        QVERIFY(tablePages.size() > 1);
        VERIFY_CONTAINS(tablePages[1], "<b>");
    }

    void aPdfsSumsCanBeCopied() { VERIFY_CONTAINS(pdfPages(loanExample()).join(""), "2 × 500 + 100"); }

    void aTextTallerThanAPdfsPageRunsOnUpToTheLimit() {
        Design design = loanExample();
        design.calls[0].userSees = QString("lorem ").repeated(100'000);
        const QString text = pdfPages(design).join("");
        const QString table = text.left(text.indexOf("Limit check"));
        QCOMPARE(table.count("lorem"), 32'000 / 6);
        VERIFY_CONTAINS(table, "lo…");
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
