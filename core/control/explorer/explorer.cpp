#include "control/explorer/explorer.h"

#include "base/errors.h"
#include "lsm/sandbox.h"

#include <fmt/format.h>

namespace intray {
namespace {

class FolderExplorer final : public Explorer {
public:
    FolderExplorer(Service& service, std::string folder) : service_(service), folder_(std::move(folder)) {}

    Result<> perform(lsm::Upkeep upkeep, const Task& task) override {
        INTRAY_TRY(service_.call(TendIndex{folder_, upkeep}, task));
        return {};
    }

private:
    Result<Vitals> vitals(const Task& task) override { return service_.call(GetVitals{folder_}, task); }

    Result<> complete(lsm::Lookup& lookup, const Task& task) override {
        for (lsm::Probe& probe : lookup.probes) {
            if (probe.readsBlock()) {
                INTRAY_LET(probe.cached, service_.call(AskCache{folder_, {probe.file, probe.blockOffset}}, task));
            }
        }
        return {};
    }

    Service& service_;
    const std::string folder_;
};

class SandboxExplorer final : public Explorer {
public:
    explicit SandboxExplorer(std::shared_ptr<lsm::Sandbox> sandbox) : sandbox_(std::move(sandbox)) {}

    Result<> perform(lsm::Upkeep upkeep, const Task&) override {
        sandbox_->perform(upkeep);
        return {};
    }

private:
    Result<Vitals> vitals(const Task&) override { return Vitals{sandbox_->directory(), sandbox_->activity()}; }

    Result<> complete(lsm::Lookup& lookup, const Task&) override {
        for (lsm::Probe& probe : lookup.probes)
            if (probe.readsBlock())
                probe.cached = sandbox_->cached({probe.file, probe.blockOffset});
        sandbox_->read(lookup.key);
        return {};
    }

    const std::shared_ptr<lsm::Sandbox> sandbox_;
};

class DirectoryExplorer final : public Explorer {
public:
    explicit DirectoryExplorer(Path directory) : directory_(std::move(directory)) {}

    Result<> perform(lsm::Upkeep, const Task&) override { return errorOf(Cause::OnlyRead, directory_); }

private:
    Result<Vitals> vitals(const Task&) override { return Vitals{directory_}; }
    Result<> complete(lsm::Lookup&, const Task&) override { return {}; }

    const Path directory_;
};

} // namespace

std::shared_ptr<Explorer> Explorer::ofFolder(Service& service, std::string folder) {
    return std::make_shared<FolderExplorer>(service, std::move(folder));
}

std::shared_ptr<Explorer> Explorer::ofSandbox(std::shared_ptr<lsm::Sandbox> sandbox) {
    return std::make_shared<SandboxExplorer>(std::move(sandbox));
}

std::shared_ptr<Explorer> Explorer::ofDirectory(Path directory) {
    return std::make_shared<DirectoryExplorer>(std::move(directory));
}

Result<Scene> Explorer::look(const lsm::Focus& focus, const Task& task) {
    INTRAY_LET(Vitals now, vitals(task));
    const std::lock_guard lock(mutex_);
    if (!database_ || database_->directory() != now.directory) {
        database_.emplace(*fs_, now.directory);
        words_ = KeyWords::of(*fs_, now.directory);
        picture_ = {};
    }
    INTRAY_TRY(database_->refresh());
    picture_ = lsm::pictureOf(*database_, focus, picture_);
    Scene scene{.vitals = std::move(now), .picture = picture_, .words = words_};
    if (const auto& activity = scene.vitals.activity; activity && activity->merging && picture_.present())
        scene.compaction = lsm::compactionOf(*activity->merging, *picture_.levels);
    return scene;
}

Result<lsm::Lookup> Explorer::lookUp(const std::string& key, const Task& task) {
    std::unique_lock lock(mutex_);
    INTRAY_LET(lsm::Lookup lookup, lsm::lookUp(*database_, key, task));
    lock.unlock();
    INTRAY_TRY(complete(lookup, task));
    return lookup;
}

Result<std::shared_ptr<const lsm::Table>> Explorer::table(std::uint64_t number) {
    const std::lock_guard lock(mutex_);
    return database_->openTable(number);
}

Result<lsm::MemtablePage> Explorer::page(std::uint64_t log, std::size_t index,
                                         const std::optional<lsm::Record>& around) {
    const std::lock_guard lock(mutex_);
    const auto found = database_->memtables().find(log);
    if (found == database_->memtables().end())
        return errorOf(Cause::LogFlushed, fmt::format("{:06}.log", log));
    const lsm::SkipList& list = found->second.list();
    return around ? lsm::pageWith(list, {around->key, around->sequence}) : lsm::pageAt(list, index);
}

Result<lsm::PairPage> Explorer::pairsAfter(const std::optional<std::string>& key, const Task& task) {
    const std::lock_guard lock(mutex_);
    return lsm::pairsAfter(*database_, key, lsm::MemtablePage::most, task);
}

Result<lsm::Census> Explorer::census(const Task& task) {
    // A reader of its own, so that the picture keeps moving meanwhile.
    INTRAY_LET(const Vitals now, vitals(task));
    lsm::Database database(*fs_, now.directory);
    INTRAY_TRY(database.refresh());
    return lsm::scan(
        database, [](const lsm::RecordView&) { return true; }, task);
}

} // namespace intray
