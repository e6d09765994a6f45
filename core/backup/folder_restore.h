#pragma once

#include "backup/backup_reader.h"
#include "backup/restore.h"
#include "settings/settings.h"

namespace intray {

/// What a restore needs of the engine that works its tree. See `EngineThread` for what each call does.
class RestoreEngine {
public:
    virtual ~RestoreEngine() = default;
    virtual Result<Tick> record(const std::stop_token& stop) = 0;
    virtual Result<Tick> restoring(const std::function<Result<>()>& change) = 0;
    virtual Result<> closeLoss(Tick loss) = 0;
};

/// What a restore from a backup alone has found wrong with it.
std::vector<std::string> damageMet(const BackupReader& backup, const RestoreReport& report);

/// The whole course of each kind of restore. Each plans, and with `run` carries the plan out.
struct FolderRestore {
    /// Starts an engine that processes nothing, on a store that outlives it.
    using StartEngine = std::function<std::unique_ptr<RestoreEngine>(Store&, const Settings&)>;

    FileSystem& fs;
    const Clock& clock;
    std::optional<Tick> at; ///< Unset for the newest state plus what open losses took.
    bool unfinishedOnly = false;
    bool collected = false;
    bool run = false;
    std::size_t lanes = usualLanes();
    decltype(StoreOptions::adaptIndex) adaptIndex;

    /// The five folders alone, from any history.
    Result<RestoreReport> asCopy(const Store& store, const ContentSource& content, const Path& to,
                                 const Task& task) const;
    /// With the folder's own store, and its engine. `backup` may be null, and else is of the same history.
    Result<RestoreReport> inPlace(const Settings& settings, const Store& store, RestoreEngine& engine,
                                  const ContentSource& content, const BackupReader* backup, const Task& task) const;
    /// Tree and store from a backup alone. The caller keeps other processes from the store.
    Result<RestoreReport> withNewStore(RestoreKind kind, const Settings& settings, const BackupReader& backup,
                                       const StartEngine& startEngine, const Task& task) const;
};

} // namespace intray
