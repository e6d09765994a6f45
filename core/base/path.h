#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace intray {

/// A path or a file name, as the bytes that the file system holds. It becomes text only to be shown.
using Path = std::string;

inline constexpr std::size_t maxNameBytes = 255;

/// `parent/child`; just the other when one is empty.
Path join(std::string_view parent, std::string_view child);
/// All before the last slash: "" for a bare name, "/" for "/a".
std::string_view parentOf(std::string_view path);
/// All after the last slash.
std::string_view nameOf(std::string_view path);
/// Whether `path` is `ancestor` or lies below it. Everything lies within "".
bool isWithin(std::string_view path, std::string_view ancestor);
/// Whether a path stays below any directory it is joined to: not empty or absolute, no NUL, and no part that is
/// empty, "." or "..".
bool isPlainRelative(std::string_view path);

struct NameParts {
    std::string_view stem;
    std::string_view extension; ///< Without its dot.
};
/// Splits at the last dot, unless that begins or ends the name.
NameParts splitName(std::string_view name);
/// A name without all that tells its type: "a" for "a.pdf", "a.tar.gz" and "a.pdf.zst", but "my.notes" for
/// "my.notes.txt". Whatever is added to a name or cut from it belongs at the end of this part.
std::string_view baseOf(std::string_view name);

/// `stem + suffix`, with the stem shortened on a character boundary so that the name fits `limit`.
Path fitName(std::string_view stem, std::string_view suffix, std::size_t limit = maxNameBytes);
/// The name for the nth twin of a path's last part: "d/a.tar.gz" gives "d/a_1.tar.gz". Twin 0 is the path itself.
Path twinOf(std::string_view path, std::size_t n);

} // namespace intray
