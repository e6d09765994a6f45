#pragma once

#include "base/path.h"
#include "control/service.h"

namespace intray {

/// The systemd user service that runs the folders after logout and restart.
struct Unattended {
    bool available = false; ///< There is a user service manager to ask; if not, `detail` says why.
    bool enabled = false;
    Message detail;
    INTRAY_FIELDS(available, enabled, detail)
};

struct GetUnattended {
    static constexpr std::string_view verb = "unattended";
    using Reply = Unattended;
};

/// Hands the folders that this process runs over to the service, or takes them back. If it fails they go on running
/// where they were.
struct SetUnattended {
    static constexpr std::string_view verb = "set-unattended";
    using Reply = Done;
    bool enabled = true;
    Path program; ///< The absolute path of `intray-cli`.
    INTRAY_FIELDS(enabled, program)
};

} // namespace intray
