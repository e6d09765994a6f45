#include "ui/jobs/job_panel.h"

#include "ui/jobs/job_story.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/icons.h"

#include <QAction>
#include <QScrollArea>

namespace intray::ui {
namespace {

bool applies(JobAction action, Phase phase) {
    if (action == JobAction::Cancel)
        return phase < Phase::Returned;
    return phase == (action == JobAction::MoveToFront ? Phase::Waiting : Phase::Failed);
}

} // namespace

JobPanel::JobPanel(Service& service, QWidget* parent)
    : Card(parent), head_(new QWidget), name_(new ElidedLabel({}, Type::Section)), phase_(new Pill),
      facts_(new ElidedLabel({}, Type::Small, Tone::Muted)), progress_(new Label({}, Type::SmallStrong, Tone::Stage)),
      bar_(new ProgressBar(Tone::Stage)), story_(new QScrollArea), message_(new EmptyState("list", {})),
      foot_(new QWidget), buttons_(new QHBoxLayout), call_(service) {
    name_->setElideMode(Qt::ElideMiddle);
    auto* words = new QGridLayout;
    words->setContentsMargins(space::inset, 12, space::inset, 10);
    words->setVerticalSpacing(2);
    words->addWidget(name_, 0, 0);
    words->addWidget(phase_, 0, 1);
    words->addWidget(facts_, 1, 0, 1, 2);
    words->addWidget(progress_, 2, 0, 1, 2);
    words->addWidget(bar_, 3, 0, 1, 2);
    auto* head = new QVBoxLayout(head_);
    head->addLayout(words);
    head->addWidget(new Divider);

    story_->setAccessibleName(tr("The selected job"));
    story_->setFrameShape(QFrame::NoFrame);
    story_->setWidgetResizable(true);
    story_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    story_->setBackgroundRole(QPalette::Base);

    addOffer(JobAction::Retry, tr("Retry"), "retry", Qt::CTRL | Qt::Key_T);
    addOffer(JobAction::MoveToFront, tr("Move to front"), "to-front", Qt::CTRL | Qt::Key_Up);
    addOffer(JobAction::Cancel, tr("Cancel"), "close", Qt::CTRL | Qt::Key_Delete);
    buttons_->setContentsMargins(space::inset, 10, space::inset, space::tight);
    buttons_->setSpacing(6);
    buttons_->addStretch();
    auto* foot = new QVBoxLayout(foot_);
    foot->addWidget(new Divider);
    foot->addLayout(buttons_);

    auto* column = new QVBoxLayout(this);
    for (QVBoxLayout* layout : {head, foot, column}) {
        layout->setContentsMargins({});
        layout->setSpacing(0);
    }
    column->setContentsMargins(1, 1, 1, 6);
    column->addWidget(head_);
    column->addWidget(story_, 1);
    column->addWidget(message_, 1);
    column->addWidget(foot_);
    select({}, {});
}

void JobPanel::addOffer(JobAction kind, const QString& text, const QString& icon, const QKeySequence& shortcut) {
    auto* action = new QAction(themeIcon(icon), text, this);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    QPushButton* button = smallButton(text, icon);
    buttons_->addWidget(button);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    connect(action, &QAction::triggered, this,
            [this, index = offers_.size()] { Q_EMIT actionRequested(offers_[index].kind, offers_[index].jobs); });
    offers_.push_back({kind, action});
}

QList<QAction*> JobPanel::jobActions() const {
    QList<QAction*> actions;
    std::ranges::transform(offers_, std::back_inserter(actions), &Offer::action);
    return actions;
}

void JobPanel::offerFor(const std::vector<const Job*>& jobs) {
    for (Offer& offer : offers_) {
        offer.jobs.clear();
        for (const Job* job : jobs)
            if (applies(offer.kind, job->phase))
                offer.jobs.push_back(job->id);
        offer.action->setEnabled(!offer.jobs.empty());
    }
    foot_->setVisible(std::ranges::any_of(offers_, [](const Offer& offer) { return !offer.jobs.empty(); }));
}

void JobPanel::select(const std::string& folder, const std::vector<const Job*>& jobs) {
    offerFor(jobs);
    if (jobs.size() == 1)
        return open(folder, jobs.front()->id);
    call_.abandon();
    if (jobs.empty())
        showMessage("eye", tr("No job selected"), tr("Select one to see its phases, its files and what it printed."));
    else
        showMessage("list", tr("%Ln job(s) selected", nullptr, static_cast<int>(jobs.size())), {});
}

void JobPanel::open(const std::string& folder, JobId job) {
    call_.ask(GetJob{folder, job}, [this](Result<JobDetail> detail) {
        if (detail)
            showDetail(*detail);
        else
            showMessage("error", tr("The job cannot be read"), Words::sentence(detail.error().message));
    });
}

void JobPanel::showDetail(const JobDetail& detail) {
    const Job& job = detail.job;
    offerFor({&job});
    job_ = job.id;
    showProgress();
    if (std::exchange(shown_, encode(detail)) == encode(detail))
        return;
    const Face face = Words::of(job.phase);
    name_->setText(displayText(job.name));
    phase_->set(face.title, face.tone, face.icon);
    const QStringList facts{tr("Job %1").arg(job.id), Format::size(job.size),
                            tr("%Ln attempt(s)", nullptr, static_cast<int>(job.attempts))};
    facts_->setText(facts.join(" · "));
    auto* story = new JobStory(detail);
    connect(story, &JobStory::saveRequested, this, &JobPanel::saveRequested);
    story_->setWidget(story);
    story->setAutoFillBackground(false);
    message_->hide();
    head_->show();
    story_->show();
}

void JobPanel::setWorking(std::vector<Working> working) {
    working_ = std::move(working);
    showProgress();
}

void JobPanel::showProgress() {
    const auto found = std::ranges::find(working_, job_, &Working::job);
    const bool known = found != working_.end() && found->progress;
    if (known) {
        progress_->setText(Format::progress(*found->progress));
        bar_->setProgress(found->progress->percent, 100);
    }
    progress_->setVisible(known);
    bar_->setVisible(known);
}

void JobPanel::showMessage(const QString& icon, const QString& title, const QString& detail) {
    shown_.clear();
    head_->hide();
    story_->hide();
    message_->set(icon, title, detail);
    message_->show();
}

} // namespace intray::ui
