#include "ui/wizards/wizard.h"

#include "ui/text/words.h"
#include "ui/wizards/step_rail.h"

#include <QScrollArea>

namespace intray::ui {

Wizard::Wizard(Service& service, const QString& title, const QString& icon, QWidget* parent)
    : QDialog(parent), rail_(new StepRail(title, icon)), stage_(new QVBoxLayout), outcome_(new OutcomeStep),
      cancel_(quietButton({})), back_(secondaryButton(tr("&Back"))), next_(primaryButton({})), work_(service) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumSize(840, 520);
    resize(scaled(920), scaled(620));

    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(new QWidget);
    scroll->widget()->setLayout(stage_);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(space::inset, 12, space::page, 12);
    buttons->setSpacing(space::gap);
    buttons->addWidget(cancel_);
    buttons->addStretch();
    for (QPushButton* button : {back_, next_}) {
        button->setMinimumWidth(scaled(96));
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout;
    column->addWidget(scroll, 1);
    column->addWidget(new Divider);
    column->addLayout(buttons);
    auto* row = new QHBoxLayout(this);
    row->addWidget(rail_);
    row->addLayout(column, 1);
    for (QLayout* layout : std::initializer_list<QLayout*>{stage_, column, row}) {
        layout->setContentsMargins({});
        layout->setSpacing(0);
    }

    next_->setDefault(true);
    connect(cancel_, &QPushButton::clicked, this, &Wizard::reject);
    connect(back_, &QPushButton::clicked, this, &Wizard::goBack);
    connect(next_, &QPushButton::clicked, this, &Wizard::goForward);
}

void Wizard::setRoute(std::vector<WizardStep*> steps, const QString& action) {
    const bool first = steps_.empty();
    steps_ = std::move(steps);
    steps_.push_back(outcome_);
    action_ = action;
    for (WizardStep* step : steps_) {
        if (stage_->indexOf(step) >= 0)
            continue;
        step->hide();
        stage_->addWidget(step);
        connect(step, &WizardStep::changed, this, &Wizard::showButtons);
    }
    if (first)
        steps_.front()->enter();
    showCurrent();
}

void Wizard::goForward() {
    if (atOutcome() && succeeded_)
        return accept();
    if (!atOutcome())
        steps_[++current_]->enter();
    if (atOutcome())
        start();
    showCurrent();
}

void Wizard::goBack() {
    --current_;
    showCurrent();
}

void Wizard::reject() {
    if (work_.busy())
        work_.cancel();
    else
        QDialog::reject();
}

void Wizard::showCurrent() {
    QStringList names;
    for (WizardStep* step : steps_) {
        names.push_back(step->name());
        if (step != steps_[current_])
            step->hide();
    }
    rail_->setSteps(names, static_cast<int>(current_) + (succeeded_ ? 1 : 0));
    const bool arriving = steps_[current_]->isHidden();
    steps_[current_]->show();
    showButtons();
    if (atOutcome())
        (work_.busy() ? cancel_ : next_)->setFocus();
    else if (arriving)
        steps_[current_]->setFocus();
}

void Wizard::showButtons() {
    const bool idle = !work_.busy();
    cancel_->setText(atOutcome() && idle ? tr("Close") : tr("Cancel"));
    cancel_->setHidden(succeeded_);
    back_->setVisible(current_ > 0 && idle && !succeeded_);
    next_->setVisible(idle);
    next_->setEnabled(steps_[current_]->ready());
    if (atOutcome())
        next_->setText(succeeded_ ? tr("Done") : tr("Try again"));
    else
        next_->setText(current_ + 2 == steps_.size() ? action_ : tr("&Next"));
}

void Wizard::showFailure(const QString& heading, const Error& error) {
    if (error.kind == ErrorKind::Cancelled)
        return outcome_->report(Tone::Muted, tr("Cancelled"),
                                tr("What was done so far stays, and trying again goes on from there."));
    outcome_->report(Tone::Bad, heading, tr("Nothing was overwritten or removed."));
    outcome_->findings().add(Tone::Bad, Words::sentence(error.message));
}

} // namespace intray::ui
