#pragma once

#include "base/result.h"

#include <vector>

namespace intray {

/// One `key = value` of a TOML text. The offsets are bytes of `Document::text`.
struct Field {
    enum class Shape : std::uint8_t { Text, Scalar, List, Other };

    std::string key; ///< With the names of its tables: "store.sync".
    Shape shape = Shape::Other;
    std::string text; ///< A string's bytes, or else the value as it is written.
    std::vector<std::string> items;
    std::size_t line = 0;
    std::size_t begin = 0; ///< Of the value.
    std::size_t end = 0;
};

/// A `[name]` header, or a table in braces.
struct Section {
    std::string name;
    bool inBraces = false;
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// A TOML text and where its values lie, so that one can be changed and the rest left alone.
struct Document {
    std::string text;    ///< UTF-8 with no byte order mark. It ends in a line end unless it is empty.
    bool marked = false; ///< The bytes began with a byte order mark.
    std::string_view lineEnd = "\n";
    std::vector<Field> fields; ///< In the order of the text.
    std::vector<Section> sections;

    const Field* find(std::string_view key) const;
};

/// Whether a table in a table is one field, or each key in it is.
enum class Nesting : bool { OneTable, Any };

/// Reads UTF-8, or UTF-16 with a byte order mark. TOML has no way to write bytes that are not UTF-8, so any string may
/// be given as `{ bytes = "caf%E9" }`.
Result<Document> readDocument(std::string_view bytes, std::string_view file, Nesting nesting = Nesting::OneTable);

/// Any bytes as a TOML value that `readDocument` gives back.
std::string stringToml(std::string_view bytes);

} // namespace intray
