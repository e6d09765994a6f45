#pragma once

#include "base/linux/descriptor.h"

#include <QJsonObject>
#include <optional>

namespace intray::converter {

/// JSON objects to and from another process, one on each line.
class Channel {
public:
    Channel() = default;
    Channel(Descriptor in, Descriptor out) : in_(std::move(in)), out_(std::move(out)) {}

    /// Waits for the next. Unset once the other side has gone.
    std::optional<QJsonObject> receive();
    void send(const QJsonObject& object) const;
    int descriptor() const { return in_.get(); }

private:
    Descriptor in_, out_;
    QByteArray received_;
};

/// To the process that gives this one its work.
Channel& upstream();

/// Tells how much of the job is done, from 0 to 1. It may be called often, from one thread at a time.
void reportProgress(double fraction);
/// The same, as the page that is being worked on, counted from 1.
void reportPage(int page, int pages);

} // namespace intray::converter
