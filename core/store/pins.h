#pragma once

#include "base/hash.h"

#include <mutex>
#include <unordered_map>
#include <vector>

namespace intray {

class PinTable;

/// Pins blobs for as long as it lives: they are copied forward before their log is dropped. It must not outlive its
/// store. One thread at a time uses it.
class Pins {
public:
    Pins() = default;
    Pins(Pins&& other) noexcept;
    Pins& operator=(Pins other) noexcept;
    ~Pins();

private:
    friend class PinTable;
    PinTable* table_ = nullptr;
    std::vector<Hash> hashes_;
};

/// Counts the pins of each blob. Safe on any thread.
class PinTable {
public:
    void add(Pins& pins, const Hash& hash, std::uint64_t size);
    bool contains(const Hash& hash) const;
    /// Of all pinned blobs, each counted once.
    std::uint64_t bytes() const;

private:
    friend class Pins;
    struct Pinned {
        std::uint64_t count = 0;
        std::uint64_t size = 0;
    };

    void remove(const std::vector<Hash>& hashes);

    mutable std::mutex mutex_;
    std::unordered_map<Hash, Pinned, HashHasher> pinned_;
    std::uint64_t bytes_ = 0;
};

} // namespace intray
