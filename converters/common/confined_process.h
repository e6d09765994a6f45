#pragma once

#include "converters/common/channel.h"
#include "converters/common/confine.h"
#include "converters/common/refusal.h"

namespace intray::converter {

/// A confined fork of this process, which answers requests one at a time, and is killed with this object. It has what
/// was loaded before it was made. The process that makes it must have one thread.
class ConfinedProcess {
public:
    /// Runs in the fork, and may report progress or throw.
    using Handler = std::function<QJsonObject(const QJsonObject& request)>;

    ConfinedProcess(const Access& access, const Handler& handler);
    ConfinedProcess(const ConfinedProcess&) = delete;
    ~ConfinedProcess();

    void send(const QJsonObject& request) const { channel_.send(request); }
    /// Waits for the handler's answer, and passes its progress on. Throws its `Refusal`, or one for a crash.
    QJsonObject answer();
    QJsonObject ask(const QJsonObject& request);

    /// Can be read once the fork has something to say, for those who wait for several with `poll`.
    int descriptor() const { return channel_.descriptor(); }
    bool hasCrashed() const { return crashed_; }

private:
    pid_t pid_ = 0;
    Channel channel_;
    bool crashed_ = false;
};

} // namespace intray::converter
