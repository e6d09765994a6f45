#include "engine/tree/capture.h"

#include "base/errors.h"
#include "base/resources.h"
#include "store/file_content.h"

#include <cerrno>

namespace intray {
namespace {

Error changed(const Path& path) {
    return errorOf(Cause::ChangedWhileRead, path);
}

Error openWriter(const Path& path) {
    return errorOf(Cause::OpenForWriting, path);
}

class Reader {
public:
    Reader(const EngineEnv& env, const CaptureOptions& options, Snapshot& snapshot)
        : env_(env), options_(options), snapshot_(snapshot), stores_(snapshot.file.size <= options.largestStored) {}

    Result<> read(const Path& path, FileState& state) {
        if (state.kind <= FileKind::Directory)
            state.attributes = env_.fs.attributes(path);
        if (state.kind != FileKind::File || state.hash)
            return {};
        const auto hash = digest(path, state);
        if (storeError_)
            return *storeError_;
        if (hash.is(ErrorKind::NotFound))
            return changed(path);
        if (hash.is(ErrorKind::Busy) || hash.is(ErrorKind::Cancelled) || (!hash && isShortage(hash.error())))
            return hash.error();
        if (hash) {
            state.hash = *hash;
            state.keeping = stores_ || state.size == 0 ? Keeping::Stored : Keeping::HashedOnly;
        } else {
            state.keeping = Keeping::Unreadable;
            snapshot_.flaw = hash.error().message;
        }
        return {};
    }

private:
    Result<Hash> digest(const Path& path, const FileState& state) {
        const auto file = env_.fs.open(path, Open::Read);
        // Opening without waiting fails so while another program, such as a file server, has a write lease.
        if (!file)
            return file.error().errorNumber == EWOULDBLOCK ? openWriter(path) : file.error();
        const Writers writers = options_.mindLeases ? (*file)->writers() : Writers::Unknown;
        if (writers == Writers::Some || (writers == Writers::Unknown && options_.writeSeen))
            return openWriter(path);
        const auto ticket = env_.store.contents().admit(std::min(state.size, chunkSize));
        const auto sink = [this](const Hash& hash, std::string_view bytes) { return keep(hash, bytes); };
        INTRAY_LET(const Hash hash, digestFile(**file, state.size, sink, options_.stop));
        INTRAY_LET(const Stat after, (*file)->stat());
        if (after.inode != state.inode || !looksAlike(stateOf(after), state))
            return changed(path);
        return hash;
    }

    Result<> keep(const Hash& hash, std::string_view bytes) {
        if (!stores_)
            return {};
        auto kept = env_.store.contents().put(hash, bytes, options_.pins);
        if (kept.is(ErrorKind::NoSpace) && options_.hashWhenFull && !env_.store.failed()) {
            stores_ = false;
            return {};
        }
        if (!kept) {
            // The kind must not be mistaken for news of the file.
            storeError_ = kept.error();
            storeError_->kind = kept.is(ErrorKind::NoSpace) ? ErrorKind::NoSpace : ErrorKind::Failed;
        }
        return kept;
    }

    const EngineEnv& env_;
    const CaptureOptions& options_;
    Snapshot& snapshot_;
    bool stores_;
    std::optional<Error> storeError_;
};

/// Opening a file is what makes a share tell its last date.
Result<Snapshot> settledOutline(FileSystem& fs, const Path& path) {
    INTRAY_LET(const Snapshot first, outline(fs, path));
    first.each([&](const Path& relative, const FileState& file) {
        if (file.kind == FileKind::File)
            (void)fs.open(join(path, relative), Open::Read);
    });
    return outline(fs, path);
}

} // namespace

Result<> readOutline(const EngineEnv& env, const Path& path, Snapshot& snapshot, const CaptureOptions& options) {
    Reader reader(env, options, snapshot);
    INTRAY_TRY(tryEach(snapshot,
                       [&](const Path& relative, FileState& file) { return reader.read(join(path, relative), file); }));
    if (snapshot.members.empty())
        return {};
    INTRAY_LET(const Snapshot after, outline(env.fs, path));
    return stampOf(after) == stampOf(snapshot) ? Result<>() : changed(path);
}

Result<Snapshot> capture(const EngineEnv& env, const Path& path, const CaptureOptions& options) {
    INTRAY_LET(Snapshot snapshot, outline(env.fs, path));
    for (int retries = 2;; --retries) {
        const auto read = readOutline(env, path, snapshot, options);
        if (read)
            return snapshot;
        if (retries == 0 || !read.is(ErrorKind::Busy) || read.is(Cause::OpenForWriting))
            return read.error();
        INTRAY_LET(const Snapshot again, settledOutline(env.fs, path));
        if (again.file.size != snapshot.file.size)
            return read.error();
        snapshot = again;
    }
}

} // namespace intray
