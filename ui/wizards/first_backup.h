#pragma once

#include "control/requests/backup_requests.h"
#include "control/requests/folder_requests.h"

#include <QCoreApplication>

namespace intray::ui {

class OutcomeStep;

/// A backup to a new destination, read back and checked.
struct FirstBackup {
    Q_DECLARE_TR_FUNCTIONS(FirstBackup)

public:
    /// Blocks. The destination and `edits` are saved only once it has taken a whole backup.
    static Result<FirstBackup> make(Service& service, const BackUp& request, std::vector<SettingEdit> edits,
                                    const Task& task);
    bool flawless() const { return checked.problems.empty() && copied.unreadable.count == 0; }
    void report(OutcomeStep& outcome) const;

    BackupReport copied;
    VerifyReport checked;
};

} // namespace intray::ui
