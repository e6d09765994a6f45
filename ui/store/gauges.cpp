#include "ui/store/gauges.h"

#include "ui/text/format.h"
#include "ui/text/words.h"

namespace intray::ui {
namespace {

Tone toneOf(std::uint64_t used, std::uint64_t limit) {
    return used >= limit / 10 * 9 ? Tone::Warning : Tone::Muted;
}

} // namespace

Gauges::Gauges(Service& service, std::shared_ptr<Explorer> explorer, QWidget* parent)
    : Card(parent), explorer_(std::move(explorer)), checking_(service),
      flowControl_(paragraph({}, Type::Small, Tone::Warning)), check_(smallButton(tr("Check every block"), "scan")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::inset, 12, space::inset, 14);
    column->setSpacing(12);
    for (Meter*& meter : meters_)
        column->addWidget(meter = new Meter(Meter::Look::Gauge));
    check_->setToolTip(plainTip(tr("Reads the whole database, to count its keys and find any damage.")));
    for (QWidget* part : std::initializer_list<QWidget*>{flowControl_, check_}) {
        column->addWidget(part);
        part->hide();
    }
    setAccessibleName(tr("Gauges"));
    connect(check_, &QPushButton::clicked, this, &Gauges::toggleCheck);
}

void Gauges::setScene(const Scene& scene) {
    if (scene.vitals.usage)
        showUsage(*scene.vitals.usage);
    if (scene.vitals.activity)
        showCache(*scene.vitals.activity);
    else
        showFacts(scene.picture);
}

void Gauges::setFlowControl(const QString& reason) {
    flowControl_->setText(tr("Flow control: new files wait. %1").arg(reason));
    flowControl_->setVisible(!reason.isEmpty());
}

void Gauges::showUsage(const StoreUsage& usage) {
    const auto show = [](Meter& meter, const QString& name, std::uint64_t used, std::uint64_t limit,
                         const QString& explanation) {
        meter.set(name, tr("%1 of %2").arg(Format::size(used), Format::size(limit)), explanation, used, limit,
                  toneOf(used, limit));
    };
    show(*meters_[0], tr("Store use"), usage.content.diskBytes, usage.usageLimit,
         tr("The disk that content logs take, against store.usage_limit. At the limit the oldest content is dropped, "
            "but for the %1 that unfinished jobs need.")
             .arg(Format::size(usage.content.pinnedBytes)));
    show(*meters_[1], tr("Memory use"), usage.content.memoryBytes, usage.memoryLimit,
         tr("Content on its way into the store, against store.memory_limit. At the limit, reading waits."));
}

void Gauges::showCache(const lsm::Activity& activity) {
    const std::uint64_t reads = activity.cacheHits + activity.cacheMisses;
    meters_[2]->set(
        tr("Cache hits"), reads == 0 ? tr("no reads yet") : Format::percent(activity.cacheHits, reads),
        tr("How often a block was found in memory and needed no read from its table: %1 of %2 times. The cache holds "
           "%3.")
            .arg(Format::count(activity.cacheHits), Format::count(reads), Format::size(activity.cacheBytes)),
        activity.cacheHits, std::max<std::uint64_t>(reads, 1));
}

void Gauges::showFacts(const lsm::Picture& picture) {
    std::size_t tables = 0;
    std::uint64_t bytes = 0;
    for (const std::vector<lsm::TableFile>& level : *picture.levels) {
        tables += level.size();
        bytes += lsm::bytesOf(level);
    }
    const bool bytewise = picture.comparator == lsm::bytewiseComparator;
    meters_[0]->set(tr("Key order"),
                    bytewise                     ? tr("by bytes")
                    : picture.comparator.empty() ? tr("unknown")
                                                 : displayText(picture.comparator),
                    bytewise
                        ? tr("Keys are sorted byte by byte, which is LevelDB's default.")
                        : tr("Only the program that wrote this database knows how it sorts keys. So a lookup searches "
                             "everywhere, and the record with the highest sequence wins."));
    meters_[1]->set(tr("%Ln table(s)", nullptr, static_cast<int>(tables)), Format::size(bytes),
                    tr("The sorted files of all levels."));
    check_->show();
}

void Gauges::toggleCheck() {
    if (checking_.busy())
        return checking_.cancel();
    check_->setText(tr("Cancel"));
    checking_.run<lsm::Census>([explorer = explorer_](Service&, const Task& task) { return explorer->census(task); },
                               [this](const Result<lsm::Census>& census) { showCensus(census); },
                               [this](const Progress& progress) {
                                   meters_[2]->set(tr("Checking"), Format::size(progress.done), {}, progress.done,
                                                   progress.total, Tone::Accent);
                               });
}

void Gauges::showCensus(const Result<lsm::Census>& census) {
    check_->setText(tr("Check every block"));
    if (!census) {
        meters_[2]->set(tr("Not checked"), Words::sentence(census.error().message),
                        Words::sentence(census.error().message));
        return;
    }
    meters_[2]->set(tr("%1 live keys").arg(Format::count(census->liveKeys)),
                    census->problems.empty() ? tr("no damage") : tr("damaged"),
                    tr("Keys that have a value now, out of %1 records in tables and %2 in logs. The others were "
                       "overwritten or deleted.")
                        .arg(Format::count(census->tableRecords), Format::count(census->logRecords)));
    Q_EMIT checked(census->problems);
}

} // namespace intray::ui
