#pragma once

#include "control/service.h"

namespace intray {

/// What is known to be unsound in a folder's logs, so that its history may have gaps. It reads no log.
struct GetDamage {
    static constexpr std::string_view verb = "damage";
    using Reply = std::vector<std::string>;
    std::string folder;
    INTRAY_FIELDS(folder)
};

} // namespace intray
