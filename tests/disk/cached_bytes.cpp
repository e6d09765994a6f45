#include "tests/disk/cached_bytes.h"

#include <algorithm>

namespace intray::test {

void CachedBytes::touch(std::uint64_t from, std::uint64_t to) {
    for (std::uint64_t number = from / sector; number * sector < to; ++number)
        dirty_.insert(number);
}

void CachedBytes::write(std::uint64_t offset, std::string_view bytes) {
    if (bytes.empty())
        return;
    cached_.resize(std::max(cached_.size(), offset + bytes.size()));
    cached_.replace(offset, bytes.size(), bytes);
    touch(offset, offset + bytes.size());
}

void CachedBytes::tear(std::uint64_t offset, std::string_view bytes) {
    std::uint64_t end = offset + bytes.size() / 2;
    if (end < cached_.size())
        end = std::max(offset, end / sector * sector);
    write(offset, bytes.substr(0, end - offset));
}

void CachedBytes::resize(std::uint64_t size) {
    if (size < durable_.size())
        touch(size, durable_.size());
    cached_.resize(size);
}

void CachedBytes::writeBack(std::uint64_t size) {
    durable_.resize(size);
    const std::uint64_t end = std::min(size, cached_.size());
    for (const std::uint64_t number : dirty_)
        if (const std::uint64_t offset = number * sector; offset < end)
            cached_.copy(&durable_[offset], std::min(sector, end - offset), offset);
    dirty_.clear();
}

void CachedBytes::flip(std::uint64_t offset) {
    cached_.at(offset) ^= 1;
    if (offset < durable_.size())
        durable_[offset] = cached_[offset];
}

void CachedBytes::sync() {
    writeBack(cached_.size());
}

void CachedBytes::failUnheard() {
    unheard_ |= !dirty_.empty();
    failSync();
}

void CachedBytes::cutPower(Tail tail, std::mt19937& random) {
    if (tail == Tail::Everything)
        sync();
    if (tail == Tail::Some) {
        if (random() % 2 == 0)
            std::erase_if(dirty_, [&](std::uint64_t) { return random() % 2 == 0; });
        const bool torn = cached_.size() > durable_.size() && random() % 2 == 0;
        const std::uint64_t either = random() % 4 == 0 ? durable_.size() : cached_.size();
        writeBack(torn ? durable_.size() + random() % (cached_.size() - durable_.size()) : either);
    }
    dirty_.clear();
    unheard_ = false;
    cached_ = durable_;
}

} // namespace intray::test
