#pragma once

#include "control/requests/backup_requests.h"
#include "ui/wizards/fate_list.h"

namespace intray::ui {

class Findings;

/// A restore's plan or outcome, made ready to show on the thread that asked for it.
struct RestoreOutline {
    Q_DECLARE_TR_FUNCTIONS(RestoreOutline)

public:
    static Result<RestoreOutline> of(Result<RestoreReport> reply);

    /// Which moment goes where.
    QString course() const;
    void addWarnings(Findings& findings) const;

    RestoreReport report; ///< Without its files.
    FateList::Ptr files;
};

} // namespace intray::ui
