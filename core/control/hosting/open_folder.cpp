#include "control/hosting/open_folder.h"

#include "base/resources.h"

namespace intray {

Result<std::unique_ptr<OpenFolder>> OpenFolder::open(Context& context, CheckedSettings draft, Running running,
                                                     const std::vector<AttachmentMaker>& makers,
                                                     std::function<void()> notify, const Task& task) {
    StoreOptions options{.settings = draft.settings.store};
    std::unique_ptr<OpenFolder> host(
        new OpenFolder(context, std::move(draft), running != Running::No, std::move(notify)));
    for (const AttachmentMaker& make : makers)
        host->attachments_.push_back(make(*host));
    options.adaptIndex = [&attachments = host->attachments_](leveldb::Options& index) {
        for (const auto& attachment : attachments)
            attachment->adaptIndex(index);
    };
    INTRAY_LET(host->store_, Store::open(context.fs, std::move(options), task));
    for (const auto& attachment : host->attachments_)
        attachment->opened();
    try {
        if (host->running_)
            host->startRunner(running == Running::Paused);
    } catch (const std::system_error&) {
        return threadShortage();
    }
    return host;
}

OpenFolder::OpenFolder(Context& context, CheckedSettings draft, bool running, std::function<void()> notify)
    : context_(context), running_(running), notify_(std::move(notify)), draft_(std::move(draft)) {}

OpenFolder::~OpenFolder() {
    {
        const std::lock_guard lock(runnerMutex_);
        working_ = nullptr;
    }
    runner_.reset();
    if (store_)
        for (const auto& attachment : attachments_)
            attachment->closing();
    store_.reset();
    attachments_.clear();
}

Settings OpenFolder::settings() const {
    const std::lock_guard lock(draftMutex_);
    return draft_.settings;
}

std::string OpenFolder::settingsText() const {
    const std::lock_guard lock(draftMutex_);
    return draft_.text;
}

EngineThread& OpenFolder::runner() {
    return startRunner(true);
}

void OpenFolder::backupReached(std::uint64_t sequence) {
    const std::lock_guard lock(runnerMutex_);
    backedUp_ = sequence;
    if (working_)
        working_->backupReached(sequence);
}

void OpenFolder::apply(CheckedSettings draft) {
    {
        const std::lock_guard lock(draftMutex_);
        if (draft.text == draft_.text && draft.settings == draft_.settings)
            return;
        draft_ = std::move(draft);
    }
    // Attachments come first, since the engine may be waiting for a backup that these settings move or end.
    for (const auto& attachment : attachments_)
        attachment->settingsChanged();
    std::unique_lock lock(runnerMutex_);
    EngineThread* const runner = working_;
    lock.unlock();
    if (runner)
        runner->call([this](Engine& engine) { engine.apply(settings()); });
}

EngineThread& OpenFolder::startRunner(bool paused) {
    const std::lock_guard lock(runnerMutex_);
    if (runner_)
        return *runner_;
    const auto onChange = [this] {
        for (const auto& attachment : attachments_)
            attachment->changed();
        notify_();
    };
    runner_ = std::make_unique<EngineThread>(context_.fs, context_.clock, *store_, settings(), paused, onChange);
    working_ = runner_.get();
    if (backedUp_ != 0)
        runner_->backupReached(backedUp_);
    return *runner_;
}

} // namespace intray
