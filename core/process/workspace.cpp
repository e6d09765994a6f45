#include "process/workspace.h"

#include "base/errors.h"
#include "base/files.h"
#include "process/child.h"

#include <cerrno>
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
    // What cannot be removed now goes when the engine next clears its hidden directory.
    if (!spared_)
        (void)removeTree(fs_, root_);
}

Result<> Workspace::create(SpareWorkspaces& spares) {
    // Under its new name it is out of reach of a server that an earlier command gave the old one to.
    if (const auto spare = spares.take()) {
        mode_ = spare->mode;
        const bool moved = static_cast<bool>(fs_.rename(spare->root, root_));
        if (moved && isAsMade(root_, ownerAll, 2) && isAsMade(work(), mode_, 0) && isAsMade(outdir(), mode_, 0))
            return {};
        (void)removeTree(fs_, moved ? root_ : spare->root);
    }
    return create();
}

Result<> Workspace::create() {
    INTRAY_TRY(fs_.makeDirectory(root_, ownerAll));
    INTRAY_TRY(fs_.makeDirectory(work()));
    INTRAY_TRY(fs_.makeDirectory(outdir()));
    INTRAY_LET(const Stat made, fs_.stat(outdir()));
    mode_ = made.mode;
    return {};
}

bool Workspace::isAsMade(const Path& directory, std::uint32_t mode, std::size_t names) const {
    const auto stat = fs_.stat(directory);
    if (!stat || stat->kind != FileKind::Directory || stat->mode != mode || !fs_.attributes(directory).empty())
        return false;
    const auto found = listNames(fs_, directory);
    return found && found->size() == names;
}

void Workspace::spare(SpareWorkspaces& spares) {
    // What a command left in its own directory may be large, and is not to lie there until the next attempt.
    spared_ = isAsMade(work(), mode_, 0);
    if (spared_)
        spares.add({root_, mode_});
}

void Workspace::blameFullDisk(Outcome& outcome) const {
    // Far less than the engine leaves free when it starts a job, so the disk has filled since.
    constexpr std::uint64_t fullBelow = 8 * MiB;
    if (outcome.verdict == Outcome::Verdict::Failed && !outcome.error.isFromSystem())
        if (const auto disk = fs_.volume(root_); disk && disk->freeBytes < fullBelow)
            outcome.error.errorNumber = ENOSPC;
}

Result<> Workspace::checkResult(const Path& name) {
    const Path result = join(outdir(), name);
    return walk(fs_, result, [&](const Path& relative, const Stat& stat) -> Result<> {
        const Path path = join(result, relative);
        if (stat.kind == FileKind::Special || (stat.kind == FileKind::Link && relative.empty()))
            return stat.kind == FileKind::Link ? errorOf(Cause::ResultIsLink, join(name, relative))
                                               : errorOf(Cause::ResultIsSpecial, join(name, relative));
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
        return errorOf(Cause::OutdirReplaced);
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
