#include "engine/publish/reserved_names.h"

namespace intray {

void ReservedNames::reserve(Path path) {
    const std::lock_guard lock(mutex_);
    paths_.insert(std::move(path));
}

void ReservedNames::release(const Path& path) {
    const std::lock_guard lock(mutex_);
    paths_.erase(path);
}

bool ReservedNames::contains(const Path& path) const {
    const std::lock_guard lock(mutex_);
    return paths_.contains(path);
}

bool ReservedNames::covers(const Path& root, std::string_view relative) const {
    const std::lock_guard lock(mutex_);
    for (; !paths_.empty() && !relative.empty(); relative = parentOf(relative))
        if (paths_.contains(join(root, relative)))
            return true;
    return false;
}

} // namespace intray
