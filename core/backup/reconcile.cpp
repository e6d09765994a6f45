#include "backup/reconcile.h"

#include "backup/result_names.h"
#include "base/errors.h"
#include "base/files.h"
#include "settings/name_filter.h"
#include "settings/name_pattern.h"
#include "store/tree.h"

#include <map>

namespace intray {
namespace {

/// Takes a path and its kind, and says whether to look inside it.
using Visitor = std::function<bool(const Path&, FileKind)>;

Result<> explore(FileSystem& fs, const Path& root, const Task& task, const Visitor& visit) {
    for (std::vector<Path> pending{{}}; !pending.empty();) {
        const Path directory = std::move(pending.back());
        pending.pop_back();
        task.report({.item = join(root, directory)});
        INTRAY_TRY(fs.list(join(root, directory), [&](std::string_view name, FileKind kind) {
            Path path = join(directory, name);
            if (!name.starts_with(ownPrefix) && visit(path, kind) && kind == FileKind::Directory)
                pending.push_back(std::move(path));
            return !task.stopped();
        }));
    }
    return task.stopped() ? cancelled() : Result<>();
}

/// "a.pdf" for "a_1.pdf"; empty if it is no twin.
Path firstOfTwins(std::string_view path) {
    const std::string_view stem = baseOf(nameOf(path));
    const std::size_t bar = stem.find_last_not_of("0123456789");
    if (bar == stem.npos || bar + 1 == stem.size() || stem[bar] != '_' || stem[bar + 1] == '0')
        return {};
    return join(parentOf(path), Path(stem.substr(0, bar)).append(nameOf(path).substr(stem.size())));
}

class Traces {
public:
    Traces(std::vector<Path> originals, std::string_view pattern)
        : originals_(std::move(originals)), names_(pattern, originals_), traced_(originals_.size()),
          preserved_(originals_.size()) {}

    /// Each of these says whether the path was a trace. One may lie below any subfolder.
    bool noteSource(Folder folder, std::string_view path) {
        const auto mark = [&](std::string_view name) {
            const auto found = std::ranges::lower_bound(originals_, name);
            if (found == originals_.end() || *found != name)
                return false;
            const auto index = static_cast<std::size_t>(found - originals_.begin());
            traced_[index] = true;
            preserved_[index] = preserved_[index] || folder == Folder::Preserve;
            return true;
        };
        if (!isResting(folder))
            return mark(path);
        return anyEnding(path, [&](std::string_view name) {
            return mark(name) || (folder == Folder::Failure && name.ends_with(noteSuffix) &&
                                  mark(name.substr(0, name.size() - noteSuffix.size())));
        });
    }

    bool noteResult(std::string_view path) {
        return anyEnding(path, [&](std::string_view name) {
            auto sources = names_.sourcesOf(name);
            if (const Path first = firstOfTwins(name); sources.empty() && !first.empty())
                if (auto lookalikes = names_.sourcesOf(first); lookalikes.size() > 1)
                    sources = std::move(lookalikes);
            return !sources.empty() && ++results_[sources] > 0;
        });
    }

    ReconcileReport conclude() {
        std::vector<std::vector<std::size_t>> doubts;
        for (const auto& [sources, count] : results_) {
            const auto explained =
                static_cast<std::size_t>(std::ranges::count_if(sources, [&](std::size_t n) { return preserved_[n]; }));
            const std::vector<std::size_t> open = untraced(sources);
            if (count >= explained + open.size())
                std::ranges::for_each(open, [&](std::size_t n) { traced_[n] = true; });
            else if (count > explained)
                doubts.push_back(open);
        }
        ReconcileReport report{.traced = static_cast<std::uint64_t>(std::ranges::count(traced_, true))};
        for (const auto& doubt : doubts) {
            Lookalikes group;
            for (const std::size_t n : untraced(doubt)) {
                group.originals.push_back(originals_[n]);
                traced_[n] = true;
            }
            if (!group.originals.empty())
                report.ambiguous.push_back(std::move(group));
        }
        for (std::size_t n = 0; n < originals_.size(); ++n)
            if (!traced_[n])
                report.resubmit.push_back(originals_[n]);
        return report;
    }

private:
    static bool anyEnding(std::string_view path, const std::function<bool(std::string_view)>& test) {
        for (std::size_t slash = 0; !test(path); path.remove_prefix(slash + 1))
            if ((slash = path.find('/')) == path.npos)
                return false;
        return true;
    }

    std::vector<std::size_t> untraced(std::vector<std::size_t> sources) const {
        std::erase_if(sources, [&](std::size_t n) { return traced_[n]; });
        return sources;
    }

    const std::vector<Path> originals_; ///< Sorted.
    const ResultNames names_;
    std::vector<bool> traced_, preserved_;
    std::map<std::vector<std::size_t>, std::size_t> results_; ///< How many, for each set of sources they may be of.
};

Result<std::vector<Path>> listOriginals(FileSystem& fs, const Settings& settings, const Path& directory,
                                        const Task& task) {
    INTRAY_LET(const NameFilter filter, NameFilter::make(settings.include, settings.exclude));
    std::vector<Path> originals;
    INTRAY_TRY(explore(fs, directory, task, [&](const Path& path, FileKind kind) {
        if (filter.excludes(nameOf(path)) || kind == FileKind::Special)
            return false;
        if (kind == FileKind::Directory && settings.subfolders == Subfolders::Mirror)
            return true;
        if (kind == FileKind::Directory || filter.includes(nameOf(path)))
            originals.push_back(path);
        return false;
    }));
    std::ranges::sort(originals);
    return originals;
}

} // namespace

Result<ReconcileReport> reconcile(FileSystem& fs, const Settings& settings, const Path& originals, const Task& task) {
    INTRAY_TRY(checkNamePattern(settings.outputPattern));
    if (isWithin(originals, settings.path) || isWithin(settings.path, originals))
        return errorOf(Cause::OriginalsOverlapTree, originals, settings.path);
    const auto exists = [&](Folder folder) { return !!fs.stat(join(folderPath(settings.path, folder), ".")); };
    if (std::ranges::none_of(allFolders, exists))
        return errorOf(Cause::NotATree, settings.path);

    INTRAY_LET(auto listed, listOriginals(fs, settings, originals, task));
    Traces traces(std::move(listed), settings.outputPattern);
    for (const Folder folder : allFolders)
        if (exists(folder))
            INTRAY_TRY(explore(fs, folderPath(settings.path, folder), task, [&](const Path& path, FileKind) {
                return !(folder == Folder::Output ? traces.noteResult(path) : traces.noteSource(folder, path));
            }));
    return traces.conclude();
}

} // namespace intray
