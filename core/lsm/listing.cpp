#include "lsm/listing.h"

#include "base/errors.h"
#include "base/files.h"

#include <charconv>

namespace intray::lsm {
namespace {

std::optional<std::uint64_t> numberIn(std::string_view name, std::string_view prefix, std::string_view suffix) {
    constexpr std::size_t fewestDigits = 6;
    if (name.size() < prefix.size() + fewestDigits + suffix.size() || !name.starts_with(prefix) ||
        !name.ends_with(suffix))
        return std::nullopt;
    std::uint64_t number = 0;
    const char* end = name.data() + name.size() - suffix.size();
    const auto [reached, failure] = std::from_chars(name.data() + prefix.size(), end, number);
    return failure == std::errc() && reached == end ? std::optional(number) : std::nullopt;
}

/// RocksDB and Pebble grew out of LevelDB and name their files alike, but each leaves files of its own.
std::string_view relativeThatWrote(FileSystem& fs, const Path& directory, const std::vector<Path>& names) {
    std::string_view relative;
    for (const Path& name : names) {
        if (name.starts_with("marker.manifest.") || name.starts_with("marker.format-version."))
            return "Pebble";
        if (numberIn(name, "OPTIONS-", "")) {
            const auto options = readFile(fs, join(directory, name), MiB);
            return options && options->find("pebble_version") != std::string::npos ? "Pebble" : "RocksDB";
        }
        if (name == "IDENTITY")
            relative = "RocksDB";
    }
    return relative;
}

} // namespace

std::optional<std::uint64_t> tableNumberOf(std::string_view path) {
    const auto number = numberIn(intray::nameOf(path), "", ".ldb");
    return number ? number : numberIn(intray::nameOf(path), "", ".sst");
}

Result<Listing> listDatabase(FileSystem& fs, const Path& directory) {
    INTRAY_LET(const std::vector<Path> names, listNames(fs, directory));
    Listing listing;
    for (const Path& name : names) {
        if (const auto table = tableNumberOf(name))
            listing.tables.emplace(*table, name);
        else if (const auto log = numberIn(name, "", ".log"))
            listing.logs.emplace(*log, name);
        else if (const auto manifest = numberIn(name, "MANIFEST-", ""))
            listing.manifests.emplace(*manifest, name);
    }
    if (listing.manifests.empty() && listing.logs.empty() && listing.tables.empty())
        return errorOf(Cause::NotADatabase, directory);
    if (const std::string_view relative = relativeThatWrote(fs, directory, names); !relative.empty())
        return errorOf(Cause::OtherDatabase, directory, relative);
    return listing;
}

} // namespace intray::lsm
