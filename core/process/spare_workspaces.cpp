#include "process/spare_workspaces.h"

#include "base/files.h"

namespace intray {

SpareWorkspaces::~SpareWorkspaces() {
    for (const Spare& spare : spares_)
        (void)removeTree(fs_, spare.root);
}

std::optional<SpareWorkspaces::Spare> SpareWorkspaces::take() {
    const std::lock_guard lock(mutex_);
    if (spares_.empty())
        return {};
    Spare spare = std::move(spares_.back());
    spares_.pop_back();
    return spare;
}

void SpareWorkspaces::add(Spare spare) {
    const std::lock_guard lock(mutex_);
    spares_.push_back(std::move(spare));
}

} // namespace intray
