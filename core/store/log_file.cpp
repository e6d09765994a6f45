#include "store/log_file.h"

#include "base/errors.h"
#include "store/log_layout.h"

#include <algorithm>
#include <cerrno>

namespace intray {

using namespace layout;

LogFile::LogFile(const LogFamily& family, std::uint64_t number, std::unique_ptr<File> file)
    : file_(std::move(file)), buffer_(*file_), path_(family.pathOf(number)), kind_(family.kind),
      salvaging_(family.salvaging), salt_(checksum(bytesIn(number), static_cast<std::uint64_t>(family.kind))),
      ownerId_(family.storeId) {}

Result<std::size_t> LogFile::read(std::uint64_t offset, std::span<char> into) const {
    INTRAY_TRY(buffer_.flush(offset + into.size()));
    auto count = file_->read(offset, into);
    if (count || !salvaging_ || count.error().errorNumber != EIO)
        return count;
    // Pages that the disk cannot give are taken as zeros, which no checksum passes.
    constexpr std::uint64_t page = 4 * KiB;
    for (std::size_t done = 0, length = 0; done < into.size(); done += length) {
        length = std::min(page - (offset + done) % page, into.size() - done);
        if (const auto piece = into.subspan(done, length); !file_->read(offset + done, piece))
            std::ranges::fill(piece, '\0');
    }
    return std::min<std::uint64_t>(into.size(), size_ - std::min<std::uint64_t>(offset, size_));
}

Result<> LogFile::readHeader() {
    INTRAY_LET(const Stat stat, file_->stat());
    if (stat.kind != FileKind::File)
        return errorOf(Cause::NotAFile, path_);
    size_ = stat.size;
    std::array<char, firstOffset> bytes{};
    INTRAY_TRY(read(0, bytes));
    if (const auto header = from<FileHeader>(bytes.data()); header.check == checkOf(header)) {
        if (header.version > formatVersion)
            return errorOf(Cause::LogTooNew, path_, header.version, formatVersion);
        storeId_.assign(header.storeId.begin(), std::find(header.storeId.begin(), header.storeId.end(), '\0'));
    }
    const auto mark = from<SyncMark>(bytes.data() + sizeof(FileHeader));
    hasMark_ = mark.check == checksum(bytesIn(mark.offset), salt_) && mark.offset >= firstOffset;
    if (hasMark_)
        mark_ = mark.offset;
    return {};
}

Result<> LogFile::writeHeader() {
    FileHeader header{.version = formatVersion, .kind = static_cast<std::uint32_t>(kind_)};
    ownerId_.copy(header.storeId.data(), header.storeId.size());
    header.check = checkOf(header);
    storeId_ = ownerId_;
    return file_->write(0, std::string(bytesIn(header)).append(firstOffset - sizeof header, '\0'));
}

Result<> LogFile::writeMark(std::uint64_t offset) {
    INTRAY_TRY(file_->write(sizeof(FileHeader), bytesIn(SyncMark{offset, checksum(bytesIn(offset), salt_)})));
    mark_ = offset;
    hasMark_ = true;
    return {};
}

} // namespace intray
