#include "base/codec.h"
#include "base/errors.h"

namespace intray {

void Encoder::put(const std::string& bytes) {
    number(bytes.size());
    out_ += bytes;
}

std::uint64_t Decoder::number() {
    std::uint64_t value = 0;
    for (int shift = 0; sound_ && shift < 64 && !in_.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(in_.front());
        in_.remove_prefix(1);
        value |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    sound_ = false;
    return 0;
}

std::string_view Decoder::bytes(std::uint64_t count) {
    sound_ = sound_ && count <= in_.size();
    if (!sound_)
        return {};
    const std::string_view taken = in_.substr(0, count);
    in_.remove_prefix(count);
    return taken;
}

Error malformedRecord() {
    return errorOf(Cause::MalformedRecord);
}

} // namespace intray
