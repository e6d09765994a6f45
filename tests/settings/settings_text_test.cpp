#include "settings/settings_text.h"
#include "settings/values.h"
#include "tests/support/scratch.h"

#include <QFile>
#include <QStringEncoder>

using namespace intray;
using namespace intray::test;

namespace {

Result<Settings> parse(std::string_view text) {
    return parseSettings(text, "box", Places::under("/home/a"), "box.toml");
}

Settings with(const std::vector<SettingEdit>& edits) {
    return must(parse(must(newSettings("/tree", edits, {}))));
}

QString defaultOf(const Key& key) {
    if (key.defaultWords != nullptr)
        return key.defaultWords;
    return key.name == "path" ? QString() : QString("`%1`").arg(valueText(key, Settings()).c_str());
}

QString rowOf(const Key& key, const QString& fallback) {
    QStringList words;
    for (const Choice& choice : key.choices)
        words << QString("`%1`").arg(std::string(choice.word).c_str());
    return QString("| `%1` | %2 | %3%4 |\n")
        .arg(std::string(key.name).c_str(), fallback, key.help,
             words.empty() ? QString() : QString(" One of %1.").arg(words.join(", ")));
}

QString generatedTables() {
    constexpr std::array titles{"Everyday keys", "Advanced keys", "Store keys", "Backup keys"};
    QString text;
    std::optional<KeyGroup> group;
    for (const Key& key : allKeys()) {
        if (std::exchange(group, key.group) != key.group)
            text += QString("\n## %1\n\n| key | default | meaning |\n| --- | --- | --- |\n")
                        .arg(titles[static_cast<std::size_t>(key.group)]);
        text += rowOf(key, defaultOf(key));
    }
    text += "\n## Recipes\n\n| recipe | does | takes | Debian packages |\n| --- | --- | --- | --- |\n";
    QString options = "\n| recipe | key | default | meaning |\n| --- | --- | --- | --- |\n";
    for (const SharedRecipe& recipe : RecipeBook().all()) {
        Settings alone;
        recipe->applyTo(alone);
        text += fmt::format("| [`{0}`](recipes.md) | {1} | `{2}` | {3} |\n", recipe->name, recipe->summary.in("en"),
                            fmt::join(alone.include, " "), fmt::join(recipe->needs.packages, " "))
                    .c_str();
        for (const RecipeOption& option : recipe->options) {
            const Key key = option.key();
            const QString value =
                option.declaredDefault ? QString("`%1`").arg(valueText(key, *option.declaredDefault).c_str()) : "";
            options +=
                QString("| `%1` %2").arg(recipe->name.c_str(), rowOf(key, key.defaultWords ? key.defaultWords : value));
        }
    }
    text += options;
    return text;
}

} // namespace

class SettingsTextTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void defaultsApply() {
        const Settings settings = must(parse("path = '~/scans/'"));
        QCOMPARE(settings.path, "/home/a/scans");
        QCOMPARE(settings.store.directory, "/home/a/data/intray/box");
        QVERIFY(settings.workers >= 1 && !settings.waitMs && settings.processor == ProcessorKind::Copy);
        QCOMPARE(with({{"processor", "compress"}}).outputPattern, "%F.%E.zst");
    }

    void everyKeyReachesItsOwnSetting() {
        const std::map<std::string_view, std::string> special{
            {"command", R"(["cat", "{input}"])"}, {"recipe", "ocr"}, {"hours", "Sat"}, {"store.usage_limit", "1 TiB"}};
        const Settings plain = with({});
        std::vector<Settings> seen{plain};
        for (const Key& key : allKeys()) {
            const std::string before = valueText(key, plain);
            std::string typed = special.contains(key.name)       ? special.at(key.name)
                                : key.type == KeyType::Flag      ? (before == "true" ? "false" : "true")
                                : key.type == KeyType::Number    ? "777"
                                : key.type == KeyType::Size      ? "3 MiB"
                                : key.type == KeyType::List      ? R"(["x"])"
                                : key.type == KeyType::Directory ? "/x"
                                                                 : "x";
            if (key.type == KeyType::Choice)
                typed = key.choices[key.choices[0].word == before].word;
            std::vector<SettingEdit> edits{{std::string(key.name), typed}};
            if (key.name == "resident")
                edits.push_back({"command", "cat"});
            const Settings changed = with(edits);
            QCOMPARE(valueText(key, changed), typed);
            QVERIFY2(std::ranges::count(seen, changed) == 0, key.name.data());
            seen.push_back(changed);
        }
    }

    void sizesAreReadAsPeopleTypeThem() {
        for (const char* size : {"8mb", "8 MiB", " 8M ", "8\u00a0MB", "8388608", "8192 kb", "0.0078125 GiB", "８ＭＢ"})
            QCOMPARE(with({{"store.log_size", size}}).store.logSize, 8 * MiB);
        for (const char* size : {"8 miles", "-8mb", "1,5 GiB", "100.000", "8", "99999999999 PiB"})
            QVERIFY2(newSettings("/tree", {{"store.log_size", size}}, {}).is(ErrorKind::Invalid), size);
    }

    void whatNotepadSavesReadsTheSame() {
        const QString clean =
            "# 請求書\npath = \"/tree/é\"\ncommand = ['sh', '-c', '''\na\nb''']\n[store]\nsync = false";
        const QString windows = QString(clean).replace("\n", "\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray saved = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(windows);
            QCOMPARE(must(parse(saved.toStdString())), must(parse(clean.toStdString())));
        }
    }

    void refusalsSayWhereAndWhy_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& lines, const char* message) {
            QTest::newRow(message) << lines << message;
        };
        row("wrokers = 2", R"(:2: unknown key "wrokers"; the nearest is "workers")");
        row("timeout = 2", R"("timeout_s")");
        row("log_size = 2", R"("store.log_size")");
        row("[store]\nworkers = 2", R"(:3: unknown key "store.workers"; the nearest is "workers", which goes above)");
        row("workers = 0", ":2: workers: must be from 1 to");
        row("workers = 1.5", ":2: workers: must be a whole number");
        row("wait_ms = -1", ":2: wait_ms:");
        row("enabled = 'perhaps'", ":2: enabled: must be true or false");
        row("subfolders = 'flat'", "one of job, mirror");
        row("hours = 9", ":2: hours: must be text in quotes");
        row("include = '*.pdf, *.jpg'", ":2: include: must be a list");
        row("output_pattern = '../%F'", ":2: output_pattern:");
        row("backup.to = 'disk'", "must begin with / or ~/");
        row("recipe = 'fax'", "resize-image");
        row("recipe = 'ocr'\noptions.langauges = ['eng']",
            R"(:3: the recipe ocr has no option "langauges"; its options are languages)");
        row("recipe = 'ocr'\n[options]\nlanguages = 'Japanese'",
            R"(:4: options.languages: there is no language "Japanese")");
        row("recipe = 'ocr'\noptions.languages = []", "at least one language");
        row("recipe = 'resize-image'\noptions = { quality = 101 }", ":3: options.quality: must be from 1 to 100");
        row("recipe = 'markdown-to-html'\noptions.size = 1", "has no options");
        row("options.size = 1", ":2: options.size: options belong to a recipe");
        row("resident = true", ":2: resident: only a command");
        row("resident = true\ncommand = ['cat', '{input}']", "takes no placeholder");
        row("recipe = 'ocr'\ncommand = ['cat']", "both set");
        row("processor = 'command'", "needs a command");
        row("processor = 'copy'\ncommand = ['cat']", "command unused");
        row("command = [\"a\\u0000\"]", "NUL");
        row("store.usage_limit = '32 MiB'", "the smallest that works is 400 MiB, or else set store.log_size to 8 MiB");
        row("store.sync = true\n'store.sync' = false", "twice");
        row("\n\nstore.log_size = 8mb", "box.toml:4: ");
        row("# caf\xe9", ":2: the text is not UTF-8");
        row(QByteArray(maxSettingsBytes, '#'), "64 KiB");
        row(QByteArray("a.").repeated(30'000) + "a = 1", "box.toml:2: ");
    }
    void refusalsSayWhereAndWhy() {
        QFETCH(QByteArray, lines);
        QFETCH(QString, message);
        const auto parsed = parse(("path = '/tree'\n" + lines).toStdString());
        QVERIFY(parsed.is(ErrorKind::Invalid));
        QVERIFY2(QString::fromStdString(parsed.error().english()).contains(message), parsed.error().english().c_str());
    }

    void anyBytesSurviveTheFile() {
        for (const Path& awkward :
             std::vector<Path>{"/caf\xe9 %41", "/a\"b'c\\d", "/a\"b", "/a\n\t\x7f", "/請求書 #1"}) {
            const Settings settings = must(parse(must(newSettings(awkward, {}, {"cat", awkward}))));
            QCOMPARE(settings.path, awkward);
            QCOMPARE(settings.command.back(), awkward);
        }
    }

    void editsKeepCommentsAndLayout() {
        const std::string before = "\xEF\xBB\xBF# Scans\r\npath   = '/é'  # the tree\r\nretries = 2 # was 3\r\n"
                                   "include = [\r\n  '*.é',\r\n] # kinds\r\n\r\n# Disk\r\n[store]\r\nsync = true\r\n";
        QCOMPARE(must(editSettings(before, {{"path", "/b"},
                                            {"retries", std::nullopt},
                                            {"include", "*.pdf"},
                                            {"store.log_size", "8mb"},
                                            {"backup.mode", "Strict"}})),
                 "\xEF\xBB\xBF# Scans\r\npath   = \"/b\"  # the tree\r\n# was 3\r\ninclude = [\"*.pdf\"] # kinds\r\n"
                 "backup.mode = \"strict\"\r\n\r\n# Disk\r\n[store]\r\nsync = true\r\nlog_size = \"8 MiB\"\r\n");
    }

    void editsReachEveryWayOfWritingATable() {
        for (const char* table : {"store = { sync = false, history_days = 3 }", "store = {}", "[store]", "[ 'store' ]",
                                  "store.sync = false", "[backup]\nmode = 'manual'\n[store]\nsync = false"}) {
            const Settings edited = must(parse(must(editSettings(
                fmt::format("path = {{ bytes = '/%E9' }}\n{}", table),
                {{"store.sync", {}}, {"store.history_days", "9"}, {"workers", "3"}, {"backup.to", "/b"}}))));
            QVERIFY2(edited.store.sync && edited.store.historyDays == 9 && edited.workers == 3, table);
            QVERIFY2(edited.backup.to == "/b" && edited.path == "/\xe9", table);
        }
    }

    void anotherProcessorPutsTheOldOneAside() {
        QCOMPARE(must(editSettings("command = [\n'cat']\n", {{"recipe", "ocr"}})),
                 "# command = [\n# 'cat']\nrecipe = \"ocr\"\n");
        QCOMPARE(must(editSettings("processor = 'copy'\n", {{"command", "rev {input}"}})),
                 "# processor = 'copy'\ncommand = [\"rev\", \"{input}\"]\n");
        QCOMPARE(must(editSettings("wrokers = 2\n", {{"wrokers", {}}})), "");
    }

    void aRecipeBringsDefaultsThatTheFileOverrides() {
        const Settings settings = with({{"recipe", "transcode-video"}, {"workers", "3"}});
        QVERIFY(settings.processor == ProcessorKind::Command && !settings.command.empty() && !settings.include.empty());
        QCOMPARE(settings.outputPattern, "%F.mp4");
        QVERIFY(settings.workers == 3 && !settings.sharesCores && settings.subfolders == Subfolders::Mirror);
        QVERIFY(with({{"recipe", "transcode-video"}}).sharesCores);
    }

    void optionsHaveDefaultsAndMayComeBeforeTheirRecipe() {
        const Settings settings =
            with({{"options.size", "800"}, {"options.format", "WebP"}, {"recipe", "resize-image"}});
        const std::map<std::string, Value> expected{
            {"size", 800UL}, {"format", std::string("webp")}, {"quality", 85UL}, {"keep_location", true}};
        QVERIFY(settings.options == expected);
    }

    void languagesAreReadAsPeopleTypeThem() {
        for (const char* typed : {"jpn+eng", "jpn, eng", "jpn eng", R"(["jpn", "eng"])"})
            QCOMPARE(with({{"recipe", "ocr"}, {"options.languages", typed}}).needs.languages,
                     (std::vector<std::string>{"jpn", "eng"}));
    }

    void optionsGoWithTheirRecipe() {
        for (const char* options : {"options.quality = 40", "[options]\nquality = 40", "options = { quality = 40 }"}) {
            const std::string text = fmt::format("path = '/t'\nrecipe = 'resize-image'\n{}\n", options);
            const auto after = [&](const std::vector<SettingEdit>& edits) {
                return must(parse(must(editSettings(text, edits)))).options;
            };
            QVERIFY(after({{"recipe", "resize-image"}}).at("quality") == Value(40UL));
            QVERIFY(after({{"recipe", "transcode-video"}}).at("quality") == Value(23UL));
            QVERIFY(after({{"options.quality", "30"}, {"recipe", "transcode-video"}}).at("quality") == Value(30UL));
            QVERIFY(after({{"options.quality", std::nullopt}}).at("quality") == Value(85UL));
            QVERIFY(after({{"command", "cat"}}).empty());
        }
    }

    void aWrongRecipeFileSaysWhereAndWhy() {
        for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
                 {"title = 'Fax'", "fax.toml: the command names no program"},
                 {"command = ['cat']\ncomand = 1", R"(fax.toml:2: a recipe has no key "comand")"},
                 {"command = ['cat']\n[options.dpi]\ntype = 'number'",
                  "fax.toml:3: options.dpi needs a type and a default"},
                 {"command = ['cat']\n[options.dpi]\ntype = 'whole'", "fax.toml:3: options.dpi.type: must be one of"},
                 {"command = ['cat']\n[options.dpi]\ntype = 'number'\ndefault = 9\nmost = 5",
                  "fax.toml:4: options.dpi: must be from 0 to 5"},
                 {"command = ['sh', '-c', 'echo {options.dpi}']", "fax.toml:1: command: "}}) {
            const auto recipe = parseRecipe(text, "fax.toml", "/home");
            QVERIFY2(!recipe && recipe.error().english().starts_with(message),
                     recipe ? text.c_str() : recipe.error().english().c_str());
        }
    }

    void theManualMatchesTheTableOfKeys() {
        const QString mark = "<!-- The rest is made from the table of keys: see docs/testing.md. -->\n";
        QFile manual(QFINDTESTDATA("../../docs/settings.md"));
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString written = manual.readAll();
        const QString wanted = written.section(mark, 0, 0) + mark + generatedTables();
        if (!qEnvironmentVariableIsSet("INTRAY_WRITE_DOCS")) {
            QVERIFY2(written == wanted, "run this test with INTRAY_WRITE_DOCS=1 to bring docs/settings.md up to date");
            return;
        }
        manual.close();
        QVERIFY(manual.open(QIODevice::WriteOnly) && manual.write(wanted.toUtf8()) > 0);
    }
};

QTEST_GUILESS_MAIN(SettingsTextTest)
#include "settings_text_test.moc"
