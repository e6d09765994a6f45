#include "ui/wizards/safety_step.h"

#include "base/text.h"
#include "ui/desktop/desktop.h"
#include "ui/wizards/backup_places.h"

#include <QFileInfo>

namespace intray::ui {
namespace {

/// A place on each other disk, and last one in the home directory. None holds an earlier namesake's backup.
std::vector<Path> freePlaces(const std::string& folder) {
    std::vector<Path> places = otherDisks();
    places.push_back(inHome({}));
    for (Path& place : places) {
        const Path wanted = backupPlaceIn(place, folder);
        std::size_t twin = 0;
        while (QFileInfo::exists(toText(twinOf(wanted, twin))))
            ++twin;
        place = twinOf(wanted, twin);
    }
    return places;
}

} // namespace

SafetyStep::SafetyStep(Service& service, std::function<std::string()> folderName)
    : WizardStep(tr("Backup"), tr("Keep a backup?"),
                 tr("With one, nothing that is dropped is lost, and any past moment can be restored.")),
      folderName_(std::move(folderName)),
      wanted_(new OptionCard("shield-check", tr("Back up continuously"),
                             tr("At most a second behind. On another disk, it also survives the loss of this one."))),
      place_(new PlaceField(tr("Backup directory"))), looking_(service) {
    auto* later = new OptionCard("shield", tr("Not now"), tr("Press Back up whenever you want one."));
    column().addWidget(optionGroup(QBoxLayout::TopToBottom, {wanted_, later}));
    column().addWidget(place_);
    column().addStretch(1);
    setFocusProxy(place_);

    connect(wanted_, &OptionCard::toggled, place_, &QWidget::setVisible);
    connect(wanted_, &OptionCard::toggled, this, &WizardStep::changed);
    connect(&place_->field(), &PathField::changed, this, &WizardStep::changed);
}

void SafetyStep::enter() {
    looking_.run<std::vector<Path>>([folder = folderName_()](Service&, const Task&) { return freePlaces(folder); },
                                    [this](const Result<std::vector<Path>>& places) {
                                        place_->field().suggest(places->back());
                                        place_->offer(*places);
                                        Q_EMIT changed();
                                    });
}

} // namespace intray::ui
