#include "store/store_directory.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/hash.h"
#include "store/journal.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace intray {
namespace {

constexpr std::string_view identityName = "identity";

std::string identityText(std::uint32_t format, const std::string& id) {
    const std::string text = fmt::format("Intray store\nformat {}\nid {}\n", format, id);
    return fmt::format("{}check {:016x}\n", text, checksum(text));
}

} // namespace

Result<> createStore(FileSystem& fs, const Path& directory, const std::string& id) {
    if (const auto found = identifyStore(fs, directory); !found.is(ErrorKind::NotFound))
        return found ? errorOf(Cause::StoreExists, directory) : found.error();
    INTRAY_TRY(makeDirectories(fs, directory, 0700));
    (void)fs.setMode(directory, 0700); // A USB stick may keep no permissions.
    return writeIdentity(fs, directory, id);
}

bool hasBlankJournal(FileSystem& fs, const Path& directory) {
    const auto blank = Journal({fs, directory, LogKind::Journal, {}}, false).isBlank();
    return blank && *blank;
}

Result<> setStoreAside(FileSystem& fs, const Path& directory, const std::vector<std::string_view>& spared) {
    constexpr std::string_view keptPrefix = "replaced";
    INTRAY_LET(auto old, listNames(fs, directory));
    std::erase_if(old, [&](const Path& name) {
        return std::ranges::count(spared, name) > 0 || name.starts_with(keptPrefix) || name == "lost+found";
    });
    if (old.empty())
        return {};
    const Path kept = join(directory, fmt::format("{}-{}", keptPrefix, randomName()));
    INTRAY_TRY(fs.makeDirectory(kept, 0700));
    for (const Path& name : old)
        INTRAY_TRY(fs.rename(join(directory, name), join(kept, name)));
    return fs.sync(kept);
}

Result<std::uint32_t> formatOfStore(FileSystem& fs, const Path& directory, const std::string& id) {
    const Path path = join(directory, identityName);
    INTRAY_LET(const std::string text, readFile(fs, path, 4 * KiB));
    for (std::uint32_t format = 1; format <= formatVersion; ++format)
        if (text == identityText(format, id))
            return format;
    return errorOf(Cause::FileDamaged, path);
}

Result<> writeIdentity(FileSystem& fs, const Path& directory, const std::string& id) {
    return replaceFile(fs, join(directory, identityName), identityText(formatVersion, id));
}

Result<std::string> identifyStore(FileSystem& fs, const Path& directory) {
    const Path path = join(directory, identityName);
    const auto text = readFile(fs, path, 4 * KiB);
    if (text) {
        static const QRegularExpression shape(R"(\AIntray store\nformat (\d{1,9})\n(?:id ([\w-]{1,40})\n)?)");
        const auto match = shape.match(QString::fromStdString(*text));
        const std::uint32_t format = match.captured(1).toUInt();
        if (format > formatVersion)
            return errorOf(Cause::StoreTooNew, directory, format, formatVersion);
        if (std::string id = match.captured(2).toStdString(); *text == identityText(format, id))
            return id;
    } else if (!text.is(ErrorKind::NotFound) && !text.is(ErrorKind::Invalid)) {
        return text.error();
    }
    // Every log names its store too, so that one small file is not all that stands between a user and a restore.
    const auto journal = RecordLog::open({fs, directory, LogKind::Journal, {}}, 1, Open::Read);
    if (journal && !(*journal)->storeId().empty())
        return (*journal)->storeId();
    if (journal.is(ErrorKind::Invalid))
        return journal.error();
    if (journal)
        return errorOf(Cause::FileDamaged, path);
    return errorOf(Cause::NoStoreOrBackup, directory);
}

} // namespace intray
