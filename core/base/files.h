#pragma once

#include "base/file_system.h"
#include "base/task.h"

#include <vector>

namespace intray {

/// How deep `walk` and `copyTree` go below their root before they refuse with `Invalid`.
inline constexpr std::size_t maxFolderDepth = 128;

/// A whole small file; `Invalid` if it is larger than `limit`.
Result<std::string> readFile(FileSystem& fs, const Path& path, std::uint64_t limit);
/// Creates a file with these bytes, not synced.
Result<> createFile(FileSystem& fs, const Path& path, std::string_view bytes, std::uint32_t mode = 0666);
/// Writes all but the blocks of zeros, for a new file that is to have holes. Set its size at the end.
Result<> writeAroundHoles(File& file, std::uint64_t offset, std::string_view bytes);
/// Puts these bytes under the name in one durable step, in place of what was there. A crash may leave the
/// draft beside it, so a caller that is the only writer names one, which the next call clears.
Result<> replaceFile(FileSystem& fs, const Path& path, std::string_view bytes, std::uint32_t mode = 0600,
                     std::string_view draftName = {});

/// Creates a directory and its missing parents, durably. It is no error if it exists.
Result<> makeDirectories(FileSystem& fs, const Path& path, std::uint32_t mode = 0777);
/// For a directory whose making may have been cut short: syncs its names, and its own unless the parent is closed to
/// us.
Result<> syncWithName(FileSystem& fs, const Path& directory);
/// The names in a directory, sorted.
Result<std::vector<Path>> listNames(FileSystem& fs, const Path& directory);
/// Removes a file, or a directory with all in it, read-only ones too. It is no error if it is missing.
Result<> removeTree(FileSystem& fs, const Path& path);

/// Whether two paths lead to one place.
bool isSamePlace(FileSystem& fs, const Path& a, const Path& b);

/// Visits `root` (as "") and all below it, a directory before its contents, in name order. Follows no link.
Result<> walk(FileSystem& fs, const Path& root,
              const std::function<Result<>(const Path& relative, const Stat&)>& visit);

enum class CopyTimes : bool { No, Yes };

/// Copies a file or a directory to a new name, with its permissions and holes, not synced. Links are copied as links;
/// pipes and devices are refused. Progress counts bytes. A failure leaves a partial copy for the caller to remove.
Result<> copyTree(FileSystem& fs, const Path& from, const Path& to, CopyTimes times, const Task& task = {});
/// Copies one file, link or directory, but nothing that is in it. `copied` goes on counting bytes.
Result<> copyOne(FileSystem& fs, const Path& from, const Path& to, const Stat& stat, const Task& task,
                 std::uint64_t& copied);

} // namespace intray
