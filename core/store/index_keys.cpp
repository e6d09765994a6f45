#include "store/index_keys.h"

#include "base/text.h"

#include <algorithm>
#include <bit>

namespace intray {

std::uint64_t numberAt(std::string_view key, std::size_t offset) {
    std::uint64_t value = 0;
    if (key.size() >= offset + sizeof value)
        for (const char byte : key.substr(offset, sizeof value))
            value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

std::uint64_t lastNumber(std::string_view key) {
    return numberAt(key, key.size() - std::min(key.size(), sizeof(std::uint64_t)));
}

std::string restingKey(Folder folder, std::string_view path) {
    return IndexKey(Space::Resting).byte(static_cast<std::uint8_t>(folder)).text(path).str();
}

std::string looseKey(Folder folder, std::string_view path) {
    return IndexKey(Space::Loose).byte(static_cast<std::uint8_t>(folder)).text(path).str();
}

std::string foldName(std::string_view name) {
    if (std::any_of(name.begin(), name.end(), [](char byte) { return (byte & 0x80) != 0; }))
        return toText(name).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
    return QByteArray(name.data(), static_cast<qsizetype>(name.size())).toLower().toStdString();
}

Tick forkOf(Tick first, Tick last) {
    return last & ~(std::bit_floor((first - 1) ^ last) - 1);
}

std::vector<std::string> fenceKeys() {
    std::vector<std::string> keys;
    for (const Space space :
         {Space::Failed, Space::Mark, Space::OpenLoss, Space::Queue, Space::SpanStart, Space::Loose})
        keys.push_back(IndexKey(space).str());
    for (Lane lane = 0; lane < laneCount; ++lane)
        keys.push_back(IndexKey(Space::Living).byte(lane).str());
    for (const Folder folder : restingFolders)
        keys.push_back(restingKey(folder, {}));
    return keys;
}

} // namespace intray
