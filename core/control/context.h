#pragma once

#include "control/service.h"
#include "settings/catalog.h"

namespace intray {

struct Machine;

/// What all request handlers of one hub share. Safe on any thread.
struct Context {
    FileSystem& fs;
    const Clock& clock;
    Catalog catalog;
    /// The hub itself, for a request that is made of others.
    Service& service;
    Machine& machine;

    const Places& places() const { return catalog.places(); }
};

} // namespace intray
