#include "base/path.h"

#include <algorithm>
#include <array>

namespace intray {
namespace {

std::string_view shortened(std::string_view text, std::size_t limit) {
    if (text.size() <= limit)
        return text;
    constexpr std::size_t longestContinuation = 3;
    std::size_t end = limit;
    while (end > 0 && limit - end < longestContinuation && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80)
        --end;
    return text.substr(0, end);
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

/// Whether an extension is one that programs add to a whole name when they pack, encrypt or sign the file.
bool isWrapper(std::string_view extension) {
    constexpr std::array wrappers{"gz",  "bz2", "bz3", "xz", "zst", "zstd", "lz",  "lz4", "lzma",
                                  "lzo", "br",  "sz",  "z",  "gpg", "pgp",  "age", "asc", "sig"};
    return std::ranges::count(wrappers, lowered(extension)) > 0;
}

/// True of "pdf" and "7z", but not of a number or a version such as "v2".
bool looksLikeExtension(std::string_view text) {
    constexpr std::size_t longest = 8;
    const std::string lower = lowered(text);
    return lower.size() <= longest &&
           std::ranges::all_of(lower, [](char c) { return isDigit(c) || (c >= 'a' && c <= 'z'); }) &&
           !std::ranges::all_of(lower.substr(lower.starts_with('v') ? 1 : 0), isDigit);
}

} // namespace

Path join(std::string_view parent, std::string_view child) {
    Path path;
    path.reserve(parent.size() + child.size() + 1);
    path += parent;
    if (!parent.empty() && !child.empty() && parent.back() != '/')
        path += '/';
    path += child;
    return path;
}

std::string_view parentOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string_view::npos ? std::string_view() : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string_view nameOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

bool isWithin(std::string_view path, std::string_view ancestor) {
    return path.starts_with(ancestor) && (ancestor.empty() || ancestor.back() == '/' ||
                                          path.size() == ancestor.size() || path[ancestor.size()] == '/');
}

bool isPlainRelative(std::string_view path) {
    if (path.find('\0') != std::string_view::npos)
        return false;
    for (;;) {
        const std::size_t slash = path.find('/');
        const std::string_view part = path.substr(0, slash);
        if (part.empty() || part == "." || part == "..")
            return false;
        if (slash == std::string_view::npos)
            return true;
        path.remove_prefix(slash + 1);
    }
}

NameParts splitName(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos || dot == 0 || dot + 1 == name.size())
        return {name, {}};
    return {name.substr(0, dot), name.substr(dot + 1)};
}

std::string_view baseOf(std::string_view name) {
    for (NameParts outer = splitName(name);;) {
        const NameParts inner = splitName(outer.stem);
        if (lowered(inner.extension) != "tar" && !(isWrapper(outer.extension) && looksLikeExtension(inner.extension)))
            return outer.stem;
        outer = inner;
    }
}

Path fitName(std::string_view stem, std::string_view suffix, std::size_t limit) {
    // A suffix that is itself most of a name gives way too, so that something of the stem is left.
    constexpr std::size_t leastStem = 16;
    suffix = shortened(suffix, limit - std::min(stem.size(), leastStem));
    return Path(shortened(stem, limit - suffix.size())).append(suffix);
}

Path twinOf(std::string_view path, std::size_t n) {
    if (n == 0)
        return Path(path);
    const std::string_view name = nameOf(path);
    const std::string_view stem = baseOf(name);
    std::string suffix(1, '_');
    suffix.append(std::to_string(n)).append(name.substr(stem.size()));
    return join(parentOf(path), fitName(stem, suffix));
}

} // namespace intray
