#include "tests/disk/disk_env.h"

#include "base/files.h"

#include <leveldb/env.h>
#include <leveldb/options.h>

namespace intray::test {
namespace {

using leveldb::Slice;
using leveldb::Status;

template <class T>
Status statusOf(const Result<T>& result) {
    if (result)
        return {};
    return result.is(ErrorKind::NotFound) ? Status::NotFound(result.error().english())
                                          : Status::IOError(result.error().english());
}

/// Any of LevelDB's kinds of file.
class EnvFile final : public leveldb::SequentialFile,
                      public leveldb::RandomAccessFile,
                      public leveldb::WritableFile,
                      public leveldb::FileLock {
public:
    EnvFile(FileSystem& fs, std::unique_ptr<File> file, Path path)
        : fs_(fs), file_(std::move(file)), path_(std::move(path)) {}

    Status Read(std::uint64_t offset, std::size_t size, Slice* result, char* scratch) const override {
        const auto count = file_->read(offset, {scratch, size});
        *result = Slice(scratch, count ? *count : 0);
        return statusOf(count);
    }
    Status Read(std::size_t size, Slice* result, char* scratch) override {
        Status status = Read(offset_, size, result, scratch);
        offset_ += result->size();
        return status;
    }
    Status Skip(std::uint64_t size) override {
        offset_ += size;
        return {};
    }

    Status Append(const Slice& bytes) override {
        buffer_.append(bytes.data(), bytes.size());
        return {};
    }
    Status Flush() override {
        const auto written = file_->write(file_->stat()->size, buffer_);
        buffer_.clear();
        return statusOf(written);
    }
    Status Close() override { return Flush(); }
    /// As in LevelDB's own environment, a MANIFEST takes its directory along.
    Status Sync() override {
        Status status = nameOf(path_).starts_with("MANIFEST") ? statusOf(fs_.sync(Path(parentOf(path_)))) : Status();
        if (status.ok())
            status = Flush();
        return status.ok() ? statusOf(file_->sync()) : status;
    }

private:
    FileSystem& fs_;
    std::unique_ptr<File> file_;
    Path path_;
    std::uint64_t offset_ = 0;
    std::string buffer_;
};

class DiskEnv final : public leveldb::EnvWrapper {
public:
    explicit DiskEnv(FileSystem& fs) : EnvWrapper(Default()), fs_(fs) {}

    Status NewSequentialFile(const Path& path, leveldb::SequentialFile** file) override {
        return open(path, Open::Read, file);
    }
    Status NewRandomAccessFile(const Path& path, leveldb::RandomAccessFile** file) override {
        return open(path, Open::Read, file);
    }
    Status NewWritableFile(const Path& path, leveldb::WritableFile** file) override {
        const Status status = statusOf(removeTree(fs_, path));
        return status.ok() ? open(path, Open::Create, file) : status;
    }
    Status NewLogger(const Path& path, leveldb::Logger** logger) override {
        *logger = nullptr;
        return Status::NotSupported(path);
    }
    Status LockFile(const Path& path, leveldb::FileLock** lock) override {
        return open(path, Open::CreateOrOpen, lock);
    }
    Status UnlockFile(leveldb::FileLock* lock) override {
        delete lock;
        return {};
    }

    bool FileExists(const Path& path) override { return static_cast<bool>(fs_.stat(path)); }
    Status GetChildren(const Path& directory, std::vector<Path>* children) override {
        const auto names = listNames(fs_, directory);
        *children = names ? *names : std::vector<Path>();
        return statusOf(names);
    }
    Status GetFileSize(const Path& path, std::uint64_t* size) override {
        const auto stat = fs_.stat(path);
        *size = stat ? stat->size : 0;
        return statusOf(stat);
    }

    Status CreateDir(const Path& path) override { return statusOf(fs_.makeDirectory(path)); }
    Status RemoveDir(const Path& path) override { return statusOf(fs_.removeDirectory(path)); }
    Status RemoveFile(const Path& path) override { return statusOf(fs_.removeFile(path)); }
    Status RenameFile(const Path& from, const Path& to) override {
        return statusOf(fs_.rename(from, to, Replace::Yes));
    }

private:
    template <class Role>
    Status open(const Path& path, Open how, Role** role) {
        auto file = fs_.open(path, how);
        *role = file ? new EnvFile(fs_, std::move(*file), path) : nullptr;
        return statusOf(file);
    }

    FileSystem& fs_;
};

} // namespace

std::function<void(leveldb::Options&)> indexOn(FileSystem& fs) {
    return [env = std::make_shared<DiskEnv>(fs)](leveldb::Options& options) { options.env = env.get(); };
}

} // namespace intray::test
