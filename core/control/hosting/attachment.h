#pragma once

#include "base/result.h"
#include "base/task.h"

namespace leveldb {
struct Options;
}

namespace intray {

struct FolderStatus;

/// Something that lives beside an open store, such as its backup. It is made before the store opens, when only its
/// host's `context`, `settings` and `running` may be used, and is destroyed after the store has closed.
class Attachment {
public:
    virtual ~Attachment() = default;

    /// See `StoreOptions::adaptIndex`.
    virtual void adaptIndex(leveldb::Options&) {}
    /// The store is open, and no runner has started yet.
    virtual void opened() {}
    /// After a commit or a change of the engine's status. On the engine's threads: be quick, and do not call back.
    virtual void changed() {}
    /// `OpenFolder::settings` has changed. On any thread.
    virtual void settingsChanged() {}
    /// The runner has gone, and the store closes next. Called only if `opened` was.
    virtual void closing() {}

    /// Adds its part to the folder's status. On any thread.
    virtual void describe(FolderStatus&) {}
    /// Does what it has left to do, before `run --until-idle` ends. An error fails that run. On any thread.
    virtual Result<> catchUp(const Task&) { return {}; }
};

} // namespace intray
