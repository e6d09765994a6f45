#include "ui/wizards/moment_step.h"

#include "base/text.h"
#include "ui/wizards/place_step.h"

#include <QLineEdit>

namespace intray::ui {

MomentStep::MomentStep(Service& service, const SourceStep& source, std::optional<Tick> at)
    : WizardStep(tr("Moment and target"), tr("Which moment, and where to?"), {}), source_(source), at_(at),
      newest_(new OptionCard("live", tr("The newest state"), tr("With whatever has been lost."))),
      earlier_(new OptionCard("clock", tr("An earlier moment"), tr("Pick it on the timeline, or by its date."))),
      picker_(new MomentPicker(service)),
      copy_(new OptionCard("copy", tr("As a copy"), tr("The folder itself stays as it is."))),
      ways_(optionGroup(QBoxLayout::LeftToRight,
                        {new OptionCard("restore", tr("In place"), tr("What is missing is put back.")), copy_})),
      name_(new QLineEdit), nameBox_(captioned(tr("Name"), name_)), to_(new PathField(tr("Location"))),
      toBox_(captioned(tr("Location"), to_)),
      taken_(paragraph(tr("Another watched folder has that name."), Type::Small, Tone::Bad)) {
    QWidget* moments = optionGroup(QBoxLayout::LeftToRight, {newest_, earlier_});
    auto* place = new QHBoxLayout;
    place->setSpacing(space::gap);
    place->addWidget(nameBox_, 1);
    place->addWidget(toBox_, 3);
    column().addWidget(moments);
    column().addWidget(picker_);
    column().addWidget(new Label(tr("Where to"), Type::Section));
    column().addWidget(ways_);
    column().addLayout(place);
    column().addWidget(taken_);
    column().addStretch(1);
    setFocusProxy(moments);

    connect(newest_, &OptionCard::clicked, this, [this] { picker_->setTick(origin().summary.latest.tick); });
    connect(picker_, &MomentPicker::picked, earlier_, [this] { earlier_->setChecked(true); });
    connect(picker_, &MomentPicker::picked, this, &WizardStep::changed);
    connect(picker_, &MomentPicker::settled, this, &WizardStep::changed);
    connect(copy_, &OptionCard::toggled, this, &MomentStep::showTarget);
    connect(name_, &QLineEdit::textChanged, this, &MomentStep::showTarget);
    connect(to_, &PathField::changed, this, &WizardStep::changed);
}

void MomentStep::enter() {
    picker_->setOrigin(origin());
    if (std::exchange(shown_, origin().source) == origin().source)
        return;
    const std::optional<Tick> at = std::exchange(at_, std::nullopt);
    (at ? earlier_ : newest_)->setChecked(true);
    picker_->setTick(at.value_or(origin().summary.latest.tick));
    name_->setText(toText(freeFolderName(origin().summary.name, origin().folders)));
    to_->setPath(makesFolder() ? origin().tree : origin().tree + "-restored");
    showTarget();
}

void MomentStep::showTarget() {
    ways_->setHidden(makesFolder());
    nameBox_->setVisible(makesFolder());
    toBox_->setVisible(makesFolder() || copy_->isChecked());
    taken_->setVisible(makesFolder() && std::ranges::count(origin().folders, options().source.name) > 0);
    Q_EMIT changed();
}

bool MomentStep::ready() const {
    const RestoreOptions chosen = options();
    return !picker_->busy() && taken_->isHidden() && !chosen.source.name.empty() &&
           (toBox_->isHidden() || !chosen.to.empty());
}

RestoreOptions MomentStep::options() const {
    RestoreOptions options{origin().source};
    if (makesFolder())
        options.source.name = name_->text().trimmed().toStdString();
    if (!toBox_->isHidden())
        options.to = to_->path();
    if (earlier_->isChecked())
        options.at = picker_->tick();
    return options;
}

} // namespace intray::ui
