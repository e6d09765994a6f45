#pragma once

#include "base/codec.h"
#include "settings/store_settings.h"

#include <atomic>
#include <functional>
#include <memory>
#include <shared_mutex>
#include <thread>

namespace leveldb {
class DB;
class Iterator;
class Status;
class WriteBatch;
struct Options;
} // namespace leveldb

namespace intray {

/// Changes that reach the index together or not at all.
class Batch {
public:
    Batch();
    ~Batch();

    void mark(std::string_view key) { putBytes(key, {}); }
    template <class T>
    void put(std::string_view key, const T& value) {
        scratch_.clear();
        Encoder(scratch_).put(value);
        putBytes(key, scratch_);
    }
    void erase(std::string_view key);

private:
    friend class Index;
    void putBytes(std::string_view key, std::string_view value);

    std::unique_ptr<leveldb::WriteBatch> batch_;
    std::string scratch_;
};

/// LevelDB, as the store uses it. It is never synced, since the logs can fill in whatever it loses. Safe on any thread.
class Index {
public:
    /// Sees the index as it was when the cursor was made, and keeps it from being reopened.
    class Cursor {
    public:
        /// A long pass should not push all else out of the block cache.
        enum class Caching : bool { No, Yes };

        explicit Cursor(const Index& index, Caching caching = Caching::Yes);
        ~Cursor();

        /// Each of these moves, and tells whether it is then on a key that begins with `prefix` and goes on.
        bool seek(std::string_view key, std::string_view prefix);
        bool seekBefore(std::string_view key, std::string_view prefix);
        bool next(std::string_view prefix);
        bool previous(std::string_view prefix);

        std::string_view key() const;
        template <class T>
        Result<T> value() const {
            return index_.decoded<T>(bytes());
        }
        /// Whether every move so far could be trusted.
        Result<> check() const;

    private:
        bool within(std::string_view prefix) const;
        std::string_view bytes() const;

        const Index& index_;
        std::shared_lock<std::shared_mutex> lock_;
        std::unique_ptr<leveldb::Iterator> iterator_;
    };

    using Adapt = std::function<void(leveldb::Options&)>;
    enum class Start : bool { AsItIs, Empty };

    Index(FileSystem& fs, Path directory, Adapt adapt);
    ~Index();

    const Path& directory() const { return directory_; }
    /// Closes it and opens it again. Until `publish`, only the calling thread may use it: others wait.
    Result<> open(const StoreSettings& settings, Start start);
    void publish();
    /// A read or write has met damage, so it must be opened empty.
    bool damaged() const { return damaged_; }
    void distrust() { damaged_ = true; }

    template <class T>
    Result<std::optional<T>> get(std::string_view key) const {
        std::string bytes;
        INTRAY_LET(const bool found, getBytes(key, bytes));
        if (!found)
            return std::optional<T>();
        INTRAY_LET(T value, decoded<T>(bytes));
        return std::optional<T>(std::move(value));
    }
    Result<> write(Batch& batch);
    Result<> lend(const std::function<void(leveldb::DB&)>& use) const;

private:
    struct Database;

    template <class T>
    Result<T> decoded(std::string_view bytes) const {
        auto value = decode<T>(bytes);
        if (!value)
            damaged_ = true;
        return value;
    }
    std::shared_lock<std::shared_mutex> share() const;
    Result<bool> getBytes(std::string_view key, std::string& bytes) const;
    Result<> checked(const leveldb::Status& status) const;
    Error closed() const;

    FileSystem& fs_;
    Path directory_;
    Adapt adapt_;
    mutable std::shared_mutex mutex_;
    std::atomic<std::thread::id> opener_;
    std::unique_ptr<Database> database_;
    mutable std::atomic<bool> damaged_ = false;
};

} // namespace intray
