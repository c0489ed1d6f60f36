#include "core/base/quantities.h"
#include "core/import/call_log.h"
#include "core/import/import.h"
#include "core/import/latency_column.h"
#include "core/io/decoder.h"
#include "core/io/text_file.h"
#include "core/phrases/columns.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

#include <QStringEncoder>

namespace seawall {

/// Encodings, numbers and times, which every reader must take in the same way.
class ReadingTest : public QObject {
    Q_OBJECT
private slots:
    void aTableKeepsItsLetters_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("remark");
        const QByteArray header = "Call;Timeout;Retries\r\n";
        const QString table = header + "Склад;1 s;\r\n";
        QTest::newRow("Windows-1252") << header + "S\xfc\xdf\xf6lkuchen;1 s;\r\n" << "Süßölkuchen" << "1252";
        QTest::newRow("Windows-1251") << header + "\xc1\xc4;1 s;\r\n" << "БД" << "1251";
        QTest::newRow("a stray byte") << table.toUtf8() + "Платёж\xff;2 s;\r\n" << "Склад" << "line 3";
        QTest::newRow("UTF-16") << "\xff\xfe" + QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(table)) << "Склад"
                                << "";
    }

    void aTableKeepsItsLetters() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, name);
        QFETCH(QString, remark);
        QCOMPARE(importFiles({{"a.csv", bytes}}).value().design.calls.at(0).name, name);
        VERIFY_CONTAINS(english(decodeAnyText(bytes).remark), remark);
    }

    void aNamedEncodingWins() {
        const Scratch scratch;
        const QString path = scratch.write("a.csv", "Call;Timeout;Retries\n\xc1\xc4;1 s;\n");
        VERIFY_CONTAINS(runSeawall({"import", path, "--encoding", "Windows-1252"}).out, "ÁÄ");
        VERIFY_CONTAINS(runSeawall({"import", path, "--encoding", "KOI8-R"}).out, "ад");
        for (const auto& [name, letters] : {std::pair{"cp1251", "БД"}, {"IBM866", "┴─"}, {"ISO-8859-5", "СФ"}})
            QCOMPARE(decodeAnyText("\xc1\xc4", name).text, letters);
        QCOMPARE(runSeawall({"import", path, "--encoding", "Klingon"}).status, 2);
    }

    void aLetterOfTwoBytesMayLieAcrossTwoPieces() {
        for (const auto& [name, text] : {std::pair{"Shift_JIS", "\x93\xfa\x96\x7b"},
                                         {"GBK", "\xc8\xd5\xb1\xbe"},
                                         {"Big5", "\xa4\xe9\xa5\xbb"},
                                         {"EUC-KR", "\xec\xed\xdc\xe2"}}) {
            const QByteArray bytes(text);
            QStringDecoder decoder = decoderFor(name);
            const QString start = decoder(bytes.left(3));
            QCOMPARE(start + QString(decoder(bytes.mid(3))), "日本");
        }
    }

    void readersAgreeOnATime_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("microseconds");
        QTest::newRow("points group") << QByteArray("1.234,5 ms") << 1'234'500;
        QTest::newRow("commas group") << QByteArray("1,234.5 ms") << 1'234'500;
        QTest::newRow("spaces group") << QByteArray("1 234,5 мс") << 1'234'500;
        QTest::newRow("seconds") << QByteArray("1.5 s") << 1'500'000;
    }

    void readersAgreeOnATime() {
        QFETCH(QByteArray, text);
        QFETCH(int, microseconds);
        const Duration time(microseconds);
        QCOMPARE(readTime(text).value(), Span(time));
        QVERIFY(readCell(Column::Timeout, text).patch == (Patch{{CallKey::timeout, time}}));
        QCOMPARE(readLatencyColumn("latency\n" + text + '\n').value().latency.histogram.back().upTo, time);
        QCOMPARE(readCallLog("start_ms;duration_ms;outcome\n0;" + text + ";success\n").value().at(0).duration, time);
    }

    void aQuotedLineBreakLosesNoRow() {
        const auto measured = readLatencyColumn("note,latency_ms\nok,10\n\"timed out\nand retried\",9000\nok,12\n");
        QCOMPARE(measured.value().count, 3);
        QCOMPARE(measured->latency.histogram.back().upTo, 9s);
    }
};

SEAWALL_SUITE(ReadingTest)

} // namespace seawall

#include "reading_test.moc"
