#include "ui/wizards/first_backup.h"

#include "ui/text/format.h"
#include "ui/wizards/outcome_step.h"

namespace intray::ui {

Result<FirstBackup> FirstBackup::make(Service& service, const BackUp& request, std::vector<SettingEdit> edits,
                                      const Task& task) {
    FirstBackup backup;
    edits.push_back({"backup.to", request.to});
    INTRAY_TRY(service.call(EditSettings{request.folder, edits, true}, task));
    INTRAY_LET(backup.copied, service.call(request, task));
    INTRAY_LET(backup.checked, service.call(VerifyBackup{request.to}, task));
    INTRAY_TRY(service.call(EditSettings{request.folder, edits}, task));
    // Takes what came meanwhile, and makes the folder's status count this backup.
    INTRAY_TRY(service.call(BackUp{request.folder}, task));
    return backup;
}

void FirstBackup::report(OutcomeStep& outcome) const {
    outcome.report(flawless() ? Tone::Good : Tone::Warning,
                   flawless() ? tr("Backed up and verified") : tr("Backed up, with problems"),
                   tr("From now on, Back up takes one click."));
    Findings& findings = outcome.findings();
    findings.addList(Tone::Bad, tr("The check found damage"), checked.problems);
    findings.addList(Tone::Bad, tr("These files could not be read"), copied.unreadable.names);
    findings.add(
        Tone::Good,
        tr("%Ln new file(s) copied, %1", nullptr, static_cast<int>(copied.files)).arg(Format::size(copied.bytes)),
        Format::path(copied.to));
    if (checked.problems.empty())
        findings.add(Tone::Good, tr("Every byte was read back, and is sound"),
                     checked.tick ? tr("It holds the history up to %1 (%2).")
                                        .arg(Format::tick(checked.tick), Format::moment(checked.time))
                                  : QString());
    if (copied.missed > 0)
        findings.add(Tone::Warning,
                     tr("%Ln file(s) of the past were no longer kept", nullptr, static_cast<int>(copied.missed)));
    if (copied.droppedOld)
        findings.add(Tone::Warning, tr("The destination was full, so its oldest content was dropped"));
    if (copied.sameDisk)
        findings.add(Tone::Warning, tr("It lies on the same disk as the folder"),
                     tr("That guards against mistakes, but not against losing the disk."));
}

} // namespace intray::ui
