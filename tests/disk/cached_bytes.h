#pragma once

#include <cstdint>
#include <random>
#include <set>
#include <string>
#include <utility>

namespace intray::test {

/// How much of what was not synced outlives a power cut.
enum class Tail : std::uint8_t { Nothing, Some, Everything };

/// A file's bytes twice over: as the kernel's cache serves them, and as the disk holds them.
class CachedBytes {
public:
    /// What a disk writes whole or not at all.
    static constexpr std::uint64_t sector = 512;

    const std::string& bytes() const { return cached_; }
    void write(std::uint64_t offset, std::string_view bytes);
    /// The first half of a write that fails.
    void tear(std::uint64_t offset, std::string_view bytes);
    void resize(std::uint64_t size);

    /// Damages one byte, in the cache and on the disk alike.
    void flip(std::uint64_t offset);

    void sync();
    /// As on Linux, the cache goes on serving what a failed sync did not write, and no later sync writes it.
    void failSync() { dirty_.clear(); }
    /// The same in a sync of the whole file system, after which the file keeps the error until it is asked.
    void failUnheard();
    bool hearFailure() { return std::exchange(unheard_, false); }
    /// `Tail::Some` keeps each unsynced sector or not, and leaves the size anywhere between the old and the new.
    void cutPower(Tail tail, std::mt19937& random);

private:
    void touch(std::uint64_t from, std::uint64_t to);
    void writeBack(std::uint64_t size);

    std::string cached_;
    std::string durable_;
    std::set<std::uint64_t> dirty_; ///< Sector numbers.
    bool unheard_ = false;
};

} // namespace intray::test
