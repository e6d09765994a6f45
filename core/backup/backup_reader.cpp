#include "backup/backup_reader.h"

#include "base/errors.h"
#include "base/files.h"
#include "store/store_directory.h"

#include <fmt/format.h>

namespace intray {

IndexSlot::IndexSlot(FileSystem& fs, Path directory, std::unique_ptr<File> lock)
    : fs_(fs), directory_(std::move(directory)), lock_(std::move(lock)) {}

IndexSlot::~IndexSlot() {
    (void)removeTree(fs_, directory_);
}

Result<std::unique_ptr<IndexSlot>> IndexSlot::take(FileSystem& fs, const Path& parent) {
    INTRAY_TRY(makeDirectories(fs, parent, 0700));
    for (std::size_t n = 1;; ++n) {
        const Path directory = join(parent, fmt::format("reading-{}", n));
        INTRAY_LET(auto lock, fs.open(directory + ".lock", Open::CreateOrOpen, 0600));
        const auto locked = lock->lock();
        if (locked.is(ErrorKind::Busy))
            continue;
        INTRAY_TRY(locked);
        INTRAY_TRY(removeTree(fs, directory));
        INTRAY_TRY(fs.makeDirectory(directory, 0700));
        return std::unique_ptr<IndexSlot>(new IndexSlot(fs, directory, std::move(lock)));
    }
}

Result<BackupReader> BackupReader::open(FileSystem& fs, const Path& directory, const Path& index, const Task& task,
                                        decltype(StoreOptions::adaptIndex) adaptIndex) {
    // Before the journal, which may be growing, and must be found at least as long as the label says.
    const auto label = readLabel(fs, directory);
    BackupReader reader{directory};
    const StoreSettings settings{.directory = directory, .indexCacheSize = 16 * MiB};
    INTRAY_LET(reader.store, Store::open(fs, {settings, StoreRole::Reader, index, std::move(adaptIndex)}, task));
    reader.damage = reader.store->damage();

    const std::uint64_t commits = reader.store->end().sequence;
    if (label) {
        reader.label = *label;
        if (commits < label->sequence)
            reader.damage.push_back(fmt::format("the journal in {} had at least {} commits, and has {}", directory,
                                                label->sequence, commits));
    } else if (commits > 0 || !label.is(ErrorKind::NotFound)) {
        reader.damage.push_back(fmt::format("the folder's settings cannot be read: {}", label.error().english()));
    }
    return reader;
}

Result<Path> findBackup(FileSystem& fs, const Path& directory) {
    const auto id = identifyStore(fs, directory);
    if (!id.is(ErrorKind::NotFound))
        return id ? Result<Path>(directory) : id.error();
    INTRAY_LET(std::vector<Path> names, listNames(fs, directory));
    std::erase_if(names, [&](const Path& name) { return !identifyStore(fs, join(directory, name)); });
    if (names.size() > 1)
        return errorOf(Cause::SeveralBackups, directory, fmt::join(names, ", "));
    return names.empty() ? Result<Path>(id.error()) : join(directory, names.front());
}

} // namespace intray
