#pragma once

#include "base/mount_watch.h"
#include "settings/settings_text.h"

namespace intray {

/// `Invalid`, with the rule, unless a watched folder may be called so.
Result<> checkFolderName(std::string_view name);

/// A settings file that has passed every check, and what it says.
struct CheckedSettings {
    std::string text;
    Settings settings;
};

/// The settings files of all watched folders, and the rules between them. It keeps no settings in memory, and is cheap
/// to make and safe on any thread. A wrong name, value or arrangement is `Invalid`.
class Catalog {
public:
    /// `fs` must outlive it.
    Catalog(FileSystem& fs, Places places) : fs_(fs), places_(std::move(places)) {}

    FileSystem& fs() const { return fs_; }
    const Places& places() const { return places_; }
    RecipeBook recipes() const { return RecipeBook(places_); }
    /// To be asked before touching a place that is not the calling folder's own.
    MountWatch& mounts() const { return *mounts_; }
    Path fileOf(std::string_view name) const;
    /// Sorted, with those whose files are wrong.
    Result<std::vector<std::string>> names() const;
    bool has(std::string_view name) const;

    /// The file's bytes. `NotFound` says that there is no such folder.
    Result<std::string> text(const std::string& name) const;
    /// What applies, checked against the other folders.
    Result<Settings> load(const std::string& name) const;

    /// Checks any text as this folder's file, whether or not the folder exists. The three checks write nothing.
    Result<CheckedSettings> check(const std::string& name, std::string text) const;
    /// Refuses a name that is taken. Relative paths are made absolute, here and in `checkEdit`.
    Result<CheckedSettings> checkNew(const std::string& name, const Path& path, std::vector<SettingEdit> edits,
                                     const std::vector<std::string>& command = {}) const;
    Result<CheckedSettings> checkEdit(const std::string& name, std::vector<SettingEdit> edits) const;

    /// Writes a new folder's file, durably; `Exists` if another process was quicker.
    Result<> create(const CheckedSettings& checked) const;
    /// Checks and durably saves an edit, through a link if the file is one. Edits from several processes take turns.
    Result<Settings> edit(const std::string& name, std::vector<SettingEdit> edits) const;
    /// Refuses while another folder forwards to it.
    Result<> remove(const std::string& name) const;

    /// Only the keys that say where a folder is and where its results go, so it works despite a slip in any other.
    Result<Settings> outline(const std::string& name) const;

private:
    /// The other folders whose files can be read.
    Result<std::vector<Settings>> others(std::string_view name) const;

    FileSystem& fs_;
    Places places_;
    std::shared_ptr<MountWatch> mounts_ = std::make_shared<MountWatch>();
};

} // namespace intray
