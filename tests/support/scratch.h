#pragma once

#include "base/clock.h"
#include "base/file_system.h"

#include <QTemporaryDir>
#include <QTest>
#include <atomic>
#include <map>

/// Like QVERIFY for a `Result`, with its error as the message.
#define VERIFY_OK(...)                                                                                                 \
    do {                                                                                                               \
        const auto& verified = (__VA_ARGS__);                                                                          \
        QVERIFY2(static_cast<bool>(verified), verified ? "" : verified.error().english().c_str());                     \
    } while (false)

namespace intray::test {

/// Relative path to bytes.
using Files = std::map<Path, std::string>;

/// The value of a step that a test stands on; ends the test program if it failed.
template <class T>
T must(Result<T> result) {
    if (!result)
        qFatal("%s", result.error().english().c_str());
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

/// A temporary directory of real files.
class Scratch {
public:
    Scratch();
    ~Scratch();

    FileSystem& fs() const { return *fs_; }
    Path path(std::string_view relative = {}) const;
    /// Creates or replaces a file, with its parents.
    void write(std::string_view relative, std::string_view bytes) const;
    std::string read(std::string_view relative) const;
    bool exists(std::string_view relative) const;
    /// Flips a bit wherever these bytes first stand in each file of a directory whose name begins with `prefix`.
    void damage(std::string_view directory, std::string_view prefix, std::string_view bytes) const;
    /// Every regular file below a directory.
    Files files(std::string_view relative) const;

private:
    QTemporaryDir directory_;
    std::unique_ptr<FileSystem> fs_ = nativeFileSystem();
};

/// Every regular file below a directory of any file system.
Files filesBelow(FileSystem& fs, const Path& directory);
/// The same bytes for the same seed.
std::string seededBytes(std::size_t count, unsigned seed);

class ManualClock final : public Clock {
public:
    Millis now() const override { return start + elapsed_; }
    Millis steady() const override { return elapsed_; }
    void advance(Millis by) { elapsed_ += by; }

    std::atomic<Millis> start = 1'798'790'400'000; // 2027-01-01 08:00 UTC, a Friday

private:
    std::atomic<Millis> elapsed_ = 0;
};

} // namespace intray::test
