#include "ui/wizards/plan_step.h"

#include "ui/text/format.h"
#include "ui/theme/printout.h"

namespace intray::ui {

PlanStep::PlanStep(Service& service, const MomentStep& moment)
    : WizardStep(tr("Plan"), {}, {}), moment_(moment), progress_(new ProgressCard), findings_(new Findings),
      command_(new Printout(tr("The command from the backup"))),
      trust_(new QCheckBox(tr("I trust this command: let the folder run it"))), commandCard_(makeCommandCard()),
      table_(new FateTable(service)), unfinished_(new QCheckBox(tr("Only unfinished jobs"))),
      collected_(new QCheckBox(tr("Collected results too"))), room_(new ElidedLabel({}, Type::Small, Tone::Muted)),
      planning_(service) {
    unfinished_->setToolTip(tr("Brings back only what was in Input and Stage."));
    collected_->setToolTip(tr("Whoever took them from Output will see them a second time."));
    room_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* options = new QHBoxLayout;
    options->setSpacing(space::inset);
    for (QCheckBox* option : {unfinished_, collected_}) {
        options->addWidget(option);
        connect(option, &QCheckBox::clicked, this, &PlanStep::plan);
    }
    options->addWidget(room_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress_, commandCard_, findings_})
        column().addWidget(widget);
    column().addWidget(table_, 1000);
    column().addStretch(1);
    column().addLayout(options);
}

QWidget* PlanStep::makeCommandCard() {
    auto* card = new Card;
    card->setTone(Tone::Warning);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(space::inset, 12, space::inset, 10);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(6);
    grid->addWidget(new IconLabel("terminal", Tone::Warning, 18), 0, 0);
    grid->addWidget(paragraph(tr("The backup brings a command. The folder stays paused until you accept it."),
                              Type::Strong, Tone::Text),
                    0, 1);
    grid->addWidget(command_, 1, 1);
    grid->addWidget(trust_, 2, 1);
    return card;
}

RestoreOptions PlanStep::options() const {
    RestoreOptions options = moment_.options();
    options.unfinishedOnly = unfinished_->isChecked();
    options.collected = collected_->isChecked();
    options.trustCommand = trust_->isChecked();
    return options;
}

void PlanStep::plan() {
    fits_ = false;
    trust_->setChecked(false); // Trust is for the command that was on show.
    setHeading(tr("Working out the plan…"), tr("Nothing is written yet."));
    commandCard_->hide();
    table_->hide();
    room_->clear();
    findings_->clear();
    progress_->setProgress({});
    const auto onReply = [this](const Result<RestoreOutline>& plan) {
        progress_->hide();
        if (plan) {
            showPlan(*plan);
        } else {
            setHeading(tr("No plan can be made"), tr("Go back to choose another moment or target."));
            findings_->add(Tone::Bad, Words::sentence(plan.error().message));
        }
        Q_EMIT changed();
    };
    planning_.run<RestoreOutline>(
        [request = PlanRestore{options()}](Service& service, const Task& task) {
            return RestoreOutline::of(service.call(request, task));
        },
        onReply, [this](const Progress& progress) { progress_->setProgress(progress); });
    Q_EMIT changed();
}

void PlanStep::showPlan(const RestoreOutline& plan) {
    const RestoreReport& report = plan.report;
    const auto restored = static_cast<int>(report.restored());
    setHeading(restored ? tr("%Ln file(s) will come back", nullptr, restored) : tr("No file will be written"),
               plan.course());
    const QString room = tr("%1 needed, %2 free").arg(Format::size(report.neededBytes), Format::size(report.freeBytes));
    room_->setText(room);
    fits_ = report.fits();
    if (!fits_) {
        findings_->add(Tone::Bad, tr("It does not fit on that disk"), room);
        findings_->addFix(tr("Check again"), [this] { this->plan(); });
    }
    plan.addWarnings(*findings_);
    command_->setBytes(report.command);
    command_->moveCursor(QTextCursor::Start);
    commandCard_->setHidden(report.command.empty());
    collected_->setVisible(report.kind == RestoreKind::InPlace);
    table_->setList(plan.files);
    table_->setVisible(plan.files->size() > 0);
}

} // namespace intray::ui
