#include "base/errors.h"
#include "settings/recipe_book.h"
#include "ui/text/language.h"
#include "ui/text/words.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace intray::test {
namespace {

struct Unit {
    QString context, source, comment;
    QStringList forms;
    bool plural = false;
    bool finished = true;
};

std::vector<Unit> readMessages(const QString& path) {
    QFile file(path);
    std::vector<Unit> messages;
    if (!file.open(QFile::ReadOnly))
        return messages;
    QString context;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString tag = xml.name().toString();
        if (tag == "name")
            context = xml.readElementText();
        else if (tag == "message")
            messages.push_back({.context = context, .plural = xml.attributes().hasAttribute("numerus")});
        else if (tag == "source")
            messages.back().source = xml.readElementText();
        else if (tag == "comment")
            messages.back().comment = xml.readElementText();
        else if (tag == "translation")
            messages.back().finished = !xml.attributes().hasAttribute("type");
        if (tag == "numerusform" || (tag == "translation" && !messages.back().plural))
            messages.back().forms.push_back(xml.readElementText());
    }
    return messages;
}

/// What a translation must carry over: "%1", "%Ln", "%F", "{input}", and the ampersand of a mnemonic.
QStringList placeholders(const QString& text) {
    static const QRegularExpression pattern(R"(%L?[0-9A-Za-z]|\{\w+\}|&(?=\w))");
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        found.push_back(match.captured());
    found.sort();
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    static QString fileOf(const QString& code) { return QString("/intray_%1.ts").arg(code); }

    QTemporaryDir fresh_;

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("code");
        for (const ui::Language::Entry& language : ui::Language::all())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    /// Brings copies of the files up to date with the sources, so that a new string shows as unfinished.
    void initTestCase() {
        for (const ui::Language::Entry& language : ui::Language::all())
            QVERIFY(QFile::copy(TRANSLATIONS + fileOf(language.code), fresh_.path() + fileOf(language.code)));
        qputenv("LUPDATE", LUPDATE);
        QProcess update;
        update.start(TRANSLATIONS "/update.sh", {fresh_.path()});
        QVERIFY(update.waitForFinished(-1));
        // A warning means that a string is filed under another context than the program will ask for.
        QCOMPARE(update.readAllStandardError(), "");
        QCOMPARE(update.exitCode(), 0);
    }

    void everyStringIsTranslatedAndBuiltIn() {
        QFETCH_GLOBAL(QString, code);
        const ui::Language language(code);
        const std::vector<Unit> messages = readMessages(fresh_.path() + fileOf(code));
        QVERIFY(!messages.empty());
        QStringList faults;
        for (const Unit& message : messages) {
            const QString spoken = QCoreApplication::translate(
                qPrintable(message.context), qUtf8Printable(message.source), qUtf8Printable(message.comment));
            const auto fits = [&](const QString& form) { return placeholders(form) == placeholders(message.source); };
            if (!message.finished || message.forms.contains(""))
                faults.push_back("not translated: " + message.source);
            else if (!std::ranges::all_of(message.forms, fits))
                faults.push_back("other placeholders: " + message.source);
            else if (spoken != message.forms.front())
                faults.push_back("not built in: " + message.source);
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable("see translations/README.md\n" + faults.join('\n')));
    }

    void everyCauseIsOfferedForTranslation() {
        QStringList offered;
        for (const Unit& message : readMessages(fresh_.path() + fileOf("ja")))
            if (message.context == "Cause")
                offered.push_back(message.source);
        for (const CauseFacts& cause : causeTable)
            QVERIFY2(*cause.wording == 0 || offered.contains(cause.wording), cause.wording);
    }

    void aMessageOfTheCoreKeepsItsArguments() {
        QFETCH_GLOBAL(QString, code);
        const std::map<QString, QString> expected{
            {"en", R"(workers: must be a whole number from 1 to 8, not "%1")"},
            {"ja", R"(workers: "%1" ではなく、1 から 8 までの整数を指定してください)"},
            {"zh_CN", R"(workers: 必须是 1 到 8 之间的整数，而不是 "%1")"}};
        const ui::Language language(code);
        const Message message = messageOf(Cause::About, "workers", messageOf(Cause::NotAWholeNumber, 1, 8, "%1"));
        QCOMPARE(ui::Words::sentence(message), expected.at(code));
        // Another program's words stay as they are, even if they are those of a cause.
        QCOMPARE(ui::Words::sentence(Message::verbatim("it was cancelled")), "It was cancelled");
    }

    void everyRecipeIsTranslated() {
        QFETCH_GLOBAL(QString, code);
        for (const SharedRecipe& recipe : RecipeBook().all()) {
            std::vector<Localized> texts{recipe->title, recipe->summary};
            for (const RecipeOption& option : recipe->options)
                texts.insert(texts.end(), {option.label, option.help});
            for (const Localized& text : texts)
                QVERIFY2(text.texts.contains(code.toStdString()), text.in("en"));
        }
    }

    void aConvertersSentenceIsTranslated() {
        QFETCH_GLOBAL(QString, code);
        const ui::Language language(code);
        const QString sentence = ui::Words::sentence(Message::relayed("it could not be converted: %1", {"50%1"}));
        QVERIFY(sentence.contains("50%1"));
        QCOMPARE(sentence.startsWith("It could not"), code == "en");
    }

    void theFoldersHaveTheirUsualNames() {
        QFETCH_GLOBAL(QString, code);
        const std::map<QString, QString> usual{{"en", "Input Stage Output Failure Preserve"},
                                               {"ja", "入力 ステージ 出力 失敗 保存"},
                                               {"zh_CN", "输入 暂存 输出 失败 保留"}};
        const ui::Language language(code);
        QStringList names;
        for (const Folder folder : allFolders)
            names.push_back(ui::Words::of(folder).title);
        QCOMPARE(names.join(' '), usual.at(code));
    }
};

} // namespace intray::test

QTEST_GUILESS_MAIN(intray::test::TranslationsTest)
#include "translations_test.moc"
