#include "cli/verb.h"

#include "base/mount_watch.h"
#include "cli/complaint.h"

#include <charconv>

namespace intray::cli {

std::string Call::value(std::string_view name) const {
    const auto all = values(name);
    return all.empty() ? std::string() : all.back();
}

std::vector<std::string> Call::values(std::string_view name) const {
    const auto found = arguments.find(name);
    return found == arguments.end() ? std::vector<std::string>() : found->second;
}

Result<Path> Call::path(std::string_view name) const {
    if (!has(name))
        return Path();
    const Path given = value(name);
    if (given.empty())
        return complaint(ErrorKind::Invalid, "{} takes a path, not an empty word", name);
    INTRAY_LET(const Path start, given.starts_with('/') ? Path() : fs.resolve("."));
    INTRAY_TRY(MountWatch().check(join(start, given), Patience::Long, task.stop));
    return fs.resolve(given);
}

Result<std::uint64_t> Call::number(std::string_view name, std::uint64_t otherwise) const {
    return has(name) ? parseNumber(value(name), name) : otherwise;
}

Parameter folderParameter() {
    return {"NAME", Takes::One, "The watched folder"};
}

Result<std::uint64_t> parseNumber(std::string_view text, std::string_view what) {
    std::uint64_t number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem != std::errc() || end != text.data() + text.size())
        return complaint(ErrorKind::Invalid, "{} takes a whole number, not \"{}\"", what, text);
    return number;
}

Result<Tick> parseTick(std::string_view text) {
    const auto tick = parseNumber(text.substr(text.starts_with('T') || text.starts_with('t') ? 1 : 0), {});
    if (!tick || *tick == 0)
        return complaint(ErrorKind::Invalid, "\"{}\" is not a tick: they are called T1, T2 and so on", text);
    return tick;
}

} // namespace intray::cli
