#pragma once

#include "control/requests/folder_requests.h"
#include "ui/text/words.h"

namespace intray::ui {

/// A figure in the header: what it says, and a line below.
struct Reading {
    Face face;
    QString detail;
};

/// A folder's status as the sidebar, the header and the tray put it.
class StatusWords {
    Q_DECLARE_TR_FUNCTIONS(StatusWords)

public:
    static Face state(const FolderStatus& status);
    /// What follows the state: "at T7", "212 jobs/s".
    static QString brief(const FolderStatus& status);
    /// "Invoices: Paused · at T7"
    static QString line(const FolderStatus& status);
    static std::uint64_t count(const FolderStatus& status, Folder folder);

    static Reading work(const FolderStatus& status);
    static Reading backup(const FolderStatus& status, Millis now);

private:
    static Face lag(const BackupStatus& backup, Millis now);
};

bool isPaused(const FolderStatus& status);

} // namespace intray::ui
