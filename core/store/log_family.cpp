#include "store/log_family.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>

namespace intray {
namespace {

std::string_view prefixOf(LogKind kind) {
    return kind == LogKind::Journal ? "journal-" : "content-";
}

} // namespace

Path LogFamily::pathOf(std::uint64_t number) const {
    return join(directory, fmt::format("{}{:06}.{}", prefixOf(kind), number, spare ? "spare" : "log"));
}

Result<std::vector<std::uint64_t>> LogFamily::numbers() const {
    std::vector<std::uint64_t> found;
    INTRAY_TRY(fs.list(directory, [&](std::string_view name, FileKind is) {
        std::uint64_t number = 0;
        if (name.starts_with(prefixOf(kind)))
            std::from_chars(name.data() + prefixOf(kind).size(), name.data() + name.size(), number);
        const bool named = nameOf(pathOf(number)) == name || (readsSpares() && nameOf(spares().pathOf(number)) == name);
        if (number > 0 && named && (is == FileKind::File || !salvaging))
            found.push_back(number);
        return true;
    }));
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::uint64_t LogFamily::bytes() const {
    std::uint64_t total = 0;
    if (const auto found = numbers())
        for (const std::uint64_t number : *found)
            if (const auto stat = fs.stat(pathOf(number)))
                total += stat->size;
    return total;
}

} // namespace intray
