#include "store/index.h"

#include "base/errors.h"
#include "store/index_files.h"

#include <cerrno>
#include <cstring>
#include <leveldb/cache.h>
#include <leveldb/db.h>
#include <leveldb/env.h>
#include <leveldb/filter_policy.h>
#include <leveldb/write_batch.h>

namespace intray {
namespace {

constexpr int bloomBitsPerKey = 10;

leveldb::Slice sliceOf(std::string_view bytes) {
    return {bytes.data(), bytes.size()};
}

} // namespace

struct Index::Database {
    std::unique_ptr<leveldb::Cache> cache;
    std::unique_ptr<const leveldb::FilterPolicy> filter;
    std::unique_ptr<leveldb::Env> env;
    leveldb::ReadOptions reading;
    std::unique_ptr<leveldb::DB> db;
};

Batch::Batch() : batch_(std::make_unique<leveldb::WriteBatch>()) {}
Batch::~Batch() = default;

void Batch::putBytes(std::string_view key, std::string_view value) {
    batch_->Put(sliceOf(key), sliceOf(value));
}

void Batch::erase(std::string_view key) {
    batch_->Delete(sliceOf(key));
}

Index::Index(FileSystem& fs, Path directory, Adapt adapt)
    : fs_(fs), directory_(std::move(directory)), adapt_(std::move(adapt)) {}

Index::~Index() {
    publish();
}

Result<> Index::open(const StoreSettings& settings, Start start) {
    if (opener_ != std::this_thread::get_id()) {
        mutex_.lock();
        opener_ = std::this_thread::get_id();
    }
    database_.reset();
    auto database = std::make_unique<Database>();
    database->cache.reset(leveldb::NewLRUCache(settings.indexCacheSize));
    database->filter.reset(leveldb::NewBloomFilterPolicy(bloomBitsPerKey));
    database->reading.verify_checksums = settings.verifyChecksums;

    leveldb::Options options;
    options.create_if_missing = true;
    options.paranoid_checks = settings.paranoidChecks;
    options.write_buffer_size = settings.indexWriteBufferSize;
    options.block_size = settings.indexBlockSize;
    options.max_open_files = static_cast<int>(settings.indexMaxOpenFiles);
    options.compression =
        settings.indexCompression == Compression::None ? leveldb::kNoCompression : leveldb::kSnappyCompression;
    options.block_cache = database->cache.get();
    options.filter_policy = database->filter.get();
    options.env = &unmappedTables();
    if (adapt_)
        adapt_(options);
    database->env = withOrderedLogs(*options.env, fs_);
    options.env = database->env.get();

    // Without CURRENT, LevelDB would begin anew but still replay whatever logs lie there.
    if (start == Start::Empty || !options.env->FileExists(join(directory_, "CURRENT")))
        INTRAY_TRY(checked(leveldb::DestroyDB(directory_, options)));
    leveldb::DB* db = nullptr;
    INTRAY_TRY(checked(leveldb::DB::Open(options, directory_, &db)));
    database->db.reset(db);
    database_ = std::move(database);
    damaged_ = false;
    return {};
}

void Index::publish() {
    if (opener_ == std::this_thread::get_id()) {
        opener_ = std::thread::id();
        mutex_.unlock();
    }
}

std::shared_lock<std::shared_mutex> Index::share() const {
    return opener_ == std::this_thread::get_id() ? std::shared_lock<std::shared_mutex>() : std::shared_lock(mutex_);
}

Error Index::closed() const {
    return errorOf(Cause::IndexClosed, directory_);
}

Result<> Index::checked(const leveldb::Status& status) const {
    if (status.ok())
        return {};
    const std::string text = status.ToString();
    ErrorKind kind = ErrorKind::Damaged;
    // A mapped table that is shorter than the MANIFEST says gives EINVAL, not "Corruption".
    if (status.IsIOError() && !text.ends_with(std::strerror(EINVAL))) {
        const bool full = text.ends_with(std::strerror(ENOSPC)) || text.ends_with(std::strerror(EDQUOT));
        kind = full ? ErrorKind::NoSpace : ErrorKind::Failed;
    }
    if (kind == ErrorKind::Damaged)
        damaged_ = true;
    return Error{kind, messageOf(Cause::IndexFailed, directory_, text)};
}

Result<bool> Index::getBytes(std::string_view key, std::string& bytes) const {
    const auto lock = share();
    if (!database_)
        return closed();
    const leveldb::Status status = database_->db->Get(database_->reading, sliceOf(key), &bytes);
    // A missing table is `NotFound` too, but names its file.
    if (status.IsNotFound() && status.ToString().find('/') == std::string::npos)
        return false;
    INTRAY_TRY(checked(status));
    return true;
}

Result<> Index::write(Batch& batch) {
    const auto lock = share();
    if (!database_)
        return closed();
    INTRAY_TRY(checked(database_->db->Write({}, batch.batch_.get())));
    batch.batch_->Clear();
    return {};
}

Result<> Index::lend(const std::function<void(leveldb::DB&)>& use) const {
    const auto lock = share();
    if (!database_)
        return closed();
    use(*database_->db);
    return {};
}

Index::Cursor::Cursor(const Index& index, Caching caching) : index_(index), lock_(index.share()) {
    const auto& database = index.database_;
    leveldb::ReadOptions reading = database ? database->reading : leveldb::ReadOptions();
    reading.fill_cache = caching == Caching::Yes;
    iterator_.reset(database ? database->db->NewIterator(reading) : leveldb::NewEmptyIterator());
}

Index::Cursor::~Cursor() = default;

bool Index::Cursor::within(std::string_view prefix) const {
    return iterator_->Valid() && key().size() > prefix.size() && key().starts_with(prefix);
}

bool Index::Cursor::seek(std::string_view target, std::string_view prefix) {
    iterator_->Seek(sliceOf(target));
    if (iterator_->Valid() && key() == prefix)
        iterator_->Next();
    return within(prefix);
}

bool Index::Cursor::seekBefore(std::string_view target, std::string_view prefix) {
    iterator_->Seek(sliceOf(target));
    if (iterator_->Valid())
        iterator_->Prev();
    else
        iterator_->SeekToLast();
    return within(prefix);
}

bool Index::Cursor::next(std::string_view prefix) {
    iterator_->Next();
    return within(prefix);
}

bool Index::Cursor::previous(std::string_view prefix) {
    iterator_->Prev();
    return within(prefix);
}

std::string_view Index::Cursor::key() const {
    return {iterator_->key().data(), iterator_->key().size()};
}

std::string_view Index::Cursor::bytes() const {
    return {iterator_->value().data(), iterator_->value().size()};
}

Result<> Index::Cursor::check() const {
    return index_.database_ ? index_.checked(iterator_->status()) : index_.closed();
}

} // namespace intray
