#include "base/files.h"

#include "base/errors.h"
#include "base/hash.h"
#include "base/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace intray {
namespace {

using Visitor = std::function<Result<>(const Path&, const Stat&)>;

constexpr std::uint32_t permissionBits = 0777;

Result<> walkFrom(FileSystem& fs, const Path& root, const Path& relative, std::size_t depth, const Visitor& visit) {
    if (depth > maxFolderDepth)
        return errorOf(Cause::NestedTooDeep, root, maxFolderDepth);
    const Path path = join(root, relative);
    INTRAY_LET(const Stat stat, fs.stat(path));
    INTRAY_TRY(visit(relative, stat));
    if (stat.kind != FileKind::Directory)
        return {};
    INTRAY_LET(const auto names, listNames(fs, path));
    for (const Path& name : names)
        INTRAY_TRY(walkFrom(fs, root, join(relative, name), depth + 1, visit));
    return {};
}

Result<> copyFile(FileSystem& fs, const Path& from, const Path& to, const Stat& stat, const Task& task,
                  std::uint64_t& copied) {
    INTRAY_LET(const auto source, fs.open(from, Open::Read));
    INTRAY_LET(const auto copy, fs.open(to, Open::Create, stat.mode & permissionBits));
    const std::size_t capacity = std::min(stat.size + 1, MiB);
    const auto buffer = std::make_unique_for_overwrite<char[]>(capacity);
    for (std::uint64_t offset = 0;; offset += capacity) {
        if (task.stopped())
            return cancelled();
        INTRAY_LET(const std::size_t count, source->read(offset, {buffer.get(), capacity}));
        const std::string_view bytes(buffer.get(), count);
        INTRAY_TRY(stat.sparse ? writeAroundHoles(*copy, offset, bytes) : copy->write(offset, bytes));
        copied += count;
        if (task.onProgress)
            task.report({.done = copied, .item = from});
        if (count < capacity)
            return stat.sparse ? copy->resize(offset + count) : Result<>();
        copy->startSync(offset, count);
    }
}

} // namespace

Result<std::string> readFile(FileSystem& fs, const Path& path, std::uint64_t limit) {
    INTRAY_LET(const auto file, fs.open(path, Open::Read));
    INTRAY_LET(const Stat stat, file->stat());
    if (stat.size > limit)
        return errorOf(Cause::FileTooLarge, path, sizeText(limit));
    std::string bytes(stat.size, '\0');
    INTRAY_LET(const std::size_t count, file->read(0, bytes));
    bytes.resize(count);
    return bytes;
}

Result<> createFile(FileSystem& fs, const Path& path, std::string_view bytes, std::uint32_t mode) {
    INTRAY_LET(const auto file, fs.open(path, Open::Create, mode));
    return file->write(0, bytes);
}

Result<> writeAroundHoles(File& file, std::uint64_t offset, std::string_view bytes) {
    static constexpr std::array<char, 4 * KiB> zeros{};
    std::size_t start = 0;
    for (std::size_t at = 0; at + zeros.size() <= bytes.size(); at += zeros.size())
        if (bytes.substr(at, zeros.size()) == std::string_view(zeros.data(), zeros.size())) {
            INTRAY_TRY(file.write(offset + start, bytes.substr(start, at - start)));
            start = at + zeros.size();
        }
    return file.write(offset + start, bytes.substr(start));
}

Result<> replaceFile(FileSystem& fs, const Path& path, std::string_view bytes, std::uint32_t mode,
                     std::string_view draftName) {
    const Path draft = join(parentOf(path), draftName.empty() ? fmt::format(".{}.new", randomName()) : Path(draftName));
    if (!draftName.empty())
        INTRAY_TRY(removeTree(fs, draft));
    const auto replaced = [&]() -> Result<> {
        INTRAY_TRY(createFile(fs, draft, bytes, mode));
        INTRAY_TRY(fs.sync(draft));
        return fs.rename(draft, path, Replace::Yes);
    }();
    if (!replaced) {
        (void)fs.removeFile(draft);
        return replaced;
    }
    return fs.sync(join(parentOf(path), "."));
}

Result<> makeDirectories(FileSystem& fs, const Path& path, std::uint32_t mode) {
    if (path.empty() || fs.stat(join(path, ".")))
        return {};
    const Path parent(parentOf(path));
    if (parent != path)
        INTRAY_TRY(makeDirectories(fs, parent, mode));
    if (auto made = fs.makeDirectory(path, mode); !made && !fs.stat(join(path, ".")))
        return made;
    return fs.sync(join(parent, "."));
}

Result<> syncWithName(FileSystem& fs, const Path& directory) {
    INTRAY_TRY(fs.sync(join(directory, ".")));
    const auto named = fs.sync(join(parentOf(directory), "."));
    return named.is(ErrorKind::Denied) ? Result<>() : named;
}

Result<std::vector<Path>> listNames(FileSystem& fs, const Path& directory) {
    std::vector<Path> names;
    INTRAY_TRY(fs.list(directory, [&](std::string_view name, FileKind) {
        names.emplace_back(name);
        return true;
    }));
    std::sort(names.begin(), names.end());
    return names;
}

Result<> removeTree(FileSystem& fs, const Path& path) {
    const auto stat = fs.stat(path);
    if (!stat)
        return stat.is(ErrorKind::NotFound) ? Result<>() : stat.error();
    if (stat->kind != FileKind::Directory)
        return fs.removeFile(path);
    constexpr std::uint32_t ownerAll = 0700;
    if ((stat->mode & ownerAll) != ownerAll)
        INTRAY_TRY(fs.setMode(path, stat->mode | ownerAll));
    INTRAY_LET(const auto names, listNames(fs, path));
    for (const Path& name : names)
        INTRAY_TRY(removeTree(fs, join(path, name)));
    return fs.removeDirectory(path);
}

bool isSamePlace(FileSystem& fs, const Path& a, const Path& b) {
    const auto one = fs.resolve(a);
    const auto other = fs.resolve(b);
    return a == b || (one && other && *one == *other);
}

Result<> walk(FileSystem& fs, const Path& root, const Visitor& visit) {
    return walkFrom(fs, root, {}, 0, visit);
}

Result<> copyOne(FileSystem& fs, const Path& from, const Path& to, const Stat& stat, const Task& task,
                 std::uint64_t& copied) {
    if (stat.kind == FileKind::Special)
        return errorOf(Cause::SpecialFile, from);
    // Its owner must be able to fill it, and to rename it, which writes its ".." entry.
    if (stat.kind == FileKind::Directory)
        return fs.makeDirectory(to, (stat.mode & permissionBits) | 0700);
    if (stat.kind == FileKind::File)
        return copyFile(fs, from, to, stat, task, copied);
    INTRAY_LET(const Path target, fs.readLink(from));
    return fs.makeLink(target, to);
}

Result<> copyTree(FileSystem& fs, const Path& from, const Path& to, CopyTimes times, const Task& task) {
    std::uint64_t copied = 0;
    std::vector<std::pair<Path, std::int64_t>> dates;
    INTRAY_TRY(walk(fs, from, [&](const Path& relative, const Stat& stat) {
        if (times == CopyTimes::Yes)
            dates.emplace_back(join(to, relative), stat.modified);
        return copyOne(fs, join(from, relative), join(to, relative), stat, task, copied);
    }));
    for (const auto& [path, modified] : dates)
        (void)fs.setModified(path, modified); // Some shares let nobody set a date.
    return {};
}

} // namespace intray
