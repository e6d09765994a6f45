#include "settings/catalog.h"

#include "base/files.h"
#include "base/resources.h"
#include "base/text.h"
#include "settings/arrangement.h"
#include "settings/location.h"
#include "settings/values.h"

#include <thread>

namespace intray {
namespace {

constexpr std::string_view extension = ".toml";
constexpr std::uint32_t privateDirectory = 0700;

/// Waits for other writers of settings, and keeps them waiting until the file is closed.
Result<std::unique_ptr<File>> takeTurn(FileSystem& fs, const Places& places) {
    using namespace std::chrono_literals;
    INTRAY_TRY(makeDirectories(fs, places.state, privateDirectory));
    INTRAY_LET(auto file, fs.open(join(places.state, "settings.lock"), Open::CreateOrOpen, 0600));
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    auto locked = file->lock();
    for (; locked.is(ErrorKind::Busy) && std::chrono::steady_clock::now() < deadline; locked = file->lock())
        std::this_thread::sleep_for(5ms);
    INTRAY_TRY(locked);
    return file;
}

/// A folder that stays where it is answers only for its own intrusions, so that another's file cannot stop it.
enum class Blame : bool { Own, Any };

Result<> arrange(FileSystem& fs, const Catalog& catalog, Settings& settings, const std::vector<Settings>& others,
                 Blame blame) {
    const Footprint own(fs, catalog.mounts(), settings, catalog.fileOf(settings.name));
    INTRAY_TRY(checkFootprint(own));
    for (const Settings& other : others) {
        const Footprint footprint(fs, catalog.mounts(), other, catalog.fileOf(other.name));
        INTRAY_TRY(checkIntrusion(own, footprint));
        if (blame == Blame::Any)
            INTRAY_TRY(checkIntrusion(footprint, own));
    }
    INTRAY_LET(settings.forwardTree, forwardTree(settings, others));
    return {};
}

} // namespace

Result<> checkFolderName(std::string_view name) {
    constexpr std::size_t longest = 200;
    const QString text = displayText(name);
    if (name.empty() || name.size() > longest)
        return errorOf(Cause::FolderNameLength, longest);
    if (text.trimmed().toStdString() != name || text.contains(u'/') || name[0] == '.' || name[0] == '-')
        return errorOf(Cause::FolderNameNotPlain, name);
    return {};
}

Path Catalog::fileOf(std::string_view name) const {
    return join(places_.config, name).append(extension);
}

Result<std::vector<std::string>> Catalog::names() const {
    std::vector<std::string> found;
    const auto listed = fs_.list(places_.config, [&](std::string_view file, FileKind kind) {
        if (file.ends_with(extension) && kind != FileKind::Directory && checkFolderName(splitName(file).stem))
            found.emplace_back(splitName(file).stem);
        return true;
    });
    if (!listed && !listed.is(ErrorKind::NotFound))
        return listed.error();
    std::ranges::sort(found);
    return found;
}

bool Catalog::has(std::string_view name) const {
    return checkFolderName(name) && fs_.stat(fileOf(name));
}

Result<std::string> Catalog::text(const std::string& name) const {
    INTRAY_TRY(checkFolderName(name));
    if (fs_.stat(fileOf(name)).is(ErrorKind::NotFound))
        return errorOf(Cause::NoSuchFolder, name);
    INTRAY_LET(const Path file, fs_.resolve(fileOf(name)));
    return readFile(fs_, file, maxSettingsBytes);
}

Result<Settings> Catalog::load(const std::string& name) const {
    INTRAY_LET(const std::string bytes, text(name));
    INTRAY_LET(Settings settings, parseSettings(bytes, name, places_, fileOf(name)));
    INTRAY_LET(const auto rest, others(name));
    if (const auto arranged = arrange(fs_, *this, settings, rest, Blame::Own); !arranged)
        return located(arranged.error(), fileOf(name));
    return settings;
}

Result<CheckedSettings> Catalog::check(const std::string& name, std::string text) const {
    INTRAY_TRY(checkFolderName(name));
    INTRAY_LET(Settings settings, parseSettings(text, name, places_, has(name) ? fileOf(name) : Path()));
    const auto before = outline(name);
    const bool stays = before && before->path == settings.path && before->backup.to == settings.backup.to &&
                       before->store.directory == settings.store.directory;
    INTRAY_LET(const auto rest, others(name));
    INTRAY_TRY(arrange(fs_, *this, settings, rest, stays ? Blame::Own : Blame::Any));
    return CheckedSettings{std::move(text), std::move(settings)};
}

Result<CheckedSettings> Catalog::checkNew(const std::string& name, const Path& path, std::vector<SettingEdit> edits,
                                          const std::vector<std::string>& command) const {
    if (has(name))
        return errorOf(Cause::FolderNameTaken, name);
    // As a value, "none" would mean no directory.
    edits.insert(edits.begin(), {"path", path == "none" ? join(".", path) : path});
    if (!command.empty())
        edits.push_back({"command", listText(command)});
    INTRAY_LET(edits, withAbsolutePaths(fs_, std::move(edits)));
    INTRAY_LET(std::string fresh, newSettings(*edits.front().value, edits, {}, recipes()));
    return check(name, std::move(fresh));
}

Result<CheckedSettings> Catalog::checkEdit(const std::string& name, std::vector<SettingEdit> edits) const {
    INTRAY_LET(const std::string before, text(name));
    INTRAY_LET(edits, withAbsolutePaths(fs_, std::move(edits)));
    INTRAY_LET(std::string after, editSettings(before, edits, fileOf(name), recipes()));
    return check(name, std::move(after));
}

Result<> Catalog::create(const CheckedSettings& checked) const {
    INTRAY_LET(const auto turn, takeTurn(fs_, places_));
    if (has(checked.settings.name))
        return errorOf(Cause::FolderNameTaken, checked.settings.name).as(ErrorKind::Exists);
    INTRAY_TRY(makeDirectories(fs_, places_.config, privateDirectory));
    return replaceFile(fs_, fileOf(checked.settings.name), checked.text);
}

Result<Settings> Catalog::edit(const std::string& name, std::vector<SettingEdit> edits) const {
    INTRAY_LET(const auto turn, takeTurn(fs_, places_));
    INTRAY_LET(const CheckedSettings edited, checkEdit(name, std::move(edits)));
    INTRAY_LET(const Path file, fs_.resolve(fileOf(name)));
    INTRAY_LET(const Stat before, fs_.stat(file));
    INTRAY_TRY(replaceFile(fs_, file, edited.text, before.mode));
    return edited.settings;
}

Result<> Catalog::remove(const std::string& name) const {
    INTRAY_LET(const auto turn, takeTurn(fs_, places_));
    if (!has(name))
        INTRAY_TRY(text(name));
    INTRAY_LET(const auto rest, others(name));
    for (const Settings& other : rest)
        if (other.forwardTo == name)
            return errorOf(Cause::FolderTakesResults, other.name, name);
    INTRAY_TRY(fs_.removeFile(fileOf(name)));
    return fs_.sync(places_.config);
}

Result<Settings> Catalog::outline(const std::string& name) const {
    INTRAY_LET(const std::string bytes, text(name));
    INTRAY_LET(auto written, writtenSettings(bytes));
    std::erase_if(written, [](const SettingEdit& edit) {
        return edit.key != "path" && edit.key != "store.directory" && edit.key != "backup.to" &&
               edit.key != "forward_to";
    });
    INTRAY_LET(const std::string kept, editSettings({}, written));
    return parseSettings(kept, name, places_);
}

Result<std::vector<Settings>> Catalog::others(std::string_view name) const {
    INTRAY_LET(const auto all, names());
    std::vector<Settings> found;
    for (const std::string& other : all) {
        if (other == name)
            continue;
        if (auto settings = outline(other))
            found.push_back(*std::move(settings));
        else if (isShortage(settings.error()))
            return settings.error();
    }
    return found;
}

} // namespace intray
