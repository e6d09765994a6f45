#include "process/printed.h"

#include "base/text.h"
#include "process/outcomes.h"

#include "base/errors.h"

namespace intray {

void Tail::add(std::string_view bytes) {
    // One byte more than is ever shown tells that something was dropped.
    constexpr std::size_t kept = capacity + 1;
    bytes_ += bytes.substr(bytes.size() - std::min(bytes.size(), kept));
    bytes_.erase(0, bytes_.size() - std::min(bytes_.size(), kept));
}

std::string Tail::text(std::size_t limit) const {
    if (bytes_.size() <= limit)
        return bytes_;
    const std::size_t start = bytes_.size() - limit;
    const std::size_t lineEnd = bytes_.find('\n', start - 1);
    return bytes_.substr(lineEnd < start + limit / 2 ? lineEnd + 1 : start);
}

std::string_view Tail::lastLine() const {
    constexpr std::size_t longest = 300;
    const std::string_view lines = std::string_view(bytes_).substr(0, bytes_.find_last_not_of(" \t\r\n") + 1);
    return lines.substr(lines.find_last_of("\r\n") + 1, longest);
}

void PrintedResult::add(std::string_view bytes) {
    if (lost_)
        return;
    // Mere chatter never reaches the disk.
    if (pending_.append(bytes).size() < 256 * KiB)
        return;
    if (const auto flushed = flush(); !flushed) {
        lost_ = flushed.error();
        file_.reset();
        (void)fs_.removeFile(path_);
    }
}

Result<> PrintedResult::saveAs(const Path& to) {
    if (lost_)
        return *lost_;
    INTRAY_TRY(flush());
    file_.reset();
    INTRAY_TRY(fs_.rename(path_, to));
    saved_ = true;
    return {};
}

Result<> PrintedResult::flush() {
    if (!file_) {
        constexpr std::uint64_t timesTheSource = 64;
        // The command may have removed its source.
        const auto found = fs_.stat(source_);
        const Stat source = found ? *found : Stat{.mode = 0600};
        INTRAY_LET(file_, fs_.open(path_, Open::Create, modeForResult(source)));
        INTRAY_LET(const Volume volume, fs_.volume(path_));
        limit_ = std::min(std::max(GiB, timesTheSource * source.size), std::max(volume.freeBytes / 4 * 3, MiB));
    }
    if (written_ + pending_.size() > limit_)
        return errorOf(Cause::PrintedTooMuch, sizeText(limit_));
    INTRAY_TRY(file_->write(written_, pending_));
    written_ += pending_.size();
    pending_.clear();
    return {};
}

} // namespace intray
