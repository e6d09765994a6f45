#include "tests/control/scratch_hub.h"
#include "ui/client/call.h"
#include "ui/client/page.h"
#include "ui/desktop/appearance.h"
#include "ui/desktop/desktop.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/icons.h"
#include "ui/theme/panels.h"

#include <QDBusVariant>
#include <QDir>
#include <QTest>
#include <QTextDocument>
#include <QThread>
#include <cmath>

using namespace intray;
using namespace intray::ui;

namespace {

class NoService final : public Service {
    Result<std::string> exchange(std::string_view, std::string_view, const std::string&, const Task&) override {
        return Error{ErrorKind::NotFound, Message::verbatim("no such folder")};
    }
};

class CountingPage final : public Page {
public:
    using Page::Page;
    QStringList heard;

private:
    void folderChanged() override { heard << "folder"; }
    void statusChanged() override { heard << toText(folder()); }
};

double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double v) { return v <= 0.03928 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

    Appearance appearance_{Scheme::Light};
    NoService service_;

private Q_SLOTS:
    void init() {
        QLocale::setDefault(QLocale("en_GB"));
        appearance_.setScheme(Scheme::Light);
    }
    void cleanup() { Call::drain(); }

    void everyToneIsReadable() {
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark}) {
            appearance_.setScheme(scheme);
            const Colors& c = colors();
            QCOMPARE(c.dark, scheme == Scheme::Dark);
            for (int i = 0; i <= static_cast<int>(Tone::Preserve); ++i)
                for (const QColor& under : {c.surface, c.background, c.sidebar, c.wash(Tone(i)), c.onAccent})
                    QVERIFY2(contrast(c.of(Tone(i)), under) >= 4.5, qPrintable(c.of(Tone(i)).name() + under.name()));
        }
    }

    void labelsFollowTheTheme() {
        Card card;
        const Label label("x", Type::Body, Tone::Muted, &card);
        card.show();
        appearance_.setScheme(Scheme::Dark);
        QVERIFY(test::eventually([&] { return label.palette().color(QPalette::WindowText) == QColor(0x9AA3B4); }));
    }

    void theDesktopChoosesOnlyWhenAskedTo() {
        QVERIFY(QMetaObject::invokeMethod(&appearance_, "takePortalSetting",
                                          Q_ARG(QString, "org.freedesktop.appearance"), Q_ARG(QString, "color-scheme"),
                                          Q_ARG(QDBusVariant, QDBusVariant(1U))));
        QVERIFY(!colors().dark);
        appearance_.setScheme(Scheme::Desktop);
        QVERIFY(colors().dark);
    }

    void everyIconDrawsInItsTone() {
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(files.size() > 40);
        for (const QFileInfo& file : files) {
            const QImage image =
                themeIcon(file.baseName(), Tone::Bad).pixmap(48).toImage().convertToFormat(QImage::Format_ARGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            QVERIFY2(std::count(pixels, pixels + 48 * 48, colors().failure.rgba()) > 0, qPrintable(file.baseName()));
        }
    }

    void markupStaysText() {
        QTextDocument tip;
        tip.setHtml(plainTip("<b>x</b> &amp;  <img src=a>"));
        QCOMPARE(tip.toPlainText(), "<b>x</b> &amp;  <img src=a>");
        QCOMPARE(Label("<b>x</b>").textFormat(), Qt::PlainText);
        QCOMPARE(Words::sentence("cannot read a\nb"), "Cannot read a␊b");
        QCOMPARE(Words::sentence("wait_ms is wrong"), "wait_ms is wrong");
    }

    void urlsKeepEveryByte() {
        for (const Path path : {"/a/b c#d?e%20f", "/caf\xe9/\xff\n", "/監視/x"}) {
            QCOMPARE(pathOf(urlOf(path)), path);
            QCOMPARE(pathOf(QUrl::fromEncoded(urlOf(path).toEncoded())), path);
        }
        QCOMPARE(pathOf(QUrl("file:///a/dir/")), Path("/a/dir"));
        QCOMPARE(pathOf(QUrl("https://example.org/a")), Path());
    }

    void figuresFollowTheLocale() {
        QCOMPARE(Format::size(1023), "1,023 B");
        QCOMPARE(Format::size(212 * 1024), "212 KiB");
        QCOMPARE(Format::size(1024 * 1024 - 1), "1.0 MiB");
        QCOMPARE(Format::duration(std::chrono::microseconds(41)), "41 µs");
        QCOMPARE(Format::duration(2400), "2.4 s");
        QCOMPARE(Format::percent(1, 0), "0%");
        QCOMPARE(Format::duration(185'000), "3 min 5 s");
        QCOMPARE(Format::rate(0.05), "3.0 jobs/min");
        const Millis morning = QDateTime(QDate::currentDate(), QTime(9, 41, 2)).toMSecsSinceEpoch();
        QCOMPARE(Format::moment(morning), "Today, 09:41:02");
        for (const char* name : {"de_DE", "ja_JP", "zh_CN"}) {
            QLocale::setDefault(QLocale(name));
            QVERIFY2(Format::time(morning).endsWith("9:41:02"), qPrintable(Format::time(morning)));
        }
        QLocale::setDefault(QLocale("de_DE"));
        QCOMPARE(Format::size(1536), "1,5 KiB");
        QCOMPARE(Format::count(20'000), "20.000");
    }

    void onlyTheNewestQuestionIsAnswered() {
        Call call(service_);
        QList<int> answers;
        const auto note = [&](Result<int> answer) { answers << *answer; };
        call.run<int>(
            [](Service&, const Task& task) {
                while (!task.stopped())
                    QThread::yieldCurrentThread();
                return 1;
            },
            note);
        call.run<int>([](Service&, const Task&) { return QThread::currentThread() == qApp->thread() ? -1 : 2; }, note);
        Call::drain();
        QVERIFY(test::eventually([&] { return !call.busy(); }));
        QCOMPARE(answers, QList{2});
    }

    void refreshingSkipsWhatCameBetween() {
        Call call(service_);
        QList<int> answers;
        for (const int n : {1, 2, 3})
            call.rerun<int>([n](Service&, const Task&) { return n; }, [&](Result<int> answer) { answers << *answer; });
        QVERIFY(test::eventually([&] { return !call.busy(); }));
        QCOMPARE(answers, (QList{1, 3}));
    }

    void cancelledWorkReportsAndAnswers() {
        Call call(service_);
        bool wasCancelled = false;
        call.run<int>(
            [](Service&, const Task& task) -> Result<int> {
                while (!task.stopped())
                    task.report({1, 2});
                return cancelled();
            },
            [&](Result<int> answer) { wasCancelled = answer.is(ErrorKind::Cancelled); },
            [&](const Progress&) { call.cancel(); });
        QVERIFY(test::eventually([&] { return wasCancelled; }));
    }

    void anAnswerNeverOutlivesItsOwner() {
        QStringList answers;
        auto gone = std::make_unique<QObject>();
        send(service_, gone.get(), GetStatus{"a"}, [&](Result<FolderStatus>) { answers << "gone"; });
        gone.reset();
        Call::drain();
        send(service_, this, GetStatus{"a"},
             [&](Result<FolderStatus> reply) { answers << toText(reply.error().english()); });
        QVERIFY(test::eventually([&] { return !answers.isEmpty(); }));
        QCOMPARE(answers, QStringList{"no such folder"});
    }

    void aHiddenPageHearsOnlyTheLastStatus() {
        CountingPage page(service_);
        page.setStatus({.name = "a"});
        page.setStatus({.name = "b"});
        QVERIFY(page.heard.isEmpty());
        page.show();
        page.setStatus({.name = "b"});
        QCOMPARE(page.heard, (QStringList{"folder", "b", "b"}));
    }
};

QTEST_MAIN(ThemeTest)
#include "theme_test.moc"
