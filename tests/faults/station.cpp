#include "tests/faults/station.h"

#include "backup/verify.h"
#include "base/files.h"
#include "store/store_directory.h"
#include "tests/disk/disk_env.h"

namespace intray::test {
namespace {

const Path cache = "/stores/cache";
const Path readerIndex = "/stores/cache/reading";

/// Takes turns until a request has ended, as `EngineThread` does on its thread.
Result<Tick> finish(const std::shared_ptr<TickRequest>& request, ManualClock& clock,
                    const std::function<bool()>& turn) {
    constexpr int mostTurns = 100;
    for (int turns = 0; turns < mostTurns && !request->outcome; ++turns)
        if (!turn() && !request->outcome)
            clock.advance(oneSecond / 4);
    if (!request->outcome)
        request->outcome = Error{ErrorKind::Cancelled, Message::verbatim("the request never ends")};
    return *request->outcome;
}

class EngineForRestore : public RestoreEngine {
public:
    EngineForRestore(Engine& engine, ManualClock& clock) : engine_(engine), clock_(clock) {}

    Result<Tick> record(const std::stop_token&) override { return await(engine_.request({TickRequest::Kind::Record})); }
    Result<Tick> restoring(const std::function<Result<>()>& change) override {
        engine_.suspend();
        const auto changed = change();
        auto recorded = await(engine_.resumeAfterRestore());
        INTRAY_TRY(changed);
        return recorded;
    }
    Result<> closeLoss(Tick loss) override { return engine_.act(&JobActions::closeLoss, loss, LossState::Restored); }

private:
    Result<Tick> await(const std::shared_ptr<TickRequest>& request) {
        return finish(request, clock_, [this] { return engine_.turn() <= clock_.steady(); });
    }

    Engine& engine_;
    ManualClock& clock_;
};

/// An engine that is there for one restore.
class HeldEngine final : private Engine, public EngineForRestore {
public:
    HeldEngine(const EngineEnv& around, const Settings& settings, ManualClock& clock)
        : Engine(around, settings, true), EngineForRestore(*this, clock) {}
    ~HeldEngine() override { stop(); }
};

} // namespace

Station::Station(FileSystem& fs, ManualClock& clock, Settings settings, std::shared_ptr<Processor> processor)
    : fs_(fs), clock_(clock), settings_(std::move(settings)), processor_(std::move(processor)) {}

bool Station::idle() const {
    return engine_ && last_ && engine_->isIdle() && engine_->status().problem == Problem::None;
}

std::string Station::trouble() const {
    return !last_ ? last_.error().english() : engine_ ? engine_->status().detail.english() : "it does not start";
}

bool Station::isUpToDate() const {
    return backup_ && intray::isUpToDate(statusNow(backup_->status(last_), *store_, backup_->receipt().shipped.sequence,
                                                   engine_->status().unrecordedSince));
}

bool Station::hasCaughtUpWithDamage() const {
    return backup_ && backup_->receipt().shipped == store_->end() && !backup_->receipt().damage.empty();
}

EngineEnv Station::envFor(Store& store) const {
    return {.fs = fs_, .clock = clock_, .store = store, .processor = processor_};
}

void Station::start() {
    if (!store_)
        last_ = open();
}

Result<> Station::open() {
    if (identifyStore(fs_, settings_.store.directory).is(ErrorKind::NotFound))
        INTRAY_TRY(restore());
    INTRAY_LET(store_, Store::open(fs_, {.settings = settings_.store, .adaptIndex = indexOn(fs_)}));
    engine_.emplace(envFor(*store_), settings_);
    chooseBackup();
    return {};
}

void Station::chooseBackup() {
    backup_.reset();
    last_ = {};
    if (!settings_.backup.to.empty())
        backup_.emplace(fs_, clock_, *store_, settings_, BackupOptions{settings_.backup.to, cache, 1, indexOn(fs_)});
    engine_->backupReached(backup_ ? backup_->receipt().shipped.sequence : 0);
}

void Station::apply(Settings settings) {
    const bool moved = std::exchange(settings_, std::move(settings)).backup.to != settings_.backup.to;
    if (!engine_)
        return;
    if (moved)
        chooseBackup();
    if (settings_.backup.mode == BackupMode::Manual)
        last_ = {};
    engine_->apply(settings_);
}

Result<> Station::runBackup() {
    const auto report = backup_->run(settings_, "# The settings.\n");
    engine_->backupReached(backup_->receipt().shipped.sequence);
    if (report)
        backup_->expire(settings_);
    return report ? Result<>() : report.error();
}

bool Station::turn() {
    const bool due = engine_->turn() <= clock_.steady();
    const BackupMode mode = settings_.backup.mode;
    if (!backup_ || mode == BackupMode::Manual || (mode == BackupMode::Scheduled && due))
        return due;
    if (!last_ || backup_->receipt().shipped != store_->end() || !backup_->isOpen())
        last_ = runBackup();
    return due;
}

void Station::end() {
    backup_.reset();
    engine_.reset();
    store_.reset();
}

bool Station::retryFailed(std::string_view nameEnding) {
    bool whole = true;
    if (const auto failed = store_->history().jobs().page({.phase = Phase::Failed}))
        for (const Job& job : failed->jobs)
            if (job.name.ends_with(nameEnding))
                whole = engine_->act(&JobActions::retry, {job.id}) && whole;
    return whole;
}

Result<Tick> Station::step() {
    return finish(engine_->request({TickRequest::Kind::Step}), clock_, [this] { return turn(); });
}

Result<> Station::backUp() {
    if (!backup_)
        return Error{ErrorKind::Invalid, Message::verbatim("no backup is set")};
    INTRAY_TRY(backup_->open(settings_));
    INTRAY_TRY(
        finish(engine_->request({TickRequest::Kind::Record, MarkKind::Backup}), clock_, [this] { return turn(); }));
    return runBackup();
}

Result<BackupReader> Station::readBackup() {
    INTRAY_TRY(removeTree(fs_, readerIndex));
    return BackupReader::open(fs_, settings_.backup.to, readerIndex, {}, indexOn(fs_));
}

Result<> Station::verifyBackup() {
    INTRAY_LET(const BackupReader backup, readBackup());
    INTRAY_LET(const VerifyReport report, verify(backup));
    return backup_ ? backup_->noteDamage(settings_, report.damage) : Result<>();
}

FolderRestore Station::course(std::optional<Tick> at) const {
    return {.fs = fs_, .clock = clock_, .at = at, .run = true, .lanes = 1, .adaptIndex = indexOn(fs_)};
}

Result<RestoreReport> Station::restore(std::optional<Tick> at) {
    if (!store_) {
        INTRAY_LET(const BackupReader backup, readBackup());
        const auto startEngine = [this](Store& store, const Settings& settings) {
            return std::make_unique<HeldEngine>(envFor(store), settings, clock_);
        };
        return course(at).withNewStore(RestoreKind::InPlace, settings_, backup, startEngine, {});
    }
    std::optional<BackupReader> backup;
    const auto second = [&]() -> Result<const Contents*> {
        if (!backup_ || !readReceipt(fs_, settings_.store.directory, settings_.backup.to))
            return nullptr;
        INTRAY_LET(backup, readBackup());
        return &backup->store->contents();
    };
    const TreeFiles tree(fs_, store_->history(), settings_.path);
    EngineForRestore engine(*engine_, clock_);
    return course(at).inPlace(settings_, *store_, engine, ContentSource(store_->contents(), second, &tree), nullptr,
                              {});
}

Result<RestoreReport> Station::restoreCopy(const Path& to) {
    INTRAY_LET(const BackupReader backup, readBackup());
    return course({}).asCopy(*backup.store, ContentSource(backup.store->contents()), to, {});
}

} // namespace intray::test
