#include "store/pins.h"

#include <cassert>
#include <utility>

namespace intray {

Pins::Pins(Pins&& other) noexcept : table_(other.table_), hashes_(std::exchange(other.hashes_, {})) {}

Pins& Pins::operator=(Pins other) noexcept {
    std::swap(table_, other.table_);
    std::swap(hashes_, other.hashes_);
    return *this;
}

Pins::~Pins() {
    if (!hashes_.empty())
        table_->remove(hashes_);
}

void PinTable::add(Pins& pins, const Hash& hash, std::uint64_t size) {
    assert(pins.hashes_.empty() || pins.table_ == this);
    pins.table_ = this;
    pins.hashes_.push_back(hash);
    const std::lock_guard lock(mutex_);
    if (Pinned& pinned = pinned_[hash]; pinned.count++ == 0) {
        pinned.size = size;
        bytes_ += size;
    }
}

void PinTable::remove(const std::vector<Hash>& hashes) {
    const std::lock_guard lock(mutex_);
    for (const Hash& hash : hashes) {
        const auto pinned = pinned_.find(hash);
        assert(pinned != pinned_.end());
        if (--pinned->second.count == 0) {
            bytes_ -= pinned->second.size;
            pinned_.erase(pinned);
        }
    }
}

bool PinTable::contains(const Hash& hash) const {
    const std::lock_guard lock(mutex_);
    return pinned_.contains(hash);
}

std::uint64_t PinTable::bytes() const {
    const std::lock_guard lock(mutex_);
    return bytes_;
}

} // namespace intray
