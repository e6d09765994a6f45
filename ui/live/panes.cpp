#include "ui/live/panes.h"

#include "store/tree.h"
#include "ui/live/drop_zone.h"
#include "ui/text/format.h"
#include "ui/theme/controls.h"

namespace intray::ui {

Panes::Panes(Service& service, QWidget* parent)
    : QWidget(parent), zone_(new DropZone), cancel_(smallButton(tr("Cancel"))), retry_(smallButton({}, "retry")),
      reading_(service) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (const Folder folder : allFolders) {
        Pane* pane = panes_[indexOf(folder)] = new Pane(folder, vacancyOf(folder));
        row->addWidget(pane, 1);
        connect(pane, &Pane::allRequested, this,
                [this, folder] { Q_EMIT listRequested(folder, present_.column.summary); });
        connect(&pane->list(), &FileList::selectionEdited, this, &Panes::showButtons);
        connect(&pane->list(), &FileList::picked, this, [this, pane] {
            for (Pane* other : panes_)
                if (other != pane)
                    other->list().clearSelection();
        });
    }
    addButtons();
    setMinimumHeight(scaled(150));
    clock_.setSingleShot(true);
    clock_.setInterval(500);
    connect(&clock_, &QTimer::timeout, this, &Panes::showFiles);
}

QWidget* Panes::vacancyOf(Folder folder) {
    if (folder == Folder::Input)
        return zone_;
    const PerFolder<QString> texts{
        {{}, tr("Nothing is being worked on"), {}, tr("Nothing has failed"), tr("Sources are kept here when done")}};
    auto* label = new Label(texts[indexOf(folder)], Type::Small, Tone::Muted);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setContentsMargins(space::gap, 0, space::gap, space::gap);
    if (folder == Folder::Output)
        noResults_ = label;
    return label;
}

void Panes::addButtons() {
    QPushButton* browse = smallButton(tr("Browse…"));
    pane(Folder::Input).addButton(browse);
    pane(Folder::Stage).addButton(cancel_);
    pane(Folder::Failure).addButton(retry_);
    connect(browse, &QPushButton::clicked, this, &Panes::browseRequested);
    connect(zone_, &DropZone::browseRequested, this, &Panes::browseRequested);
    connect(cancel_, &QPushButton::clicked, this,
            [this] { Q_EMIT actionRequested(JobAction::Cancel, jobsToCancel()); });
    connect(retry_, &QPushButton::clicked, this, [this] {
        const auto jobs = pane(Folder::Failure).list().selectedJobs();
        Q_EMIT actionRequested(jobs.empty() ? JobAction::RetryAllFailed : JobAction::Retry, jobs);
    });
}

void Panes::clear() {
    reading_.abandon();
    status_ = {};
    present_ = {};
    showFiles();
}

void Panes::setStatus(const FolderStatus& status) {
    for (const Folder folder : allFolders)
        pane(folder).setDirectory(folderPath(status.path, folder));
    // The status shows only with the entries of its tick, so that no file is in two panes, or in none.
    reading_.rerun<Present>(
        [name = status.name, tick = status.engine.latest.tick](Service& service, const Task& task) {
            return Present::read(service, name, tick, task);
        },
        [this, status](Result<Present> present) {
            status_ = status;
            if (present)
                present_ = *std::move(present);
            showFiles();
        });
}

void Panes::setArmed(bool armed) {
    zone_->setArmed(armed);
    pane(Folder::Input).setCovered(armed);
}

void Panes::showFiles() {
    const EngineStatus& engine = status_.engine;
    const Millis now = currentTime();
    for (const Folder folder : allFolders) {
        const std::uint64_t unnoted = folder == Folder::Input ? engine.unnotedCount : 0;
        pane(folder).setFiles(PaneRows::of(folder, present_, engine, now),
                              present_.column.summary.folders[indexOf(folder)].count + unnoted, summaryOf(folder));
    }
    noResults_->setText(status_.forwardTo.empty() ? tr("Results appear here")
                                                  : tr("Results go on to %1").arg(displayText(status_.forwardTo)));
    showButtons();
    const auto countsDown = [now](const auto& job) { return job.second.retryAt > now; };
    const auto ripens = [now](const Waiting& file) { return file.readyAt > now; };
    if (isVisible() && (!engine.working.empty() || std::ranges::any_of(engine.waiting, ripens) ||
                        std::ranges::any_of(present_.jobs, countsDown)))
        clock_.start();
}

void Panes::showButtons() {
    const auto failed = [](const auto& job) { return job.second.phase == Phase::Failed; };
    const bool chosen = !pane(Folder::Failure).list().selectedJobs().empty();
    const auto count = std::ranges::count_if(present_.jobs, failed);
    retry_->setVisible(chosen || count > 0);
    retry_->setText(chosen || count == 1 ? tr("Retry") : tr("Retry all"));
    cancel_->setVisible(!jobsToCancel().empty());
}

std::vector<JobId> Panes::jobsToCancel() const {
    const auto& staged = present_.column.cells[indexOf(Folder::Stage)];
    const auto& working = status_.engine.working;
    if (staged.size() == 1 && working.size() == 1 && working.front().phase < Phase::Returned)
        return {staged.front().job};
    return pane(Folder::Stage).list().selectedJobs();
}

QString Panes::summaryOf(Folder folder) const {
    const EngineStatus& engine = status_.engine;
    const QString size = Format::size(present_.column.summary.folders[indexOf(folder)].bytes);
    if (folder == Folder::Input && engine.ignoredCount > 0)
        return tr("%1 ignored").arg(Format::count(engine.ignoredCount));
    if (folder == Folder::Input && engine.unnotedCount > 0)
        return tr("%1 new").arg(Format::count(engine.unnotedCount));
    if (folder == Folder::Output && pane(folder).width() >= scaled(200))
        return tr("%1 · drag out to copy").arg(size);
    return size;
}

} // namespace intray::ui
