#include "tests/ui/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace seawall {
namespace {

/// As another program does it. On Windows that is with a header, which gives the parts' places in bytes.
void copyHtml(const QByteArray& before, const QByteArray& fragment, const QByteArray& after) {
    const QByteArray head = before + "<!--StartFragment-->";
    const QByteArray html = head + fragment + "<!--EndFragment-->" + after;
#ifdef Q_OS_WIN
    const auto header = [&](qsizetype start) {
        return QString::asprintf("Version:1.0\r\nStartHTML:%010lld\r\nEndHTML:%010lld\r\nStartFragment:%010lld\r\n"
                                 "EndFragment:%010lld\r\nSourceURL:file:///C:/table\r\n\r\n",
                                 start, start + html.size(), start + head.size(), start + head.size() + fragment.size())
            .toLatin1();
    };
    const QByteArray bytes = header(header(0).size()) + html + '\0';
    const HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bytes.size());
    std::ranges::copy(bytes, static_cast<char*>(GlobalLock(memory)));
    GlobalUnlock(memory);
    QVERIFY(OpenClipboard(nullptr) && EmptyClipboard());
    QVERIFY(SetClipboardData(RegisterClipboardFormatW(L"HTML Format"), memory) && CloseClipboard());
#else
    auto* data = new QMimeData;
    data->setHtml(html);
    QApplication::clipboard()->setMimeData(data);
#endif
}

} // namespace

class ClipboardTest : public QObject {
    Q_OBJECT

private slots:
    void aCopiedRangeIsImported_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("fragment");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("Excel")
            << QByteArray("<html xmlns:x='urn:schemas-microsoft-com:office:excel'><head><meta http-equiv=Content-Type "
                          "content='text/html; charset=windows-1251'><style><!--td {color:black;}--></style></head>"
                          "<body><table border=0>\r\n")
            << QByteArray(
                   "<col width=64 span=3>\r\n<tr height=20>\r\n<td class=xl65>Вызов</td><td>Таймаут,\r\n  мс</td>"
                   "<td>Попыток</td></tr><tr><td>Бюро</td><td align=right x:num>500</td><td rowspan=2>3</td></tr>"
                   "<tr><td>Склад</td><td>1<span style='mso-spacerun:yes'>&nbsp;</span>500</td></tr>"
                   "<![if supportMisalignedColumns]><tr height=0 style='display:none'><td></td></tr><![endif]>")
            << QByteArray("</table></body></html>");
        QTest::newRow("Word")
            << QByteArray("<html><head><!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--></head><body>")
            << QByteArray("<table class=MsoTableGrid><tr><td><p class=MsoNormal><b>Вызов<o:p></o:p></b></p></td>"
                          "<td><p>Тайм<span lang=RU>аут</span><o:p></o:p></p></td><td><p>Попыток</p></td></tr>"
                          "<tr><td><p>Бюро<o:p></o:p></p></td><td><p>500\r\nмс</p></td><td><p>3</p></td></tr><tr><td>"
                          "<p>Склад</p><p><![if !supportEmptyParas]>&nbsp;<![endif]><o:p></o:p></p></td>"
                          "<td><p>1,5 с</p></td><td><p>3</p></td></tr></table>")
            << QByteArray("</body></html>");
        QTest::newRow("a browser, with tags left open")
            << QByteArray("<html>\r\n<body>\r\n")
            << QByteArray("<table><thead><tr><th><strong>Вызов<th><div>Таймаут<th>Попыток<tbody><tr><td><a href=x>Бюро"
                          "<td><code>500 мс<td>3<tr><td><ul><li>Склад<td>1,5&#160;с<td>3</table>")
            << QByteArray("\r\n</body>\r\n</html>");
    }

    void aCopiedRangeIsImported() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, fragment);
        QFETCH(QByteArray, after);
        const Driver user;
        copyHtml(before, fragment, after);
        user.click("pasteTable");
        user.click("takeImport");
        const std::vector<Call>& calls = user.design().calls;
        QCOMPARE(mapped(calls, [](const Call& call) { return call.name.value_or(""); }),
                 QStringList({"Бюро", "Склад"}));
        QCOMPARE(calls[0].timeout, 500ms);
        QCOMPARE(calls[1].timeout, 1500ms);
        QCOMPARE(calls[1].retry->attempts, 3);
    }
};

SEAWALL_SUITE(ClipboardTest)

} // namespace seawall

#include "clipboard_test.moc"
