#pragma once

#include "base/clock.h"
#include "base/linux/descriptor.h"

#include <optional>
#include <stop_token>

namespace intray {

/// A descriptor that any thread, or a signal handler, can make readable.
class Wakeup {
public:
    Wakeup();

    /// False if there was no descriptor to spare.
    explicit operator bool() const { return static_cast<bool>(descriptor_); }
    int get() const { return descriptor_.get(); }
    void raise() const;
    /// Whether it was raised.
    bool clear() const;

private:
    Descriptor descriptor_;
};

/// Waits for `poll` events on a descriptor. False if it was stopped, or the time ran out, before any came.
bool awaitEvents(int descriptor, short events, const std::stop_token& stop, std::optional<Millis> timeout = {});

} // namespace intray
