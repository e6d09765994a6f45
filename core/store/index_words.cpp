#include "store/index_words.h"

#include "base/codec.h"
#include "base/text.h"
#include "store/index_keys.h"

#include <QByteArray>
#include <QDateTime>
#include <charconv>
#include <fmt/format.h>

namespace intray {
namespace {

/// A key's parts follow its space, one letter each: n a number, t a tick, i an inverted tick, l a lane, f a folder,
/// b a byte, x the rest in hexadecimal, s the rest as it is, z a name that ends in NUL.
struct Shape {
    Space space;
    std::string_view word;
    std::string_view parts;
};

constexpr std::array shapes{
    Shape{Space::Blob, "content", "x"},  Shape{Space::Commit, "commit", "n"},
    Shape{Space::Deaths, "left", "ltt"}, Shape{Space::Entries, "entries", "ltn"},
    Shape{Space::Failed, "failed", "n"}, Shape{Space::Head, "head", ""},
    Shape{Space::Job, "job", "n"},       Shape{Space::Living, "living", "li"},
    Shape{Space::Mark, "mark", "tb"},    Shape{Space::Name, "name", "zn"},
    Shape{Space::OpenLoss, "loss", "t"}, Shape{Space::Resting, "path", "fs"},
    Shape{Space::Queue, "queue", "n"},   Shape{Space::SpanStart, "span-start", "lti"},
    Shape{Space::Tick, "tick", "t"},     Shape{Space::SpanEnd, "span-end", "lttt"},
    Shape{Space::Roots, "roots", ""},    Shape{Space::Damage, "damage", "n"},
    Shape{Space::Loose, "loose", "fs"},
};

std::string laneWord(std::size_t lane) {
    return fmt::format("{}{}", folderName(allFolders[lane / 2]), lane % 2 == 0 ? "" : "-inner");
}

/// Takes one part off the front of a key; nothing if it is not there.
std::optional<std::string> takeWord(char part, std::string_view& key) {
    const auto take = [&](std::size_t count) { return std::exchange(key, key.substr(count)).substr(0, count); };
    const auto first = static_cast<std::uint8_t>(key.front());
    if (part == 'x' || part == 's')
        return part == 'x' ? toHex(take(key.size())) : std::string(take(key.size()));
    if (part == 'z' && key.find('\0') != key.npos)
        return std::string(take(key.find('\0') + 1)).c_str();
    if (part == 'b' || (part == 'l' && first < laneCount) || (part == 'f' && first < allFolders.size())) {
        take(1);
        return part == 'b' ? std::to_string(first) : laneWord(part == 'l' ? first : 2 * first);
    }
    if (std::string_view("nti").find(part) == key.npos || key.size() < sizeof(std::uint64_t))
        return std::nullopt;
    const std::uint64_t number = numberAt(take(sizeof number), 0);
    return fmt::format("{}{}", part == 'n' ? "" : "T", part == 'i' ? ~number : number);
}

/// The bytes of one part; nothing if the word does not fit it.
std::optional<std::string> bytesOfWord(char part, std::string_view word) {
    if (part == 'x')
        return QByteArray::fromHex(QByteArray::fromStdString(std::string(word))).toStdString();
    if (part == 's' || part == 'z')
        return std::string(word).append(part == 'z' ? 1 : 0, '\0');
    for (Lane lane = 0; lane < laneCount; ++lane)
        if ((part == 'l' || part == 'f') && word == laneWord(lane))
            return std::string(1, static_cast<char>(part == 'l' ? lane : lane / 2));
    word.remove_prefix(word.starts_with('T') ? 1 : 0);
    std::uint64_t number = 0;
    if (const auto read = std::from_chars(word.begin(), word.end(), number); word.empty() || read.ptr != word.end())
        return std::nullopt;
    if (part == 'b')
        return std::string(1, static_cast<char>(number));
    return IndexKey(Space::Head).number(part == 'i' ? ~number : number).str().substr(1);
}

std::string words(const Entry& entry) {
    return fmt::format("{} ({})", entry.path, sizeText(entry.file.size));
}

std::string words(const std::vector<Entry>& entries) {
    std::string text;
    for (const Entry& entry : entries)
        text.append(text.empty() ? "" : ", ").append(words(entry));
    return text;
}

std::string words(const BlobPlace& place) {
    return fmt::format("content log {}, byte {}, {}", place.at.log, place.at.offset, sizeText(place.size));
}

std::string words(const CommitPlace& place) {
    return fmt::format("journal log {}, byte {}, at T{}", place.at.log, place.at.offset, place.end.tick);
}

std::string words(const IndexHead& head) {
    return fmt::format("up to commit {} and content log {}, byte {}", head.journal.end.sequence, head.content.log,
                       head.content.offset);
}

std::string words(const std::vector<Death>& deaths) {
    return fmt::format("{} left", deaths.size());
}

std::string words(std::uint64_t living) {
    return fmt::format("{} still there", living);
}

std::string words(const Job& job) {
    return fmt::format("{}: {}{}{}", job.name, phaseName(job.phase), job.error.empty() ? "" : ", ", job.error);
}

std::string words(const Mark& mark) {
    return std::array{"recovery", "loss", "restore", "backup"}[static_cast<std::size_t>(mark.kind)];
}

std::string words(const Roots& roots) {
    std::string text = fmt::format("tree {:o}", roots.tree.mode);
    for (const Folder folder : allFolders)
        text += fmt::format(", {} {:o}", folderName(folder), roots.folders[indexOf(folder)].mode);
    return text;
}

std::string words(const std::string& text) {
    return text;
}

std::string words(const Loss& loss) {
    return fmt::format("{} lost", loss.count);
}

std::string words(const TickSummary& tick) {
    std::string text = QDateTime::fromMSecsSinceEpoch(tick.time).toString(Qt::ISODateWithMs).toStdString();
    for (const Folder folder : allFolders)
        text += fmt::format(", {} {}", folderName(folder), tick.folders[indexOf(folder)].count);
    return text;
}

template <class T>
std::string decodedWords(std::string_view value) {
    const auto decoded = decode<T>(value);
    return decoded ? words(*decoded) : std::string();
}

} // namespace

std::string describeIndexKey(std::string_view key) {
    for (const Shape& shape : shapes) {
        if (!key.starts_with(static_cast<char>(shape.space)))
            continue;
        key.remove_prefix(1);
        std::string text(shape.word);
        for (const char part : shape.parts) {
            if (key.empty())
                break;
            const auto word = takeWord(part, key);
            if (!word)
                return {};
            text.append("/").append(*word);
        }
        return key.empty() ? text : std::string();
    }
    return {};
}

std::string indexKeyFromWords(std::string_view text) {
    for (const Shape& shape : shapes) {
        if (!isWithin(text, shape.word))
            continue;
        text.remove_prefix(shape.word.size());
        std::string key = IndexKey(shape.space).str();
        for (const char part : shape.parts) {
            if (text.empty())
                break;
            text.remove_prefix(1);
            const std::size_t end = part == 's' ? text.npos : part == 'z' ? text.rfind('/') : text.find('/');
            const auto bytes = bytesOfWord(part, text.substr(0, end));
            if (!bytes)
                return {};
            key += *bytes;
            text.remove_prefix(std::min(end, text.size()));
        }
        return text.empty() ? key : std::string();
    }
    return {};
}

std::string describeIndexValue(std::string_view key, std::string_view value) {
    if (describeIndexKey(key).empty())
        return {};
    if (value.empty())
        return "(the key says it all)";
    switch (static_cast<Space>(key.front())) {
    case Space::Blob:
        return decodedWords<BlobPlace>(value);
    case Space::Commit:
        return decodedWords<CommitPlace>(value);
    case Space::Deaths:
        return decodedWords<std::vector<Death>>(value);
    case Space::Entries:
        return decodedWords<std::vector<Entry>>(value);
    case Space::Head:
        return decodedWords<IndexHead>(value);
    case Space::Job:
        return decodedWords<Job>(value);
    case Space::Living:
        return decodedWords<std::uint64_t>(value);
    case Space::Mark:
        return decodedWords<Mark>(value);
    case Space::OpenLoss:
        return decodedWords<Loss>(value);
    case Space::Roots:
        return decodedWords<Roots>(value);
    case Space::Damage:
        return decodedWords<std::string>(value);
    case Space::Loose:
    case Space::Resting:
        return decodedWords<Entry>(value);
    case Space::Tick:
        return decodedWords<TickSummary>(value);
    default:
        return {};
    }
}

} // namespace intray
