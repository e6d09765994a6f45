#include "store/write_buffer.h"

namespace intray {

std::uint64_t WriteBuffer::add(std::uint64_t offset, std::initializer_list<std::string_view> pieces) {
    const std::lock_guard lock(gathered_.mutex);
    if (gathered_.bytes.empty())
        gathered_.offset = offset;
    for (const std::string_view piece : pieces)
        gathered_.bytes.append(piece);
    return gathered_.bytes.size();
}

WriteBuffer::Span WriteBuffer::waiting() const {
    const std::lock_guard lock(gathered_.mutex);
    return {gathered_.offset, gathered_.bytes.size()};
}

Result<> WriteBuffer::flush(std::uint64_t until, std::uint64_t least) {
    const std::lock_guard writing(outgoing_.mutex);
    if (!written_)
        return until > outgoing_.offset ? written_ : Result<>();
    {
        const std::lock_guard lock(gathered_.mutex);
        if (until <= gathered_.offset || gathered_.bytes.size() < least)
            return {};
        outgoing_.offset = gathered_.offset;
        outgoing_.bytes.swap(gathered_.bytes);
        gathered_.bytes.clear();
    }
    written_ = file_.write(outgoing_.offset, outgoing_.bytes);
    return written_;
}

} // namespace intray
