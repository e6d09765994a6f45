#include "settings/name_pattern.h"

#include "base/errors.h"
#include "base/hash.h"

#include <ctime>

namespace intray {
namespace {

constexpr std::string_view knownCodes = "FEYMDHmslJR%";
constexpr std::size_t maxPatternBytes = 1024;

Result<> checkCodes(std::string_view pattern) {
    if (pattern.size() > maxPatternBytes)
        return errorOf(Cause::PatternTooLong, maxPatternBytes);
    for (std::size_t at = pattern.find('%'); at != std::string_view::npos; at = pattern.find('%', at + 2))
        if (at + 1 == pattern.size() || knownCodes.find(pattern[at + 1]) == std::string_view::npos)
            return errorOf(Cause::PatternCodeUnknown, pattern, pattern.substr(at, 2));
    return {};
}

std::string_view withoutLastSlash(std::string_view pattern) {
    return pattern.size() > 1 && pattern.back() == '/' ? pattern.substr(0, pattern.size() - 1) : pattern;
}

std::string timeField(char code, Millis time) {
    const Millis fraction = (time % oneSecond + oneSecond) % oneSecond;
    const std::time_t seconds = (time - fraction) / oneSecond;
    std::tm local{};
    ::localtime_r(&seconds, &local);
    switch (code) {
    case 'Y':
        return fmt::format("{:04}", local.tm_year + 1900);
    case 'M':
        return fmt::format("{:02}", local.tm_mon + 1);
    case 'D':
        return fmt::format("{:02}", local.tm_mday);
    case 'H':
        return fmt::format("{:02}", local.tm_hour);
    case 'm':
        return fmt::format("{:02}", local.tm_min);
    case 's':
        return fmt::format("{:02}", local.tm_sec);
    default:
        return fmt::format("{:03}", fraction);
    }
}

Path expandPart(std::string_view part, const PatternValues& values) {
    const NameParts source = splitName(values.name);
    Path name;
    std::size_t stemEnd = Path::npos;
    for (std::size_t at = 0; at < part.size(); ++at) {
        if (source.extension.empty() && part.substr(at).starts_with(".%E"))
            continue;
        if (part[at] != '%' || at + 1 == part.size()) {
            name += part[at];
            continue;
        }
        switch (const char code = part[++at]) {
        case 'F':
            stemEnd = name.append(source.stem).size();
            break;
        case 'E':
            name += source.extension;
            break;
        case 'J':
            name += std::to_string(values.job);
            break;
        case 'R':
            name += randomName();
            break;
        case '%':
            name += '%';
            break;
        default:
            name += timeField(code, values.time);
        }
    }
    if (name.empty() || name == "." || name == "..")
        return name.append(1, '_');
    if (name.size() <= maxNameBytes)
        return name;
    // The stem gives way, so that what the pattern adds after it is kept.
    const std::string_view whole = name;
    stemEnd = std::min(stemEnd, baseOf(whole).size());
    return fitName(whole.substr(0, stemEnd), whole.substr(stemEnd));
}

} // namespace

Result<> checkNamePattern(std::string_view pattern) {
    INTRAY_TRY(checkCodes(pattern));
    if (!isPlainRelative(pattern) || pattern.find('/') != std::string_view::npos)
        return errorOf(Cause::PatternHasSlash, pattern);
    return {};
}

Result<> checkSubfolderPattern(std::string_view pattern) {
    INTRAY_TRY(checkCodes(pattern));
    if (!pattern.empty() && !isPlainRelative(withoutLastSlash(pattern)))
        return errorOf(Cause::PatternLeadsOut, pattern);
    return {};
}

Path expandPattern(std::string_view pattern, const PatternValues& values) {
    Path path;
    while (!pattern.empty()) {
        const std::string_view part = pattern.substr(0, pattern.find('/'));
        path = join(path, expandPart(part, values));
        pattern.remove_prefix(std::min(part.size() + 1, pattern.size()));
    }
    return path;
}

} // namespace intray
