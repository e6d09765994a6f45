#include "tests/converters/conversion.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTcpServer>
#include <QTest>

using intray::test::Conversion;

namespace {

const QJsonObject defaults{{"pdf_a", false}};

void write(const Conversion& box, const QString& name, const QByteArray& bytes) {
    QFile file(box.path(name));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

QByteArray read(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A flat OpenDocument file. `kind` is such as "text", and `head` comes before the body.
QByteArray flat(const QString& kind, const QString& body, const QString& head = {}) {
    QString spaces = R"( xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:dc="http://purl.org/dc/elements/1.1/")"
                     R"( xmlns:ooo="http://openoffice.org/2004/office" xmlns:dom="http://www.w3.org/2001/xml-events")"
                     R"( xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2")";
    for (const QString pair : {"office=office", "text=text", "table=table", "style=style", "script=script",
                               "draw=drawing", "svg=svg-compatible", "fo=xsl-fo-compatible"})
        spaces += QString(R"( xmlns:%1="urn:oasis:names:tc:opendocument:xmlns:%2:1.0")")
                      .arg(pair.section('=', 0, 0), pair.section('=', 1));
    return QString(
               R"(<?xml version="1.0"?><office:document office:mimetype="application/vnd.oasis.opendocument.%1")"
               R"( office:version="1.2"%2>%3<office:body><office:%4>%5</office:%4></office:body></office:document>)")
        .arg(kind, spaces, head, kind == "graphics" ? "drawing" : kind, body)
        .toUtf8();
}

QString frame(const QString& content) {
    return R"(<draw:frame svg:x="2cm" svg:y="2cm" svg:width="9cm" svg:height="6cm">)" + content + "</draw:frame>";
}

QString cell(const QString& text, const QString& attributes = {}) {
    return QString("<table:table-cell %2><text:p>%1</text:p></table:table-cell>").arg(text, attributes);
}

QByteArray sheet(const QString& cells, const QString& rowAttributes = {}) {
    return flat("spreadsheet", QString(R"(<table:table table:name="S"><table:table-row %2>%1</table:table-row>)"
                                       "</table:table>")
                                   .arg(cells, rowAttributes));
}

/// What the PDF says, or else why there is none.
QString textOf(const Conversion& box, const Conversion::Answer& answer) {
    return answer.ok ? box.shell(R"(pdftotext "$1" -)", {answer.result}).simplified() : "refused: " + answer.error;
}

} // namespace

#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const QString given = text;                                                                                    \
        QVERIFY2(given.contains(part), qPrintable(given.left(500)));                                                   \
    } while (false)

class OfficeTest : public QObject {
    Q_OBJECT

    Conversion box_{"office", defaults};

    QString textOf(const QString& name) { return ::textOf(box_, box_.convert(name)); }
    QString textOf(const QString& name, const QByteArray& bytes) {
        write(box_, name, bytes);
        return textOf(name);
    }
    QByteArray sample(const QString& name) const { return read(box_.path(name)); }

private Q_SLOTS:
    void initTestCase();
    void judgesByContent_data();
    void judgesByContent();
    void readsWhatSystemsExport();
    void printsAsTheDesktopProgramDoes_data();
    void printsAsTheDesktopProgramDoes();
    void keepsPicturesLinksPaperAndJapanese();
    void reportsPages();
    void makesPdfAOnlyWhenAsked();
    void refusesWhatIsNoDocument();
    void refusesWhatIsCutShort();
    void refusesWhatIsLocked();
    void refusesRunaways();
    void runsNoMacro();
    void followsNoLink_data();
    void followsNoLink();
    void leavesNothingForTheNextJob();
    void startsAnotherAfterACrash();
    void namesAMissingPackage();
};

void OfficeTest::initTestCase() {
    const QString page =
        "<draw:page>" + frame("<draw:text-box><text:p>quince</text:p></draw:text-box>") + "</draw:page>";
    write(box_, "text.fodt",
          flat("text", R"(<text:tracked-changes><text:changed-region text:id="c"><text:deletion><office:change-info>)"
                       "<dc:creator>A</dc:creator><dc:date>2020-01-01T00:00:00</dc:date></office:change-info>"
                       "<text:p>gone</text:p></text:deletion></text:changed-region></text:tracked-changes>"
                       R"(<text:p>quince <text:change text:change-id="c"/><office:annotation><text:p>remark)"
                       "</text:p></office:annotation></text:p>" +
                           QString("<text:p>A line of the letter.</text:p>").repeated(150)));
    write(box_, "sheet.fods",
          sheet(cell("quince") + cell("", R"(office:value-type="float" office:value="1234.5")"),
                R"(table:number-rows-repeated="105")"));
    write(box_, "slides.fodp", flat("presentation", page + page));
    write(box_, "drawing.fodg", flat("graphics", page));
    box_.shell(R"(save() { from=$1; shift; for to; do
                      soffice -env:UserInstallation="file://$PWD/profile" --headless --convert-to "$to" $from
                  done; }
                  save text.fodt doc docx odt dotx rtf 'xml:MS Word 2003 XML'
                  save sheet.fods xls xlsm
                  save slides.fodp pps ppsx
                  save drawing.fodg odg
                  convert -size 300x200 xc:red red.png)");
}

void OfficeTest::judgesByContent_data() {
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("name");
    for (const QString source :
         {"text.doc", "text.docx", "text.odt", "text.dotx", "text.rtf", "text.xml", "text.fodt", "sheet.xls",
          "sheet.xlsm", "sheet.fods", "slides.pps", "slides.ppsx", "slides.fodp", "drawing.odg"})
        for (const QString& name :
             {"a 100% #1 日本" + source, QString(source.endsWith('x') ? "other.doc" : "other.docx")})
            QTest::newRow(qPrintable(source + " as " + name)) << source << name;
}

void OfficeTest::judgesByContent() {
    QFETCH(QString, source);
    QFETCH(QString, name);
    VERIFY_HAS(textOf(name, sample(source)), "quince");
}

void OfficeTest::readsWhatSystemsExport() {
    const QString table = "<table><tr><td>café</td><td>日本語</td></tr></table>";
    for (const char* name : {"page.doc", "page.xls"}) {
        VERIFY_HAS(textOf(name, table.toUtf8()), "café 日本語");
        VERIFY_HAS(textOf(name, "<html><meta charset=\"windows-1252\"><body><p>caf\xe9</p></body></html>"), "café");
        VERIFY_HAS(textOf(name, "\n<?xml version=\"1.0\"?><html><body>" + table.toUtf8()), "café 日本語");
    }
    const QString rows = "code\tname\r\n007\tcafé, =1+1\r\n";
    VERIFY_HAS(textOf("rows.xls", rows.toUtf8()), "007 café, =1+1");
    VERIFY_HAS(textOf("rows.xls", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(rows)),
               "007 café, =1+1");
    VERIFY_HAS(textOf("rows.xls", rows.toLatin1()), "save it as UTF-8");
    QCOMPARE(textOf("plain.doc", "Dear café"), "Dear café");
    VERIFY_HAS(textOf("saved.doc", "MIME-Version: 1.0\nContent-Type: multipart/related\n\n<html>"), "web archive");
}

void OfficeTest::printsAsTheDesktopProgramDoes_data() {
    QTest::addColumn<QByteArray>("locale");
    QTest::newRow("American") << QByteArray("en_US.UTF-8");
    QTest::newRow("German") << QByteArray("de_DE.UTF-8");
}

void OfficeTest::printsAsTheDesktopProgramDoes() {
    QFETCH(QByteArray, locale);
    const QByteArray before = qgetenv("LC_ALL");
    qputenv("LC_ALL", locale);
    Conversion box("office", defaults);
    qputenv("LC_ALL", before);
    const QStringList names{"text.docx", "sheet.fods", "slides.ppsx"};
    box.shell(R"(locale=$1; from=$2; shift 2; for name; do cp "$from/$name" .; done
                 LC_ALL=$locale soffice -env:UserInstallation="file://$PWD/p" --headless --convert-to pdf "$@")",
              QStringList{locale, box_.path()} + names);
    const QString describe = R"(pdfinfo "$1" | grep ^Page; pdftotext -layout "$1" -)";
    for (const QString& name : names)
        QCOMPARE(box.shell(describe, {box.convert(name).result}),
                 box.shell(describe, {name.section('.', 0, 0) + ".pdf"}));
}

void OfficeTest::keepsPicturesLinksPaperAndJapanese() {
    write(box_, "kept.fodt",
          flat("text",
               R"(<text:p><text:a xlink:href="https://example.org/a">請求書</text:a> <text:file-name)"
               R"( text:display="name-and-extension"/></text:p><text:p>)" +
                   frame("<draw:image><office:binary-data>" + sample("red.png").toBase64() +
                         "</office:binary-data></draw:image>") +
                   "</text:p>",
               R"(<office:automatic-styles><style:page-layout style:name="A5"><style:page-layout-properties)"
               R"( fo:page-width="148mm" fo:page-height="210mm"/></style:page-layout></office:automatic-styles>)"
               R"(<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="A5"/>)"
               "</office:master-styles>"));
    const auto answer = box_.convert("kept.fodt");
    QCOMPARE(::textOf(box_, answer), "請求書 kept.fodt");
    const QString facts = box_.shell(R"(pdfinfo "$1"; pdfinfo -url "$1"; pdfimages -list "$1")", {answer.result});
    for (const char* fact : {"size: 419.", "https://example.org/a", " 300 200 "})
        VERIFY_HAS(facts.simplified(), fact);
}

void OfficeTest::reportsPages() {
    const auto answer = box_.convert("slides.fodp");
    QVERIFY(!answer.progress.isEmpty());
    QCOMPARE(answer.progress.last()["pages"].toInt(), 2);
}

void OfficeTest::makesPdfAOnlyWhenAsked() {
    for (const bool wanted : {true, false})
        QCOMPARE(read(box_.convert("text.docx", {}, {{"pdf_a", wanted}}).result).contains("<pdfaid:part>2<"), wanted);
}

void OfficeTest::refusesWhatIsNoDocument() {
    QByteArray noise(20'000, 0);
    QRandomGenerator random(1);
    std::ranges::generate(noise, [&] { return static_cast<char>(random()); });
    for (const char* name : {"noise.doc", "noise.xls", "noise.ppt", "noise.odt"})
        VERIFY_HAS(textOf(name, noise), "not an office document");
    VERIFY_HAS(textOf("zeros.doc", QByteArray(4096, 0)), "not an office document");
    VERIFY_HAS(textOf("picture.doc", sample("red.png")), "not an office document");
    VERIFY_HAS(textOf("words.docx", "Not found"), "not an office document");
    VERIFY_HAS(textOf("empty.docx", ""), "it is empty");
    VERIFY_HAS(textOf("text.docx"), "quince");
}

void OfficeTest::refusesWhatIsCutShort() {
    for (const QString name : {"text.doc", "text.docx", "text.odt", "text.fodt", "sheet.xls", "slides.pps"}) {
        const QByteArray whole = sample(name);
        VERIFY_HAS(textOf("cut" + name, whole.left(whole.size() * 3 / 4)), QRegularExpression("cut short|damaged"));
    }
    VERIFY_HAS(textOf("cut.doc", sample("text.xml").chopped(900)), "refused");
    VERIFY_HAS(textOf("cut.rtf", sample("text.rtf").chopped(900)), "refused");
    VERIFY_HAS(textOf("cut.rtf", "{\\rtf1 {one}\\par {two}"), "refused");
}

void OfficeTest::refusesWhatIsLocked() {
    QByteArray word = sample("text.doc");
    constexpr qsizetype flagsAt = 11;
    word[word.indexOf("\xec\xa5") + flagsAt] |= '\x81'; // Encrypted, by obfuscation.
    VERIFY_HAS(textOf("locked.doc", word), "locked with a password");

    const auto entry = [](const QString& name) {
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE)(name);
        return wide.leftJustified(64, 0) + static_cast<char>(wide.size() + 2);
    };
    VERIFY_HAS(textOf("locked.docx", sample("text.doc").replace(entry("WordDocument"), entry("EncryptedPackage"))),
               "locked with a password");

    box_.shell(R"(unzip -q text.odt -d odt; cd odt
        lock='<m:encryption-data m:checksum-type="SHA1/1K" m:checksum="AAAA">
            <m:algorithm m:algorithm-name="Blowfish CFB" m:initialisation-vector="AAAAAAAAAAA="/>
            <m:key-derivation m:key-derivation-name="PBKDF2" m:iteration-count="1024" m:salt="AAAA"/>
            </m:encryption-data></m:file-entry>'
        lock=$(echo $lock | sed 's/m:/manifest:/g')
        sed -i "/\"content.xml\"/s|/>| manifest:size=\"99\">$lock|" META-INF/manifest.xml
        zip -qr0 ../locked.odt mimetype .)");
    VERIFY_HAS(textOf("locked.odt"), "locked with a password");
}

void OfficeTest::refusesRunaways() {
    VERIFY_HAS(textOf("long.fods", sheet(cell("x") + cell("y"), R"(table:number-rows-repeated="900000")")),
               "the limit is 10000");
    VERIFY_HAS(textOf("wide.xls", QByteArray("x\t").repeated(17'000)), "more rows, columns or sheets");
    box_.shell("truncate -s 2G huge.docx");
    VERIFY_HAS(textOf("huge.docx"), "larger than 1024 MiB");
}

void OfficeTest::runsNoMacro() {
    const QString scripts =
        R"(<office:scripts><office:script script:language="ooo:Basic"><ooo:libraries>)"
        R"(<ooo:library-embedded ooo:name="Standard"><ooo:module ooo:name="M"><ooo:source-code>Sub Go)"
        "\nThisComponent.Text.String = \"ran\"\nEnd Sub</ooo:source-code></ooo:module></ooo:library-embedded>"
        R"(</ooo:libraries></office:script><office:event-listeners><script:event-listener)"
        R"( script:language="ooo:script" script:event-name="dom:load" xlink:href="vnd.sun.star.script:)"
        R"(Standard.M.Go?language=Basic&amp;location=document"/></office:event-listeners></office:scripts>)";
    QCOMPARE(textOf("macro.fodt", flat("text", "<text:p>quince</text:p>", scripts)), "quince");
}

void OfficeTest::followsNoLink_data() {
    QTest::addColumn<bool>("landlock");
    QTest::newRow("with Landlock") << true;
    QTest::newRow("without") << false;
}

void OfficeTest::followsNoLink() {
    QFETCH(bool, landlock);
    Conversion box("office", defaults, {}, landlock ? Conversion::Kernel::AsItIs : Conversion::Kernel::WithoutLandlock);
    QTcpServer server;
    QVERIFY(server.listen(QHostAddress::LocalHost));
    write(box, "red.png", sample("red.png"));
    write(box, "private.csv", "walnut\n");
    for (const QString& base : {"file://" + box.path(), QString("http://127.0.0.1:%1").arg(server.serverPort())}) {
        const QString picture = base + "/red.png", words = base + "/private.csv";
        const QString linked = frame(QString(R"(<draw:image xlink:href="%1"/>)").arg(picture));
        const QString svg = R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
                            R"( width="300" height="200"><image width="300" height="200" xlink:href=")" +
                            picture + R"("/></svg>)";
        const QString drawn =
            frame("<draw:image><office:binary-data>" + svg.toUtf8().toBase64() + "</office:binary-data></draw:image>");
        const QString html =
            QString(R"(<html><table><tr><td>quince<td><img src="%1"></table><iframe src="%2"></iframe>)")
                .arg(picture, words);
        const auto formula = [](const QString& text) { return cell("", "table:formula=\"of:=" + text + '"'); };
        const QList<std::pair<QString, QByteArray>> documents{
            {"a.fodt", flat("text", "<text:p>quince" + linked + drawn + "</text:p>" +
                                        R"(<text:section text:name="s"><text:section-source xlink:href=")" + words +
                                        R"(" text:filter-name="Text"/><text:p/></text:section>)")},
            {"a.fodp", flat("presentation", "<draw:page>" + linked + drawn +
                                                frame("<draw:text-box><text:p>quince</text:p></draw:text-box>") +
                                                "</draw:page>")},
            {"a.fods", sheet(cell("quince") + formula("['" + words + "'#$Sheet1.A1]") +
                             formula("WEBSERVICE(&quot;" + words + "&quot;)") +
                             formula("DDE(&quot;soffice&quot;;&quot;" + words + "&quot;;&quot;A1&quot;)"))},
            {"a.rtf", (R"({\rtf1 quince {\field{\*\fldinst INCLUDEPICTURE ")" + picture + R"(" \\d}}\par})").toUtf8()},
            {"a.doc", html.toUtf8()},
            {"a.xls", html.toUtf8()}};
        for (const auto& [name, bytes] : documents) {
            write(box, name, bytes);
            const auto answer = box.convert(name);
            const QString text = ::textOf(box, answer);
            QVERIFY2(text.contains("quince") && !text.contains("walnut"), qPrintable(name + ": " + text));
            QVERIFY2(!read(answer.result).contains("/Width 300"), qPrintable(name));
        }
    }
    QVERIFY(!server.waitForNewConnection(0));
}

void OfficeTest::leavesNothingForTheNextJob() {
    VERIFY_HAS(textOf("private name.fodt", sample("text.fodt")), "quince");
    QCOMPARE(box_.shell("find .tmp -path '*/job/*'; grep -rlE 'quince|private.{1,3}name' .tmp || true"), "");
}

void OfficeTest::startsAnotherAfterACrash() {
    VERIFY_HAS(textOf("text.docx"), "quince");
    box_.shell(R"(for p in /proc/[0-9]*; do
                      case $(readlink $p/cwd) in "$PWD"/.tmp/*) kill -SEGV ${p#/proc/} ;; esac
                  done)");
    VERIFY_HAS(textOf("text.docx"), QRegularExpression("crashed|quince"));
    VERIFY_HAS(textOf("text.docx"), "quince");
}

void OfficeTest::namesAMissingPackage() {
    box_.shell("cp -rL /etc/libreoffice/registry .; rm registry/calc.xcd registry/impress.xcd");
    qputenv("CONFIGURATION_LAYERS",
            ("xcsxcu:file://" + box_.path("registry") + " user:!${UserInstallation}/user/registrymodifications.xcu")
                .toUtf8());
    Conversion box("office", defaults, {}, Conversion::Kernel::WithoutLandlock);
    qunsetenv("CONFIGURATION_LAYERS");
    for (const auto& [name, said] : {std::pair{"sheet.xls", "libreoffice-calc"},
                                     {"sheet.xlsm", "libreoffice-calc"},
                                     {"slides.ppsx", "libreoffice-impress"},
                                     {"text.docx", "quince"}}) {
        write(box, name, sample(name));
        VERIFY_HAS(::textOf(box, box.convert(name)), said);
    }
}

QTEST_GUILESS_MAIN(OfficeTest)
#include "office_test.moc"
