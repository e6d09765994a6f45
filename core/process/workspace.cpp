#include "process/workspace.h"

#include "base/files.h"
#include "process/child.h"

#include <fmt/format.h>

namespace intray {
namespace {

constexpr std::uint32_t ownerAll = 0700;

/// A hard link to the source would change when that does, and the other way round.
Result<> unshare(FileSystem& fs, const Path& file, const Path& spare, const Task& task) {
    INTRAY_TRY(copyTree(fs, file, spare, CopyTimes::Yes, task));
    return fs.rename(spare, file, Replace::Yes);
}

} // namespace

Workspace::Workspace(FileSystem& fs, const Attempt& attempt)
    : fs_(fs), attempt_(attempt), root_(fmt::format("{}.run", attempt.scratch)) {}

Workspace::~Workspace() {
    // Most commands leave nothing, and then nothing needs to be listed. What cannot be removed now goes when the engine
    // next clears its hidden directory.
    if (!fs_.removeDirectory(work()) || !fs_.removeDirectory(outdir()) || !fs_.removeDirectory(root_))
        (void)removeTree(fs_, root_);
}

Result<> Workspace::create() {
    INTRAY_TRY(fs_.makeDirectory(root_, ownerAll));
    INTRAY_TRY(fs_.makeDirectory(work()));
    return fs_.makeDirectory(outdir());
}

Result<> Workspace::checkResult(const Path& name) {
    const Path result = join(outdir(), name);
    return walk(fs_, result, [&](const Path& relative, const Stat& stat) -> Result<> {
        const Path path = join(result, relative);
        if (stat.kind == FileKind::Special || (stat.kind == FileKind::Link && relative.empty()))
            return Error{ErrorKind::Failed,
                         fmt::format("the command left {} as a {}, not a file or folder", join(name, relative),
                                     stat.kind == FileKind::Link ? "link" : "pipe, socket or device")};
        // A folder cannot be moved unless its owner may write in it.
        if (stat.kind == FileKind::Directory && (stat.mode & ownerAll) != ownerAll)
            return fs_.setMode(path, stat.mode | ownerAll);
        if (stat.kind == FileKind::File && hasOtherNames(path))
            return unshare(fs_, path, join(root_, "copy"), {.stop = attempt_.stop});
        return {};
    });
}

Result<std::vector<Product>> Workspace::collect() {
    // Were it now a link, somebody's own files would be moved away as results.
    const auto found = fs_.stat(outdir());
    if (!found || found->kind != FileKind::Directory)
        return Error{ErrorKind::Failed, "the command removed or replaced the directory for its results"};
    if ((found->mode & ownerAll) != ownerAll)
        INTRAY_TRY(fs_.setMode(outdir(), found->mode | ownerAll));
    INTRAY_LET(const auto names, listNames(fs_, outdir()));
    for (const Path& name : names)
        INTRAY_TRY(checkResult(name));
    std::vector<Product> products;
    for (const Path& name : names) {
        Path path = products.empty() ? attempt_.scratch : fmt::format("{}.{}", attempt_.scratch, products.size());
        if (const auto moved = fs_.rename(join(outdir(), name), path); !moved) {
            for (const Product& product : products)
                (void)removeTree(fs_, product.path);
            return moved.error();
        }
        products.push_back({name, std::move(path)});
    }
    return products;
}

} // namespace intray
