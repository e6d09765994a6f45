#include "lsm/log_reader.h"

#include "lsm/bytes.h"
#include "lsm/crc32c.h"

#include <fmt/format.h>

namespace intray::lsm {
namespace {

constexpr std::uint64_t blockBytes = 32 * KiB;
constexpr std::size_t headerBytes = 7;
enum Fragment { Full = 1, First, Middle, Last };

std::size_t claimedSize(std::string_view fragment) {
    return headerBytes + littleEndian<std::uint16_t>(fragment.data() + 4);
}

bool isSound(std::string_view fragment) {
    const std::size_t size = claimedSize(fragment);
    return size <= fragment.size() && masked(crc32c(fragment.substr(0, size).substr(headerBytes - 1))) ==
                                          littleEndian<std::uint32_t>(fragment.data());
}

/// Where the first sound fragment after a damaged one begins, or else the size of the block. Each try is a checksum.
std::size_t nextSound(std::string_view block, int& triesLeft) {
    for (std::size_t at = headerBytes; at + headerBytes <= block.size() && triesLeft > 0; ++at) {
        const std::string_view rest = block.substr(at);
        const int type = rest[headerBytes - 1];
        if ((type == Full || type == First) && claimedSize(rest) <= rest.size() && --triesLeft >= 0 && isSound(rest))
            return at;
    }
    return block.size();
}

/// Whether a fragment that seems to run past the end of the file is whole, and so has a damaged length and is not torn.
bool endsEarly(std::string_view fragment) {
    std::uint32_t crc = 0;
    for (std::size_t at = headerBytes - 1; at < fragment.size(); ++at)
        if (masked(crc = crc32c(fragment.substr(at, 1), crc)) == littleEndian<std::uint32_t>(fragment.data()))
            return true;
    return false;
}

} // namespace

struct LogReader::Pass {
    const Visitor& visit;
    std::string record;
    bool joining = false;
    /// Fragments whose start was lost to damage that has been reported.
    bool skipping = false;
    std::optional<std::uint64_t> zerosAt;

    void lose() {
        joining = false;
        skipping = true;
    }
};

void LogReader::catchUp(const Visitor& visit) {
    Pass pass{visit};
    std::string block;
    for (std::uint64_t offset = end_;; offset += block.size()) {
        block.resize(blockBytes - offset % blockBytes);
        const auto count = file_->read(offset, block);
        if (!count)
            return report(offset, fmt::format("cannot be read ({})", count.error().english()));
        readBlock({block.data(), *count}, offset, pass);
        if (*count < block.size())
            return;
    }
}

void LogReader::readBlock(std::string_view block, std::uint64_t offset, Pass& pass) {
    for (int triesLeft = 256; block.size() >= headerBytes;) {
        if (block.find_first_not_of('\0') == std::string_view::npos) {
            pass.zerosAt = pass.zerosAt.value_or(offset);
            return;
        }
        if (pass.zerosAt) {
            report(*std::exchange(pass.zerosAt, std::nullopt), "is overwritten with zeros");
            pass.lose();
        }
        std::size_t size = claimedSize(block);
        if (isSound(block)) {
            take(block[headerBytes - 1], block.substr(headerBytes, size - headerBytes), offset, pass);
        } else if (size > block.size() && offset % blockBytes + size <= blockBytes && !endsEarly(block)) {
            return;
        } else {
            report(offset, "fails its checksum");
            pass.lose();
            size = nextSound(block, triesLeft);
        }
        block.remove_prefix(size);
        offset += size;
    }
}

void LogReader::take(int type, std::string_view fragment, std::uint64_t offset, Pass& pass) {
    const bool begins = type == Full || type == First;
    if (begins) {
        if (pass.joining && !pass.record.empty())
            report(offset, "cuts off the one before it");
        pass.record.clear();
        pass.skipping = false;
    } else if (!pass.joining || (type != Middle && type != Last)) {
        if (!pass.skipping)
            report(offset, "is out of place");
        return pass.lose();
    }
    if (pass.record.size() + fragment.size() > largestPiece) {
        report(offset, fmt::format("is larger than the limit of {} MiB", largestPiece / MiB));
        return pass.lose();
    }
    pass.record += fragment;
    pass.joining = type == First || type == Middle;
    if (pass.joining)
        return;
    end_ = offset + headerBytes + fragment.size();
    if (!pass.visit(pass.record))
        report(offset, "is malformed");
}

void LogReader::report(std::uint64_t offset, std::string_view what) {
    problems_.add(fmt::format("{}: block {}: the record at offset {} {}", name_, offset / blockBytes, offset, what));
}

} // namespace intray::lsm
