#include "converters/common/channel.h"

#include <QJsonDocument>
#include <cerrno>
#include <cmath>

namespace intray::converter {

std::optional<QJsonObject> Channel::receive() {
    qsizetype end = received_.indexOf('\n');
    while (end < 0) {
        std::array<char, 64 * 1024> buffer;
        const ssize_t count = TEMP_FAILURE_RETRY(::read(in_.get(), buffer.data(), buffer.size()));
        if (count <= 0)
            return std::nullopt;
        received_.append(buffer.data(), count);
        end = received_.indexOf('\n', received_.size() - count);
    }
    const QJsonObject object = QJsonDocument::fromJson(received_.left(end)).object();
    received_.remove(0, end + 1);
    return object;
}

void Channel::send(const QJsonObject& object) const {
    const QByteArray line = QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
    for (QByteArrayView rest = line; !rest.empty();) {
        const ssize_t count = TEMP_FAILURE_RETRY(::write(out_.get(), rest.data(), rest.size()));
        if (count < 0)
            return; // The next `receive` tells that the other side has gone.
        rest = rest.sliced(count);
    }
}

Channel& upstream() {
    static Channel channel;
    return channel;
}

void reportProgress(double fraction) {
    static long lastPercent = -1;
    if (const long percent = std::lround(fraction * 100); std::exchange(lastPercent, percent) != percent)
        upstream().send({{"progress", fraction}});
}

void reportPage(int page, int pages) {
    upstream().send({{"progress", (page - 1.0) / pages}, {"page", page}, {"pages", pages}});
}

} // namespace intray::converter
