#pragma once

#include "base/file_system.h"

#include <mutex>

namespace intray {

/// Gathers appends to a file, since the kernel takes a few large writes at twice the speed of many small ones. One
/// thread at a time adds, and any may flush beside it.
class WriteBuffer {
public:
    struct Span {
        std::uint64_t offset = 0;
        std::uint64_t size = 0;
    };

    explicit WriteBuffer(File& file) : file_(file) {}

    /// The pieces belong at `offset`, which follows what waits, if anything does. Returns how many bytes wait now.
    std::uint64_t add(std::uint64_t offset, std::initializer_list<std::string_view> pieces);
    Span waiting() const;
    /// Writes all that waits, if it begins before `until` and has at least so many bytes. A failure stays, since bytes
    /// that had been added are lost.
    Result<> flush(std::uint64_t until = UINT64_MAX, std::uint64_t least = 1);

private:
    struct Bytes {
        mutable std::mutex mutex;
        std::uint64_t offset = 0;
        std::string bytes;
    };

    File& file_;
    Bytes gathered_;
    Bytes outgoing_;   ///< What is being written. Its mutex is taken first.
    Result<> written_; ///< Under that mutex.
};

} // namespace intray
