#include "store/memory_budget.h"

namespace intray {

void MemoryBudget::setLimit(std::uint64_t limit) {
    const std::lock_guard lock(mutex_);
    limit_ = limit;
}

std::shared_ptr<void> MemoryBudget::admit(std::uint64_t bytes) {
    std::unique_lock lock(mutex_);
    freed_.wait(lock, [&] { return used_ == 0 || used_ + bytes <= limit_; });
    used_ += bytes;
    return {nullptr, [this, bytes](void*) {
                const std::lock_guard giving(mutex_);
                used_ -= bytes;
                freed_.notify_all();
            }};
}

std::uint64_t MemoryBudget::used() const {
    const std::lock_guard lock(mutex_);
    return used_;
}

} // namespace intray
