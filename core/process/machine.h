#pragma once

#include "process/core_share.h"
#include "process/resident_pool.h"

#include <QThread>

namespace intray {

/// What all the folders of one process share to run their jobs. Safe on any thread.
struct Machine {
    CoreShare cores{static_cast<std::uint32_t>(QThread::idealThreadCount())};
    std::shared_ptr<ResidentPool> residents = std::make_shared<ResidentPool>();
};

} // namespace intray
