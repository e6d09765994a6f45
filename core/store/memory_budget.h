#pragma once

#include <condition_variable>
#include <cstdint>
#include <memory>

namespace intray {

/// Limits the bytes that threads have in memory together. Safe on any thread.
class MemoryBudget {
public:
    void setLimit(std::uint64_t limit);
    /// Waits until they fit, or nothing else is in use. They count until the last copy of the result goes.
    std::shared_ptr<void> admit(std::uint64_t bytes);
    std::uint64_t used() const;

private:
    mutable std::mutex mutex_;
    std::condition_variable freed_;
    std::uint64_t limit_ = 0;
    std::uint64_t used_ = 0;
};

} // namespace intray
