#include "tests/converters/conversion.h"

#include <QStringEncoder>
#include <QTcpServer>
#include <QTest>

using intray::test::Conversion;

namespace {

QByteArray read(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Conversion::Answer convert(Conversion& box, const QByteArray& markdown, const QString& name = "note.md") {
    QFile file(box.path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(markdown) < 0 || !file.flush())
        qFatal("%s cannot be written", qPrintable(name));
    return box.convert(name);
}

QString pageOf(const Conversion::Answer& answer) {
    return answer.ok ? read(answer.result) : "refused: " + answer.error;
}

} // namespace

#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const QString given = text;                                                                                    \
        QVERIFY2(given.contains(part), qPrintable(given.right(800)));                                                  \
    } while (false)

class MarkdownTest : public QObject {
    Q_OBJECT

    Conversion html_{"markdown", {}, {"html"}};
    Conversion pdf_{"markdown", {}, {"pdf"}};

    QString html(const QByteArray& markdown) { return pageOf(convert(html_, markdown)); }
    QString inspect(const Conversion::Answer& answer, const QString& script = "pdftotext -layout \"$1\" -") const {
        return answer.ok ? pdf_.shell(script, {answer.result}).simplified() : "refused: " + answer.error;
    }
    QString printed(const QByteArray& markdown) { return inspect(convert(pdf_, markdown)); }

private Q_SLOTS:
    void titlesThePage() {
        VERIFY_HAS(pageOf(convert(html_, "# One", "a <b> v1.2.md")), "<title>a &lt;b&gt; v1.2</title>");
        const QByteArray titled = "---\ntitle: The *year*\nauthor: [Ann, Bo]\n---\nquince";
        VERIFY_HAS(html(titled), "<title>The year</title>");
        QCOMPARE(printed(titled), "The year Ann, Bo quince");
        VERIFY_HAS(inspect(convert(pdf_, "quince"), "pdfinfo \"$1\""), "Title: note");
    }

    void keepsWhatOnlyLooksLikeFrontMatter() {
        for (const char* start : {"---\ntitle: walnut: [\n---\n", "---\nwalnut\n---\n", "---\n# walnut\n---\n",
                                  "---\n\nwalnut: a tree\n\n---\n", "---\nwalnut: a tree\n\n"})
            VERIFY_HAS(html(start + QByteArray("quince\n")), QRegularExpression("(?s)walnut.*quince"));
    }

    void readsTextAsEditorsSaveIt() {
        const QString text = "---\r\ntitle: café\r\n---\r\n# 日本\r\n";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            VERIFY_HAS(html(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)),
                       QRegularExpression("(?s)<title>café<.*>日本</h1>"));
    }

    void refusesWhatItCannotRead() {
        VERIFY_HAS(html("caf\xe9 au lait"), "save it as UTF-8");
        VERIFY_HAS(html(read("/bin/sh")), "not a text file");
        VERIFY_HAS(printed(" \n"), "it is empty");
        VERIFY_HAS(html(QByteArray("word ").repeated(2'000'000)), "larger than");
    }

    void printsTheHtmlInIt() {
        QCOMPARE(printed("<table><tr><td>quince<td>pear</table>\n\n<details><summary>More</summary>walnut</details>\n\n"
                         "north<br>shelf <!-- aside --><script>hidden()</script>\n\nThe <textarea> tag\n\nend"),
                 "quince pear More walnut north shelf The <textarea> tag end");
    }

    void printsGitHubsAdditions() {
        const auto answer =
            convert(pdf_, "- [ ] open\n- [x] done\n\n日本語 :smile: note[^a] [out](https://example.org/x) "
                          "[near](other.md)\n\n[^a]: Below.\n");
        VERIFY_HAS(inspect(answer), QRegularExpression("☐ open . ☑ done 日本語 ?😄 note ?1 out near 1. Below.$"));
        VERIFY_HAS(inspect(answer, "pdfinfo -url \"$1\""),
                   QRegularExpression("URL 1 Annotation https://example.org/x$"));
    }

    void numbersSublists() {
        QCOMPARE(printed("- a\n  - b\n- c\n  1. d\n  2. e\n- f\n\ntext\n\n3. g\n   1. h\n4. i\n   - j\n5. k"),
                 "• a • b • c 1. d 2. e • f text 3. g 1. h 4. i • j 5. k");
    }

    void cutsNothingOff() {
        const QByteArray word(300, 'x');
        pdf_.shell("mkdir wide; convert -size 3000x1500 xc:red wide/a.png");
        const auto answer = convert(
            pdf_, "```\n" + word + "\n```\n\n|a|b|c|\n|-|-|-|\n|first|" + word + "|last|\n\n![](a.png)", "wide/a.md");
        QCOMPARE(inspect(answer).count('x'), 2 * word.size());
        VERIFY_HAS(inspect(answer), QRegularExpression("first.*last"));
        const QStringList picture = inspect(answer, "pdfimages -list \"$1\" | tail -1").split(' ');
        constexpr int width = 3, height = 4, across = 12, down = 13;
        QCOMPARE(qRound(picture[width].toDouble() / picture[across].toDouble()), 7); // In inches.
        QCOMPARE(qRound(picture[height].toDouble() / picture[down].toDouble()), 3);
    }

    void embedsPicturesThatCameWithIt() {
        for (Conversion* box : {&html_, &pdf_}) {
            box->shell("mkdir -p drop/text; convert -size 31x20 xc:red 'drop/a &é.png'\n"
                       "convert -size 32x20 xc:red drop/text/b.jpg; convert -size 33x20 xc: +noise Random c.png");
            const auto answer =
                convert(*box,
                        "![a](../a%20&é.png?raw=true) <IMG width=16 src='b.jpg'> ![c](data:image/png;base64," +
                            read(box->path("c.png")).toBase64() + ")",
                        "drop/text/note.md");
            if (box == &pdf_)
                VERIFY_HAS(inspect(answer, "pdfimages -list \"$1\""),
                           QRegularExpression("image 31 .*image 32 .*image 33 "));
            else
                for (const char* name : {"drop/a &é.png", "drop/text/b.jpg", "c.png"})
                    VERIFY_HAS(pageOf(answer), read(box->path(name)).toBase64());
        }
    }

    void readsNothingElse_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<bool>("landlock");
        for (const QString format : {"html", "pdf"}) {
            QTest::newRow(qPrintable(format)) << format << true;
            QTest::newRow(qPrintable(format + " without Landlock")) << format << false;
        }
    }
    void readsNothingElse() {
        QFETCH(QString, format);
        QFETCH(bool, landlock);
        Conversion box("markdown", {}, {format},
                       landlock ? Conversion::Kernel::AsItIs : Conversion::Kernel::WithoutLandlock);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString url = QString("http://127.0.0.1:%1/red.png").arg(server.serverPort()), red = box.path("red.png");
        box.shell("mkdir drop drop2; convert -size 300x200 xc:red red.png; cp red.png drop2; ln -s ../red.png drop\n"
                  "echo walnut | tee words.html > drop/words.png; mkfifo drop/pipe.png; echo \"$1\" > drop/a.svg",
                  {"<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='30' "
                   "height='20'><image width='30' height='20' xlink:href='file://" +
                   red + "'/></svg>"});
        const QStringList addresses{
            url, red, "file://" + red, "red.png", "../red.png", "../drop2/red.png", "words.png", "pipe.png"};
        QString text = "![](a.svg)\n\n<iframe src='" + box.path("words.html") + "'></iframe><table background='" + red +
                       "'><tr><td>cell</table><link rel=stylesheet href='" + url + "'>\n\n";
        for (const QString& address : addresses)
            text += "![caption](" + address + ")\n\n";

        for (const char* name : {"drop/note.md", "alone.md"}) {
            const auto answer = convert(box, text.toUtf8(), name);
            const QString result = format == "pdf" ? inspect(answer) : pageOf(answer);
            QCOMPARE(result.count("caption"), addresses.size());
            QVERIFY(!result.contains("walnut") && !result.contains("data:image/png"));
            QVERIFY(!read(answer.result).contains("/Width 300"));
            QCOMPARE(result.contains("<img src=\"" + url), format == "html");
        }
        QVERIFY(!server.waitForNewConnection(0));
    }
};

QTEST_GUILESS_MAIN(MarkdownTest)
#include "markdown_test.moc"
