#include "ui/store/browser.h"

#include "ui/store/store_words.h"
#include "ui/text/format.h"
#include "ui/theme/controls.h"
#include "ui/theme/icons.h"

namespace intray::ui {

Browser::Browser(Service& service, std::shared_ptr<Explorer> explorer, QWidget* parent)
    : TitledCard(tr("Memtable"), {}, parent), explorer_(std::move(explorer)), reading_(service), checking_(service),
      verdict_(new Pill), problem_(paragraph({}, Type::Small, Tone::Bad)), strip_(new BlockStrip),
      table_(new RecordTable) {
    setAccessibleName(tr("Blocks and records"));
    auto* hex = new Toggle(tr("Hex"));
    hex->setToolTip(plainTip(tr("Show keys and values as their bytes, in hexadecimal")));
    head().addWidget(verdict_);
    head().addSpacing(space::gap);
    QPushButton* pairs = smallButton(tr("Live keys"), "key");
    pairs->setToolTip(plainTip(tr("Lists the keys that have a value now, wherever their records lie.")));
    connect(pairs, &QPushButton::clicked, this, [this] { openPairs(); });
    head().addWidget(pairs);
    head().addSpacing(space::gap);
    head().addWidget(hex);
    QPushButton* enlarge = iconButton("chevron-up", tr("Give the records the whole page"));
    enlarge->setCheckable(true);
    connect(enlarge, &QPushButton::toggled, this, [this, enlarge](bool on) {
        enlarge->setIcon(themeIcon(on ? "chevron-down" : "chevron-up", Tone::Muted));
        Q_EMIT enlarged(on);
    });
    head().addWidget(enlarge);
    body().setContentsMargins(space::inset, 10, space::inset, 12);
    body().setSpacing(2);
    body().addSpacing(space::tight);
    body().addWidget(strip_);
    body().addWidget(problem_);
    body().addWidget(table_, 1);
    verdict_->hide();
    problem_->hide();

    connect(hex, &Toggle::toggled, &table_->records(), &RecordModel::setHex);
    connect(strip_, &BlockStrip::partChosen, this, &Browser::openPart);
    connect(table_, &RecordTable::partChosen, this, &Browser::openPart);
    connect(table_, &RecordTable::keyChosen, this, &Browser::keyChosen);
}

void Browser::setScene(std::shared_ptr<const Scene> scene) {
    const auto before = std::exchange(scene_, std::move(scene));
    const lsm::Picture& picture = scene_->picture;
    const bool written = !picture.memtables.empty() && picture.memtables[0].records > 0;
    const auto level = std::ranges::find_if_not(*picture.levels, &std::vector<lsm::TableFile>::empty);
    if (!before && !written && level != picture.levels->end())
        openTable(level->front().number);
    else if (!before)
        openMemtable();
    follow();
    showFacts();
}

void Browser::follow() {
    const auto& memtables = scene_->picture.memtables;
    if (!following_ || memtables.empty() || reading_.busy() || table_->selectionModel()->hasSelection())
        return;
    if (memtables[0].log != sheet_->file || memtables[0].records > sheet_->memtableRecords)
        openMemtable(0, sheet_->part);
}

void Browser::openTable(std::uint64_t number, std::size_t block, const std::optional<lsm::Record>& record) {
    following_ = false;
    reading_.run<Sheet>(
        [explorer = explorer_, number, block,
         held = sheet_->file == number ? sheet_->table : nullptr](Service&, const Task&) -> Result<Sheet> {
            Sheet sheet{held, number, block};
            if (!held) {
                INTRAY_LET(sheet.table, explorer->table(number));
            }
            if (block < sheet.parts())
                sheet.contents = lsm::readBlock(*sheet.table, block);
            if (sheet.contents.problem.empty() && !sheet.table->problems().empty())
                sheet.contents.problem = sheet.table->problems().lines().front();
            return sheet;
        },
        [this, record](Result<Sheet> reply) { take(std::move(reply), record); });
}

void Browser::openMemtable(std::uint64_t log, std::size_t page, const std::optional<lsm::Record>& record) {
    const auto& memtables = scene_->picture.memtables;
    const std::uint64_t newest = memtables.empty() ? 0 : memtables[0].log;
    log = log == 0 ? newest : log;
    following_ = log >= newest;
    if (log == 0)
        return take(Sheet(), {});
    reading_.run<Sheet>(
        [explorer = explorer_, log, page, record](Service&, const Task&) -> Result<Sheet> {
            INTRAY_LET(lsm::MemtablePage read, explorer->page(log, page, record));
            return Sheet{nullptr, log, read.index, read.total, {.records = std::move(read.records)}};
        },
        [this, record](Result<Sheet> reply) {
            // A flush that came between brings a new scene, and with that the next memtable.
            if (reply || !following_)
                take(std::move(reply), record);
        });
}

void Browser::openPairs(std::vector<std::optional<std::string>> starts, std::size_t page) {
    following_ = false;
    starts.resize(page + 1);
    reading_.run<Sheet>(
        [explorer = explorer_, starts = std::move(starts), page](Service&, const Task& task) -> Result<Sheet> {
            INTRAY_LET(lsm::PairPage read, explorer->pairsAfter(starts[page], task));
            Sheet sheet{.part = page, .starts = starts};
            if (read.more)
                sheet.starts.emplace_back(read.pairs.back().key);
            sheet.contents.records = std::move(read.pairs);
            sheet.contents.problem = read.problems.empty() ? "" : read.problems.lines().back();
            return sheet;
        },
        [this](Result<Sheet> reply) { take(std::move(reply), {}); });
}

void Browser::openPart(std::size_t part) {
    if (sheet_->table)
        openTable(sheet_->file, part);
    else if (!sheet_->starts.empty())
        openPairs(sheet_->starts, part);
    else
        openMemtable(following_ ? 0 : sheet_->file, part);
}

void Browser::take(Result<Sheet> reply, const std::optional<lsm::Record>& record) {
    const QString problem = reply.is(ErrorKind::NotFound)
                                ? tr("That file is gone: a flush or a compaction has replaced it.")
                                : displayText(reply ? reply->contents.problem : reply.error().english());
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    if (!reply)
        return;
    const auto before = std::exchange(sheet_, std::make_shared<Sheet>(*std::move(reply)));
    table_->selectionModel()->clear();
    table_->records().setSheet(sheet_, scene_->words);
    if (sheet_->table != before->table || sheet_->part != before->part || sheet_->starts != before->starts)
        table_->scrollToTop();
    if (record)
        table_->select(*record);
    strip_->setSheet(sheet_);
    strip_->setVisible(sheet_->parts() > (sheet_->table ? 0 : 1));
    if (sheet_->table != before->table)
        check();
    showFacts();
    showCaption();
    Q_EMIT sheetChanged();
    follow();
}

void Browser::check() {
    checking_.abandon();
    check_.reset();
    strip_->setDamaged({});
    verdict_->setVisible(sheet_->table != nullptr);
    if (!sheet_->table)
        return;
    setVerdict({tr("Checking…"), "clock", Tone::Muted}, {});
    checking_.run<lsm::TableCheck>(
        [table = sheet_->table](Service&, const Task& task) { return lsm::checkTable(*table, task); },
        [this](Result<lsm::TableCheck> reply) {
            check_ = *std::move(reply);
            strip_->setDamaged(check_->damaged);
            if (check_->problems.empty())
                setVerdict({tr("Checksums match"), "check", Tone::Good},
                           tr("Every block was read, and its bytes give the checksum that is stored after it."));
            else
                setVerdict({tr("Damaged"), "failure", Tone::Bad}, Words::firstFew(check_->problems.lines()));
            showFacts();
        });
}

void Browser::setVerdict(const Face& face, const QString& explanation) {
    verdict_->set(face.title, face.tone, face.icon);
    verdict_->setToolTip(plainTip(explanation));
    verdict_->setAccessibleDescription(explanation);
}

void Browser::showFacts() {
    if (sheet_->starts.empty())
        return subtitle().setText((sheet_->table ? describeTable() : describeMemtable()).join(" · "));
    title().setText(tr("Live keys"));
    const auto& after = sheet_->starts.front();
    subtitle().setText(after ? tr("Those that come after %1").arg(toText(scene_->words.key(*after)))
                             : tr("The newest value of each key that is not deleted"));
}

QStringList Browser::describeMemtable() {
    const lsm::Picture& picture = scene_->picture;
    QStringList facts;
    const auto memtable = std::ranges::find(picture.memtables, sheet_->file, &lsm::MemtablePicture::log);
    const bool there = memtable != picture.memtables.end();
    title().setText(there && memtable != picture.memtables.begin() ? tr("Immutable memtable") : tr("Memtable"));
    if (sheet_->file != 0)
        facts << (there ? displayText(memtable->logName) : tr("flushed since"));
    facts << tr("%Ln record(s)", nullptr, static_cast<int>(sheet_->memtableRecords));
    if (std::ranges::any_of(*picture.levels, [](const auto& level) { return !level.empty(); }))
        facts << tr("Pick a table above to see its blocks");
    return facts;
}

QStringList Browser::describeTable() {
    const lsm::Picture& picture = scene_->picture;
    QStringList facts;
    const auto level = std::ranges::find_if(*picture.levels, [this](const std::vector<lsm::TableFile>& tables) {
        return std::ranges::count(tables, sheet_->file, &lsm::TableFile::number) > 0;
    });
    title().setText(tr("Table #%1").arg(sheet_->file));
    facts << displayText(sheet_->table->name())
          << (level != picture.levels->end() ? QString("L%1").arg(level - picture.levels->begin())
              : picture.present()            ? tr("compacted since")
                                             : tr("in no level at this edit"))
          << Format::size(sheet_->table->size())
          << tr("%Ln data block(s)", nullptr, static_cast<int>(sheet_->dataParts()));
    if (check_) {
        facts << tr("%Ln record(s)", nullptr, static_cast<int>(check_->records));
        if (check_->tombstones > 0)
            facts << tr("%Ln tombstone(s)", nullptr, static_cast<int>(check_->tombstones));
        if (!check_->codecs.empty())
            facts << StoreWords::of(*check_->codecs.rbegin());
    }
    return facts;
}

void Browser::showCaption() {
    QStringList facts;
    if (sheet_->kind() == lsm::BlockKind::Data)
        facts << tr("%Ln record(s)", nullptr, table_->records().rowCount());
    if (sheet_->table && sheet_->part < sheet_->parts()) {
        facts << StoreWords::of(sheet_->table->blocks()[sheet_->part].extent);
        if (sheet_->contents.codec != lsm::Codec::None)
            facts << tr("%1 before %2")
                         .arg(Format::size(sheet_->contents.plainBytes), StoreWords::of(sheet_->contents.codec));
    }
    table_->setCaption(facts.join(" · "));
}

} // namespace intray::ui
