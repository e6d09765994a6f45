#include "converters/image/directory.h"

#include <QtEndian>
#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <set>

namespace intray::converter::image {
namespace {

/// By type. Zero stands for one that is unknown.
constexpr std::array<int, 19> valueSizes{0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8};
constexpr quint16 signedRational = 10, lastPlainType = 12;

QByteArray swapped(const Field& field) {
    const int word = field.type == Field::Rational || field.type == signedRational ? 4 : valueSizes.at(field.type);
    QByteArray value = field.value;
    for (qsizetype at = 0; word > 1 && at < value.size(); at += word)
        std::reverse(value.begin() + at, value.begin() + at + word);
    return value;
}

std::vector<quint64> wholeNumbers(const Field& field) {
    const int size = valueSizes.at(field.type);
    std::vector<quint64> numbers(field.value.size() / size);
    for (std::size_t i = 0; i < numbers.size(); ++i)
        for (int byte = size - 1; byte >= 0; --byte)
            numbers[i] = numbers[i] << 8 | static_cast<uchar>(field.value[qsizetype(i) * size + byte]);
    return numbers;
}

class Parser {
public:
    explicit Parser(QByteArrayView file) : file_(file), isBigEndian_(file.startsWith("MM")) {
        word_ = numberAt(2, 2) == '+' ? 8 : 4;
    }

    TiffFile parse(std::size_t mostPages) {
        TiffFile tiff{.pages = {}, .isBigEndian = isBigEndian_};
        std::set<quint64> seen;
        quint64 next = numberAt(word_, word_);
        while (next != 0 && tiff.pages.size() < mostPages && seen.insert(next).second) {
            tiff.isWhole &= holds(next, countSize() + countAt(next) * entrySize());
            tiff.pages.push_back(directoryAt(next, 0));
            tiff.isWhole &= findBlocks(tiff.pages.back());
            next = numberAt(next + countSize() + countAt(next) * entrySize(), word_);
        }
        return tiff;
    }

private:
    int countSize() const { return word_ == 8 ? 8 : 2; }
    int entrySize() const { return 4 + 2 * word_; }
    quint64 countAt(quint64 at) const { return numberAt(at, countSize()) & 0xffff; }
    bool holds(quint64 at, quint64 size) const { return at <= quint64(file_.size()) && size <= file_.size() - at; }

    quint64 numberAt(quint64 at, int size) const {
        quint64 number = 0;
        for (int i = 0; i < size && holds(at, size); ++i)
            number = number << 8 | static_cast<uchar>(file_[qsizetype(at) + (isBigEndian_ ? i : size - 1 - i)]);
        return number;
    }

    Directory directoryAt(quint64 start, int depth) const {
        Directory directory;
        for (quint64 i = 0; i < countAt(start); ++i) {
            const quint64 entry = start + countSize() + i * entrySize();
            const auto tag = static_cast<quint16>(numberAt(entry, 2));
            const auto type = static_cast<quint16>(numberAt(entry + 2, 2));
            const quint64 size = type < valueSizes.size() ? numberAt(entry + 4, word_) * valueSizes[type] : 0;
            const quint64 at = size > quint64(word_) ? numberAt(entry + 4 + word_, word_) : entry + 4 + word_;
            if (size == 0 || !holds(at, size))
                continue;
            Field field{type, QByteArray::fromRawData(file_.data() + at, qsizetype(size)), qint64(at)};
            if (isBigEndian_)
                field.value = swapped(field);
            if (tag != ExifDirectory && tag != GpsDirectory && tag != InteropDirectory)
                directory.fields[tag] = field;
            else if (const quint64 child = wholeNumbers(field).front();
                     child != 0 && depth < 2 && !directory.children.contains(tag))
                directory.children[tag] = directoryAt(child, depth + 1);
        }
        return directory;
    }

    bool findBlocks(Directory& page) const {
        const bool tiled = page.fields.contains(TileOffsets);
        const auto offsets = page.fields.find(tiled ? TileOffsets : StripOffsets);
        const auto counts = page.fields.find(tiled ? TileByteCounts : StripByteCounts);
        if (offsets == page.fields.end() || counts == page.fields.end())
            return true;
        const auto starts = wholeNumbers(offsets->second), sizes = wholeNumbers(counts->second);
        for (std::size_t i = 0; i < std::min(starts.size(), sizes.size()); ++i) {
            if (!holds(starts[i], sizes[i]))
                return false;
            page.blocks.push_back(file_.sliced(qsizetype(starts[i]), qsizetype(sizes[i])));
        }
        return true;
    }

    QByteArrayView file_;
    bool isBigEndian_;
    int word_ = 4; ///< The size of an offset, which is 8 in BigTIFF.
};

} // namespace

Field Field::whole(Type type, quint32 number) {
    assert(type == Short || type == Long);
    const quint32_le little(number);
    return {type, QByteArray(reinterpret_cast<const char*>(&little), valueSizes[type])};
}

Field Field::rational(double number) {
    constexpr quint32 parts = 1000;
    return {Rational, whole(Long, static_cast<quint32>(std::llround(number * parts))).value + whole(Long, parts).value};
}

double Directory::number(Tag tag, double otherwise) const {
    const auto found = fields.find(tag);
    if (found == fields.end())
        return otherwise;
    const quint64 first = wholeNumbers(found->second).front();
    if (found->second.type != Field::Rational)
        return static_cast<double>(first);
    const auto divisor = static_cast<double>(first >> 32);
    return divisor == 0 ? otherwise : static_cast<quint32>(first) / divisor;
}

QByteArray Directory::bytes(Tag tag) const {
    return fields.contains(tag) ? fields.at(tag).value : QByteArray();
}

TiffFile parseTiff(QByteArrayView file, std::size_t mostPages) {
    return file.startsWith("II") || file.startsWith("MM") ? Parser(file).parse(mostPages) : TiffFile();
}

TiffWriter::TiffWriter(QIODevice& device, bool isBigEndian) : device_(device), isBigEndian_(isBigEndian) {
    put(0, (isBigEndian ? "MM" : "II") + ordered(Field::whole(Field::Short, '*')));
}

void TiffWriter::pinMakerNote(const Field& note) {
    if (note.foundAt < end_)
        return;
    noteStart_ = note.foundAt;
    noteEnd_ = note.foundAt + note.value.size();
}

void TiffWriter::add(Directory page) {
    if (!page.blocks.empty()) {
        const bool tiled = page.fields.contains(TileOffsets);
        Field& offsets = page.fields[tiled ? TileOffsets : StripOffsets] = {Field::Long, {}};
        Field& counts = page.fields[tiled ? TileByteCounts : StripByteCounts] = {Field::Long, {}};
        for (const QByteArrayView block : page.blocks) {
            const quint32 at = allocate(block.size());
            put(at, block);
            offsets.value += Field::whole(Field::Long, at).value;
            counts.value += Field::whole(Field::Long, block.size()).value;
        }
    }
    const Table table = writeTable(page);
    put(std::exchange(link_, table.link), ordered(Field::whole(Field::Long, table.start)));
}

TiffWriter::Table TiffWriter::writeTable(const Directory& directory) {
    std::map<quint16, Field> fields = directory.fields;
    // The others are offsets into the file that was read, or exist only in
    // BigTIFF.
    std::erase_if(fields, [](const auto& entry) { return entry.second.type > lastPlainType; });
    const auto count = static_cast<quint32>(fields.size() + directory.children.size());
    const quint32 start = allocate(2 + 12 * count + 4);
    for (const auto& [tag, child] : directory.children)
        fields[tag] = Field::whole(Field::Long, writeTable(child).start);

    QByteArray table = ordered(Field::whole(Field::Short, count));
    for (const auto& [tag, field] : fields) {
        QByteArray value = ordered(field);
        table += ordered(Field::whole(Field::Short, tag)) + ordered(Field::whole(Field::Short, field.type)) +
                 ordered(Field::whole(Field::Long, value.size() / valueSizes.at(field.type)));
        if (value.size() > 4) {
            const quint32 at = tag == MakerNote && field.foundAt == noteStart_ ? noteStart_ : allocate(value.size());
            put(at, value);
            value = ordered(Field::whole(Field::Long, at));
        }
        table += value.leftJustified(4, '\0');
    }
    put(start, table + QByteArray(4, '\0'));
    return {start, start + 2 + 12 * count};
}

quint32 TiffWriter::allocate(qsizetype size) {
    if (end_ < noteEnd_ && end_ + size >= noteStart_)
        end_ = noteEnd_;
    const qint64 start = end_ + end_ % 2;
    end_ = start + size;
    if (end_ > std::numeric_limits<quint32>::max())
        throw std::bad_alloc();
    return static_cast<quint32>(start);
}

void TiffWriter::put(qint64 offset, QByteArrayView bytes) {
    if (!device_.seek(offset) || device_.write(bytes.data(), bytes.size()) != bytes.size())
        throw std::runtime_error(device_.errorString().toStdString());
}

QByteArray TiffWriter::ordered(const Field& field) const {
    return isBigEndian_ ? swapped(field) : field.value;
}

} // namespace intray::converter::image
