#include "control/routes/drop.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/sync_set.h"
#include "store/tree.h"

#include <fmt/format.h>

namespace intray {
namespace {

/// Copies share a sync, but none waits long for the others.
constexpr std::size_t filesPerSync = 500;
constexpr std::uint64_t bytesPerSync = 32 * MiB;

Path hiddenPrefix() {
    return fmt::format("{}drop-", ownPrefix);
}

struct Source {
    Path path; ///< With links resolved: who drops a link means what it points at.
    Path name;
    std::uint64_t bytes = 0;
    Path hidden;
};

class Drop {
public:
    Drop(FileSystem& fs, Path input, const Task& task) : fs_(fs), input_(std::move(input)), task_(task) {}

    Result<DropReport> run(const std::vector<Path>& paths) {
        std::vector<Source> sources;
        for (const Path& path : paths)
            if (auto source = measure(path); accept(source))
                sources.push_back(*std::move(source));
        for (Source& source : sources) {
            source.hidden = join(input_, hiddenPrefix() + randomName());
            if (accept(copy(source)))
                copies_.push_back(source);
            else
                (void)removeTree(fs_, source.hidden);
            done_ += source.bytes;
            if (copies_.size() >= filesPerSync || done_ - published_ >= bytesPerSync)
                publish();
            if (task_.stopped())
                break;
        }
        publish();
        return task_.stopped() ? Result<DropReport>(cancelled()) : report_;
    }

private:
    template <class T>
    bool accept(const Result<T>& result) {
        if (!result)
            report_.problems.push_back(result.error().message);
        return static_cast<bool>(result);
    }

    Result<Source> measure(const Path& given) {
        Source source{.name = Path(nameOf(given))};
        INTRAY_LET(source.path, fs_.resolve(given));
        if (!isPlainRelative(source.name))
            source.name = nameOf(source.path);
        if (isWithin(input_, source.path))
            return errorOf(Cause::CopyIntoItself, given);
        if (parentOf(source.path) == input_)
            return errorOf(Cause::AlreadyInInput, given);
        if (source.name.starts_with(ownPrefix))
            return errorOf(Cause::NameIsIntrays, given);
        INTRAY_TRY(walk(fs_, source.path, [&](const Path&, const Stat& stat) {
            source.bytes += stat.kind == FileKind::File ? stat.size : 0;
            return task_.stopped() ? cancelled() : Result<>();
        }));
        total_ += source.bytes;
        return source;
    }

    Result<> copy(const Source& source) {
        const Task part{task_.stop, [&](const Progress& progress) {
                            task_.report({std::min(done_ + progress.done, total_), total_, source.name});
                        }};
        INTRAY_TRY(copyTree(fs_, source.path, source.hidden, CopyTimes::Yes, part));
        return unsynced_.addTree(fs_, source.hidden);
    }

    /// The bytes are durable before they have a name, so that a power cut leaves no half of a file to be processed.
    void publish() {
        const auto synced = unsynced_.flush(fs_);
        for (const Source& source : copies_) {
            if (accept(synced ? giveName(source) : synced))
                ++report_.copied;
            else
                (void)removeTree(fs_, source.hidden);
        }
        if (!copies_.empty())
            accept(fs_.sync(input_));
        copies_.clear();
        published_ = done_;
    }

    Result<> giveName(const Source& source) {
        for (std::size_t& twin = nextTwin_[source.name];;)
            if (auto named = fs_.rename(source.hidden, join(input_, twinOf(source.name, twin++)));
                !named.is(ErrorKind::Exists))
                return named;
    }

    FileSystem& fs_;
    const Path input_;
    const Task& task_;
    DropReport report_;
    std::vector<Source> copies_;
    SyncSet unsynced_;
    std::map<Path, std::size_t> nextTwin_;
    std::uint64_t total_ = 0, done_ = 0, published_ = 0;
};

/// A drop that was killed leaves a hidden partial copy, whose original is still where it was.
void removeAbandonedCopies(const Context& context, const Path& input) {
    const Path prefix = hiddenPrefix();
    (void)context.fs.list(input, [&](std::string_view name, FileKind) {
        if (!name.starts_with(prefix))
            return true;
        const Path path = join(input, name);
        if (const auto stat = context.fs.stat(path);
            stat && stat->changed / nanosPerMilli < context.clock.now() - oneDay)
            (void)removeTree(context.fs, path);
        return true;
    });
}

} // namespace

Result<DropReport> dropInto(const Context& context, const Path& directory, const std::vector<Path>& sources,
                            const Task& task) {
    auto report = Drop(context.fs, directory, task).run(sources);
    removeAbandonedCopies(context, directory);
    return report;
}

} // namespace intray
