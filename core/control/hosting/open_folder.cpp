#include "control/hosting/open_folder.h"

#include "base/resources.h"

namespace intray {

Result<std::unique_ptr<OpenFolder>> OpenFolder::open(Context& context, CheckedSettings checked, Running running,
                                                     std::function<void()> notify, const Task& task) {
    StoreOptions options{.settings = checked.settings.store};
    std::unique_ptr<OpenFolder> folder(
        new OpenFolder(context, std::move(checked), running != Running::No, std::move(notify)));
    options.adaptIndex = [&observer = folder->indexObserver_](leveldb::Options& index) { observer.attach(index); };
    INTRAY_LET(folder->store_, Store::open(context.fs, std::move(options), task));
    folder->backup_.emplace(context.catalog, context.clock, *folder->store_, *folder).settingsChanged();
    try {
        if (folder->running_)
            folder->startEngine(running == Running::Paused);
    } catch (const std::system_error&) {
        return threadShortage();
    }
    return folder;
}

OpenFolder::OpenFolder(Context& context, CheckedSettings checked, bool running, std::function<void()> notify)
    : context_(context), running_(running), notify_(std::move(notify)), checked_(std::move(checked)) {}

OpenFolder::~OpenFolder() {
    {
        const std::lock_guard lock(engineMutex_);
        working_ = nullptr;
    }
    engine_.reset();
    backup_.reset();
}

Settings OpenFolder::settings() const {
    const std::lock_guard lock(settingsMutex_);
    return checked_.settings;
}

std::string OpenFolder::settingsText() const {
    const std::lock_guard lock(settingsMutex_);
    return checked_.text;
}

void OpenFolder::apply(CheckedSettings checked) {
    {
        const std::lock_guard lock(settingsMutex_);
        if (checked.text == checked_.text && checked.settings == checked_.settings)
            return;
        checked_ = std::move(checked);
    }
    // The backup comes first, since the engine may be waiting for one that these settings move or end.
    backup_->settingsChanged();
    std::unique_lock lock(engineMutex_);
    EngineThread* const working = working_;
    lock.unlock();
    if (working != nullptr)
        working->call([this](Engine& engine) { engine.apply(settings()); });
}

EngineThread& OpenFolder::startEngine(bool paused) {
    const std::lock_guard lock(engineMutex_);
    if (engine_)
        return *engine_;
    engine_ = std::make_unique<EngineThread>(context_.fs, context_.clock, *store_, context_.machine, settings(), paused,
                                             [this] {
                                                 backup_->engineChanged();
                                                 notify_();
                                             });
    working_ = engine_.get();
    if (backedUp_ != 0)
        engine_->backupReached(backedUp_);
    return *engine_;
}

Result<std::vector<Path>> OpenFolder::recordTree(const std::stop_token& stop) {
    INTRAY_TRY(engine().await({TickRequest::Kind::Record, MarkKind::Backup}, stop));
    std::vector<Path> beingWritten;
    for (Waiting& file : engine().status().waiting)
        if (file.reason == WaitReason::OpenWriter)
            beingWritten.push_back(std::move(file.path));
    return beingWritten;
}

Result<> OpenFolder::recordLoose(const std::stop_token& stop) {
    INTRAY_TRY(engine().await({TickRequest::Kind::RecordLoose}, stop));
    return {};
}

void OpenFolder::backupReached(std::uint64_t sequence) {
    const std::lock_guard lock(engineMutex_);
    backedUp_ = sequence;
    if (working_ != nullptr)
        working_->backupReached(sequence);
}

} // namespace intray
