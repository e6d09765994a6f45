#include "ui/jobs/job_story.h"

#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/panels.h"
#include "ui/theme/printout.h"

namespace intray::ui {
namespace {

constexpr std::size_t mostFilesShown = 40;

/// The phases that a job has reached, with their times.
std::vector<std::pair<Phase, Millis>> phasesOf(const Job& job) {
    std::vector<std::pair<Phase, Millis>> phases{{Phase::Waiting, job.notedAt},
                                                 {Phase::Staged, job.claimedAt},
                                                 {Phase::Started, job.startedAt},
                                                 {Phase::Returned, job.returnedAt}};
    if (hasEnded(job.phase))
        phases.emplace_back(job.phase, job.endedAt);
    std::erase_if(phases, [&job](const auto& phase) { return phase.second == 0 || phase.first > job.phase; });
    return phases;
}

} // namespace

JobStory::JobStory(const JobDetail& detail, QWidget* parent) : QWidget(parent), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(space::inset, 12, space::inset, space::inset);
    column_->setSpacing(6);
    addProblems(detail.job);
    addPhases(detail.job);
    addPrinted(detail.job);
    addFiles(detail);
    column_->addStretch();
}

void JobStory::addHeading(const QString& heading) {
    if (column_->count() > 0)
        column_->addSpacing(space::gap);
    column_->addWidget(new Label(heading, Type::SmallStrong, Tone::Muted));
}

void JobStory::addProblems(const Job& job) {
    if (!job.error.empty()) {
        const bool again = job.retryAt && !hasEnded(job.phase);
        column_->addWidget(new Banner(job.phase == Phase::Failed ? Tone::Bad : Tone::Warning,
                                      Words::sentence(job.failure()),
                                      again ? tr("Next attempt: %1").arg(Format::moment(job.retryAt)) : QString()));
    }
    if (job.sourceGrew)
        column_->addWidget(new Banner(Tone::Warning, tr("The source was still growing"),
                                      tr("These results may be incomplete. The whole file was queued again.")));
}

void JobStory::addPhases(const Job& job) {
    addHeading(tr("Phases"));
    Millis before = 0;
    for (const auto& [phase, time] : phasesOf(job)) {
        const Face face = Words::of(phase);
        auto* row = new QHBoxLayout;
        row->setSpacing(space::gap);
        row->addWidget(new IconLabel(face.icon, face.tone));
        row->addWidget(new Label(face.title), 1);
        const QString since = before ? QString("+%1").arg(Format::duration(std::max<Millis>(0, time - before))) : "";
        row->addWidget(new Label(before ? since : Format::day(time), Type::Small, Tone::Muted));
        row->addWidget(new Label(Format::time(time), Type::Mono, Tone::Muted));
        column_->addLayout(row);
        before = time;
    }
}

void JobStory::addFiles(const JobDetail& detail) {
    const auto addAll = [this](const QString& heading, const std::vector<Version>& versions) {
        if (versions.empty())
            return;
        addHeading(heading);
        for (const Version& version : std::span(versions).first(std::min(versions.size(), mostFilesShown)))
            addVersion(version);
        if (versions.size() > mostFilesShown)
            column_->addWidget(
                new Label(tr("and %Ln more", nullptr, static_cast<int>(versions.size() - mostFilesShown)), Type::Small,
                          Tone::Muted));
    };
    addAll(detail.job.results.empty() ? tr("Note") : tr("Results"), detail.results);
    addAll(tr("Source"), detail.trail);
}

void JobStory::addVersion(const Version& version) {
    const Entry& entry = version.entry;
    const Face face = Words::of(entry.id.folder);
    auto* name = new ElidedLabel(displayText(entry.path));
    name->setElideMode(Qt::ElideMiddle);
    const QStringList facts{face.title, Format::tick(entry.id.born), Format::size(entry.file.size)};
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name);
    words->addWidget(new ElidedLabel(facts.join(" · "), Type::Caption, Tone::Muted));

    auto* row = new QHBoxLayout;
    row->setSpacing(space::gap);
    row->addWidget(new IconLabel(face.icon, face.tone));
    row->addLayout(words, 1);
    column_->addLayout(row);
    if (!version.kept)
        return row->addWidget(new Label(tr("Not kept"), Type::Caption, Tone::Muted));
    QPushButton* save = iconButton("save", tr("Save a copy…"));
    save->setAccessibleDescription(name->text());
    connect(save, &QPushButton::clicked, this, [this, entry] { Q_EMIT saveRequested(entry); });
    row->addWidget(save);
}

void JobStory::addPrinted(const Job& job) {
    if (job.printed.empty())
        return;
    addHeading(job.exitStatus ? tr("Printed, with exit status %1").arg(*job.exitStatus) : tr("Printed"));
    auto* printed = new Printout(tr("What the command printed"));
    printed->setBytes(job.printed);
    column_->addWidget(printed);
}

} // namespace intray::ui
