#pragma once

#include "settings/recipe_book.h"
#include "settings/setting_edit.h"
#include "settings/settings.h"

namespace intray {

inline constexpr std::uint64_t maxSettingsBytes = 64 * KiB;

/// Reads the bytes of a folder's settings file, and its recipe: `forwardTree` stays empty, and no rule that involves
/// another folder is checked. `Invalid` begins with `file` and the line, unless `file` is empty.
Result<Settings> parseSettings(std::string_view text, const std::string& name, const Places& places,
                               std::string_view file = {});

/// The keys that a file gives, right or wrong, each with its value as it would be typed after `--set`.
Result<std::vector<SettingEdit>> writtenSettings(std::string_view text, std::string_view file = {});

/// The file after these edits, with its comments, layout and line ends as they were. Each new value is checked by
/// itself; `parseSettings` checks the whole. Choosing one of `processor`, `command` and `recipe` turns the others
/// into comments where they would contradict it, and the options of a recipe that goes. An unknown key can be unset.
Result<std::string> editSettings(std::string_view text, const std::vector<SettingEdit>& edits,
                                 std::string_view file = {}, const RecipeBook& recipes = {});

/// A new folder's file. `path` must be absolute; `command` may be empty.
Result<std::string> newSettings(const Path& path, std::vector<SettingEdit> edits,
                                const std::vector<std::string>& command, const RecipeBook& recipes = {});

/// Makes the paths in `edits`, and a command's program if it has a slash, absolute from this process's working
/// directory. Do it before sending edits to another process.
Result<std::vector<SettingEdit>> withAbsolutePaths(FileSystem& fs, std::vector<SettingEdit> edits);

} // namespace intray
