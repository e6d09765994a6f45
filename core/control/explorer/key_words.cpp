#include "control/explorer/key_words.h"

#include "base/text.h"
#include "lsm/spelling.h"
#include "store/index_words.h"
#include "store/store.h"
#include "store/store_directory.h"

namespace intray {
namespace {

std::string shown(std::string_view words, std::string_view bytes, std::size_t most) {
    const std::string_view whole = words.empty() ? bytes : words;
    const std::string_view part = whole.substr(0, most);
    return (words.empty() ? lsm::spell(part) : displayText(part).toStdString()) + (whole.size() > most ? "…" : "");
}

} // namespace

KeyWords KeyWords::of(FileSystem& fs, const Path& directory) {
    KeyWords words;
    words.own_ = static_cast<bool>(identifyStore(fs, Path(parentOf(directory))));
    return words;
}

std::string KeyWords::key(std::string_view key, std::size_t most) const {
    return shown(own_ ? describeIndexKey(key) : "", key, most);
}

std::string KeyWords::value(std::string_view key, std::string_view value, std::size_t most) const {
    return shown(own_ ? describeIndexValue(key, value) : "", value, most);
}

std::string KeyWords::typedKey(std::string_view text) const {
    const std::string known = own_ ? indexKeyFromWords(text) : "";
    return known.empty() ? lsm::unspell(text) : known;
}

} // namespace intray
