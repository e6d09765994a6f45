#pragma once

#include "base/file_system.h"

namespace intray {

/// How the keys and values of a database are shown and typed: those of a store's index in words, and all else as
/// `lsm::spell` has it. What it gives is one line that is safe to show.
class KeyWords {
public:
    KeyWords() = default;
    static KeyWords of(FileSystem& fs, const Path& directory);

    /// Whether the database is the index of a store.
    bool own() const { return own_; }
    /// These read at most `most` bytes of what they spell out, and end in an ellipsis if there were more.
    std::string key(std::string_view key, std::size_t most = 200) const;
    std::string value(std::string_view key, std::string_view value, std::size_t most = 400) const;
    std::string typedKey(std::string_view text) const;

    bool operator==(const KeyWords&) const = default;

private:
    bool own_ = false;
};

} // namespace intray
