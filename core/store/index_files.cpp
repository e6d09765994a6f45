#include "store/index_files.h"

#include <leveldb/env.h>

namespace intray {
namespace {

leveldb::Status statusOf(const Error& error) {
    return error.kind == ErrorKind::NotFound ? leveldb::Status::NotFound(error.english())
                                             : leveldb::Status::IOError(error.english());
}

/// It is opened for each read, since a few large indexes have more tables than a process has descriptors.
class Table final : public leveldb::RandomAccessFile {
public:
    Table(FileSystem& fs, Path path) : fs_(fs), path_(std::move(path)) {}

    leveldb::Status Read(std::uint64_t offset, std::size_t size, leveldb::Slice* result, char* scratch) const override {
        const auto file = fs_.open(path_, Open::Read);
        const auto count = file ? (*file)->read(offset, {scratch, size}) : file.error();
        *result = {scratch, count ? *count : 0};
        return count ? leveldb::Status() : statusOf(count.error());
    }

private:
    FileSystem& fs_;
    Path path_;
};

class UnmappedEnv final : public leveldb::EnvWrapper {
public:
    UnmappedEnv() : EnvWrapper(Default()) {}

    leveldb::Status NewRandomAccessFile(const std::string& path, leveldb::RandomAccessFile** file) override {
        const auto there = fs_->stat(path);
        *file = there ? new Table(*fs_, path) : nullptr;
        return there ? leveldb::Status() : statusOf(there.error());
    }

private:
    std::unique_ptr<FileSystem> fs_ = nativeFileSystem();
};

class OrderedLogsEnv final : public leveldb::EnvWrapper {
public:
    OrderedLogsEnv(leveldb::Env* env, FileSystem& fs) : EnvWrapper(env), fs_(fs) {}

    leveldb::Status RenameFile(const std::string& from, const std::string& to) override {
        leveldb::Status status = target()->RenameFile(from, to);
        if (status.ok() && nameOf(to) == "CURRENT")
            if (const auto synced = fs_.sync(Path(parentOf(to))); !synced)
                return leveldb::Status::IOError(synced.error().english());
        return status;
    }

    leveldb::Status NewWritableFile(const std::string& name, leveldb::WritableFile** file) override {
        if (!name.ends_with(".log"))
            return target()->NewWritableFile(name, file);
        leveldb::Status status = current_ != nullptr ? current_->Sync() : leveldb::Status();
        if (status.ok())
            status = target()->NewWritableFile(name, file);
        if (status.ok())
            current_ = *file;
        return status;
    }

private:
    FileSystem& fs_;
    leveldb::WritableFile* current_ = nullptr; ///< LevelDB closes it only once the next exists.
};

} // namespace

leveldb::Env& unmappedTables() {
    static auto* const env = new UnmappedEnv;
    return *env;
}

std::unique_ptr<leveldb::Env> withOrderedLogs(leveldb::Env& env, FileSystem& fs) {
    return std::make_unique<OrderedLogsEnv>(&env, fs);
}

} // namespace intray
