#include "ui/wizards/destination_step.h"

#include "ui/desktop/desktop.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/wizards/backup_places.h"

namespace intray::ui {

DestinationStep::DestinationStep(Service& service, std::string folder, const Path& current)
    : WizardStep(tr("Destination"), tr("Where should the backup go?"),
                 tr("Another disk or a share is best. The backup holds the files, their history and the settings.")),
      folder_(std::move(folder)), place_(new PlaceField(tr("Backup directory"))), findings_(new Findings),
      looking_(service), checking_(service) {
    column().addWidget(place_);
    column().addWidget(findings_);
    column().addStretch(1);
    setFocusProxy(place_);

    connect(&place_->field(), &PathField::changed, this, &DestinationStep::check);
    place_->field().setPath(current.empty() ? backupPlaceIn(inHome({}), folder_) : current);
    looking_.run<std::vector<Path>>([](Service&, const Task&) { return otherDisks(); },
                                    [this](Result<std::vector<Path>> places) {
                                        for (Path& place : *places)
                                            place = backupPlaceIn(place, folder_);
                                        place_->offer(*places);
                                    });
}

void DestinationStep::check() {
    usable_ = anew_ = false;
    const Path to = place_->field().path();
    if (to.empty()) {
        checking_.abandon();
        findings_->clear();
    } else {
        checking_.ask(CheckDestination{folder_, to}, [this](const Result<DestinationCheck>& check) {
            findings_->clear();
            if (!check)
                findings_->add(Tone::Bad, tr("This place cannot be used"), Words::sentence(check.error().message));
            else if (isUsable(check->state))
                showCheck(*check);
            else
                showRefusal(*check);
            Q_EMIT changed();
        });
    }
    Q_EMIT changed();
}

void DestinationStep::showCheck(const DestinationCheck& check) {
    const bool fresh = check.state == DestinationState::New;
    findings_->add(Tone::Good, fresh ? tr("A new backup will be made here") : tr("This folder's backup is here"),
                   fresh ? tr("Only you will be able to read it.") : tr("Only what is new will be added to it."));
    if (check.sameDisk)
        findings_->add(Tone::Warning, tr("It lies on the same disk as the folder"),
                       tr("That guards against mistakes, but not against losing the disk."));
    else
        findings_->add(Tone::Good, tr("It lies on another disk"), tr("The folder survives the loss of its own."));
    const bool fits = !fresh || check.neededBytes <= check.freeBytes;
    findings_->add(fits ? Tone::Good : Tone::Warning, fits ? tr("There is room") : tr("There may not be room"),
                   fresh ? tr("About %1 is needed, and %2 is free.")
                               .arg(Format::size(check.neededBytes), Format::size(check.freeBytes))
                         : tr("%1 is free.").arg(Format::size(check.freeBytes)));
    usable_ = true;
}

void DestinationStep::showRefusal(const DestinationCheck& check) {
    const auto offer = [this](const QString& text, const Path& place) {
        findings_->addFix(text, [this, place] { place_->field().setPath(place); });
    };
    switch (check.state) {
    case DestinationState::Away:
        findings_->add(Tone::Bad, tr("The backup that was here is away"),
                       tr("Connect its disk. Start anew only if that backup is gone for good."));
        findings_->addFix(tr("Check again"), [this] { this->check(); });
        return findings_->addFix(tr("Start anew"), [this] {
            usable_ = anew_ = true;
            findings_->clear();
            findings_->add(Tone::Good, tr("A new backup will be made here"));
            Q_EMIT changed();
        });
    case DestinationState::Foreign:
    case DestinationState::Diverged:
        findings_->add(Tone::Bad,
                       check.state == DestinationState::Foreign ? tr("Another folder's backup is here")
                                                                : tr("The backup here has a different history"),
                       tr("It is left as it is. A new one can go to %1.").arg(Format::path(check.beside)));
        return offer(tr("Back up beside it"), check.beside);
    case DestinationState::Occupied:
        findings_->add(Tone::Bad, tr("Other files are here"), tr("A backup needs a directory of its own."));
        return offer(tr("Make one inside"), backupPlaceIn(place_->field().path(), folder_));
    default:
        findings_->add(Tone::Bad, tr("This place cannot be used"), Words::sentence(check.detail));
    }
}

} // namespace intray::ui
