#include "ui/wizards/source_step.h"

#include "control/requests/folder_requests.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/wizards/backup_places.h"

namespace intray::ui {
namespace {

Result<Origin> readOrigin(Service& service, const RestoreSource& source, const Task& task) {
    Origin origin{source};
    INTRAY_LET(origin.summary, service.call(DescribeSource{source}, task));
    if (source.name.empty())
        origin.source.name = origin.summary.owner;
    origin.tree = origin.summary.tree;
    if (!origin.source.name.empty()) {
        INTRAY_LET(const FolderStatus status, service.call(GetStatus{origin.source.name}, task));
        origin.tree = status.path;
    }
    INTRAY_LET(origin.folders, service.call(ListFolders{}, task));
    return origin;
}

} // namespace

SourceStep::SourceStep(Service& service, std::string folder)
    : WizardStep(tr("Source"), tr("What do you want to restore from?"),
                 tr("Nothing is written before you have seen the plan, and no file is ever overwritten.")),
      folder_(std::move(folder)),
      backup_(new OptionCard("disk", tr("A backup"), tr("From this machine or from another one."))),
      none_(new OptionCard("search", tr("I have no Intray backup"),
                           tr("Compare a tree with the original files, and resubmit those that it lacks."))),
      place_(new PlaceField(tr("Backup directory"))), progress_(new ProgressCard), findings_(new Findings),
      looking_(service), reading_(service) {
    std::vector<OptionCard*> cards{backup_, none_};
    if (!folder_.empty())
        cards.insert(cards.begin(),
                     new OptionCard("restore", tr("This folder's history"),
                                    tr("From its store, and from its backup for what the store lacks.")));
    QWidget* group = optionGroup(QBoxLayout::TopToBottom, cards);
    for (QWidget* widget : std::initializer_list<QWidget*>{group, place_, progress_, findings_})
        column().addWidget(widget);
    column().addStretch(1);
    setFocusProxy(folder_.empty() ? place_ : group);

    for (OptionCard* card : cards)
        connect(card, &OptionCard::toggled, this, [this](bool on) {
            if (on)
                read();
        });
    connect(&place_->field(), &PathField::changed, this, [this] {
        if (backup_->isChecked())
            read();
    });
    looking_.run<std::vector<Path>>([](Service&, const Task&) { return likelyBackups(); },
                                    [this](Result<std::vector<Path>> places) {
                                        std::ranges::stable_partition(
                                            *places, [this](const Path& place) { return nameOf(place) == folder_; });
                                        if (!places->empty())
                                            place_->field().suggest(places->front());
                                        place_->offer(*places);
                                    });
    read();
}

void SourceStep::read() {
    place_->setVisible(backup_->isChecked());
    origin_.reset();
    reading_.abandon();
    progress_->hide();
    findings_->clear();
    const RestoreSource source =
        backup_->isChecked() ? RestoreSource{.backup = place_->field().path()} : RestoreSource{.name = folder_};
    const auto onReply = [this](Result<Origin> origin) {
        progress_->hide();
        if (origin) {
            origin_ = *std::move(origin);
            describe();
        } else {
            findings_->add(Tone::Bad, tr("Nothing can be restored from here"), Words::sentence(origin.error().message));
            findings_->addFix(tr("Check again"), [this] { read(); });
        }
        Q_EMIT changed();
    };
    if (!reconciles() && source != RestoreSource{})
        reading_.run<Origin>([source](Service& service, const Task& task) { return readOrigin(service, source, task); },
                             onReply, [this](const Progress& progress) { progress_->setProgress(progress); });
    Q_EMIT changed();
}

void SourceStep::describe() {
    const SourceSummary& summary = origin_->summary;
    if (summary.latest.tick == 0)
        return findings_->add(Tone::Muted, tr("Nothing has happened here yet"),
                              tr("History begins with the first file."));
    const QString name = displayText(summary.name);
    findings_->add(Tone::Good,
                   summary.backup.empty() ? tr("The history of %1").arg(name) : tr("A backup of %1").arg(name),
                   QString("%1 – %2 · %3")
                       .arg(Format::moment(summary.firstTime), Format::moment(summary.latest.time),
                            tr("%Ln tick(s)", nullptr, static_cast<int>(summary.latest.tick))));
    if (origin_->source.name.empty())
        findings_->add(Tone::Accent, tr("It will come back as a new folder"),
                       tr("With its files, its history and its settings."));
    if (!summary.losses.empty()) {
        std::uint64_t lost = 0;
        for (const Loss& loss : summary.losses)
            lost += loss.count;
        findings_->add(
            Tone::Warning, tr("%Ln file(s) were lost", nullptr, static_cast<int>(lost)),
            tr("Restoring the newest state undoes this loss (%1).").arg(Format::moment(summary.losses.back().time)));
    }
    findings_->addList(Tone::Warning, tr("Parts of it are damaged; the rest can be restored"), summary.damage);
}

} // namespace intray::ui
