#pragma once

#include "base/hash.h"
#include "base/task.h"
#include "settings/store_settings.h"
#include "store/pins.h"

#include <functional>
#include <memory>
#include <vector>

namespace intray {

struct ContentLog {
    std::uint64_t number = 0;
    std::uint64_t size = 0; ///< On disk: a preallocated log counts in full.
    std::uint64_t used = 0;
    Millis modified = 0;

    INTRAY_FIELDS(number, size, used, modified)
};

struct ContentUsage {
    std::vector<ContentLog> logs; ///< Oldest first; the last takes the writes.
    std::uint64_t diskBytes = 0;
    std::uint64_t pinnedBytes = 0;
    std::uint64_t memoryBytes = 0; ///< Content on its way in.

    INTRAY_FIELDS(logs, diskBytes, pinnedBytes, memoryBytes)
};

/// Blobs named by their SHA-256, each kept once in the content logs. Safe on any thread. Files are made of blobs as
/// store/file_content.h says.
class Contents {
public:
    using Keep = std::function<bool(const Hash&)>;

    /// A share of `store.memory_limit`, given back when the last copy of it goes.
    using Ticket = std::shared_ptr<void>;

    virtual ~Contents() = default;

    virtual Result<bool> has(const Hash& hash) const = 0;
    /// Whether it is kept, and passes its checksum now: what to ask before relying on a copy.
    virtual Result<bool> isSound(const Hash& hash) const = 0;
    /// The bytes, checked against the hash: `NotFound` if they are not kept, `Damaged` if they are unsound.
    virtual Result<std::string> get(const Hash& hash) const = 0;
    /// As `get`, but checked only against its record's checksum: for bytes that go to other logs under the same hash.
    /// The kernel is told that it need not go on caching them.
    virtual Result<std::string> getForCopy(const Hash& hash) const = 0;
    /// Keeps a blob unless it is here and sound; `hash` must be that of `bytes`. It is durable after the store's next
    /// commit or sync. At the usage limit old logs are dropped first, and `NoSpace` means that pinned content fills it.
    virtual Result<> put(const Hash& hash, std::string_view bytes, Pins* pins = nullptr) = 0;
    /// Pins a blob; false if it is not kept.
    virtual Result<bool> pin(const Hash& hash, Pins& pins) = 0;

    /// Drops a log other than the last. What is pinned, or what `keep` wants, is first copied forward and synced.
    virtual Result<> drop(std::uint64_t log, const Keep& keep) = 0;
    /// The bytes in a log that `drop` would copy forward.
    virtual Result<std::uint64_t> keptBytes(std::uint64_t log, const Keep& keep) const = 0;
    /// Ends the last log, so that it can be dropped.
    virtual Result<> roll() = 0;
    /// Names what else is pinned. `gather` is called, on any thread, each time that the usage limit drops logs.
    virtual void pinAlso(std::function<Result<Keep>()> gather) = 0;

    /// The first damage that was met in each log that has any, until `mend`.
    virtual std::vector<std::string> damage() const = 0;
    /// Drops the damaged logs, with all that is sound in them copied forward. Returns the blobs that are lost.
    virtual Result<std::vector<Hash>> mend() = 0;

    virtual ContentUsage usage() const = 0;
    /// Waits until `bytes` more fit the memory limit. A thread may hold one ticket at a time.
    virtual Ticket admit(std::uint64_t bytes) = 0;
};

} // namespace intray
