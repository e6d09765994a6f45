#include "backup/content_source.h"

namespace intray {

const Contents* ContentSource::second() const {
    std::call_once(asked_, [this] { second_ = findSecond_ ? findSecond_() : nullptr; });
    return second_ ? *second_ : nullptr;
}

bool ContentSource::secondHas(const FileState& file) const {
    return second() != nullptr && isIn(*second(), file);
}

Message ContentSource::whyOutOfReach() const {
    return second() != nullptr || second_ ? Message() : second_.error().message;
}

bool ContentSource::has(const Entry& entry) const {
    if (wasUnreadable(entry))
        return false;
    return isIn(first_, entry.file) || (tree_ != nullptr && tree_->has(entry)) || secondHas(entry.file);
}

Result<> ContentSource::write(FileSystem& fs, const Entry& entry, const Path& path, const std::stop_token& stop) const {
    const FileState& file = entry.file;
    auto written = writeContent(fs, first_, file, path, stop);
    if (written || written.is(ErrorKind::Cancelled) || written.is(ErrorKind::NoSpace))
        return written;
    const auto fromTree = [&](const ByteSink& sink) {
        const auto take = [&](const Hash&, std::uint64_t offset, std::string_view bytes) {
            return offset < file.size ? sink(offset, bytes) : Result<>();
        };
        return tree_->read(entry, take, stop);
    };
    if (tree_ != nullptr && tree_->has(entry))
        if (auto copied = writeFile(fs, file, path, fromTree); !copied.is(ErrorKind::NotFound))
            return copied;
    return secondHas(file) ? writeContent(fs, *second(), file, path, stop) : written;
}

} // namespace intray
