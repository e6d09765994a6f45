#include "lsm/sandbox.h"

#include "base/errors.h"
#include "base/pool.h"
#include "lsm/listing.h"
#include "lsm/observer.h"

#include <QDir>
#include <QTemporaryDir>
#include <fmt/format.h>
#include <leveldb/cache.h>
#include <leveldb/db.h>
#include <leveldb/env.h>
#include <leveldb/filter_policy.h>
#include <random>

namespace intray::lsm {
namespace {

constexpr std::uint32_t keyRange = 1'000'000;

/// Stops background work before each new table. That work gets a thread of its own, as LevelDB's is shared by all
/// databases in the process.
class SteppedEnv final : public leveldb::EnvWrapper {
public:
    SteppedEnv() : EnvWrapper(leveldb::Env::Default()) {}

    Result<> start() { return background_.start(); }

    void Schedule(void (*work)(void*), void* argument) override {
        background_.submit([=] { work(argument); });
    }

    leveldb::Status NewWritableFile(const std::string& path, leveldb::WritableFile** file) override {
        if (std::unique_lock lock(mutex_); tableNumberOf(path)) {
            waiting_ = held_.load();
            released_.wait(lock, [this] { return !waiting_; });
        }
        return target()->NewWritableFile(path, file);
    }

    void hold(bool held) {
        held_ = held;
        if (!held)
            step();
    }

    void step() {
        const std::lock_guard lock(mutex_);
        waiting_ = false;
        released_.notify_all();
    }

    bool waiting() const { return waiting_; }

private:
    std::mutex mutex_;
    std::condition_variable released_;
    std::atomic<bool> held_ = false;
    std::atomic<bool> waiting_ = false;
    Pool background_{1};
};

std::string keyOf(std::uint32_t number) {
    return fmt::format("key/{:06}", number);
}

/// Text that compresses about as well as prose does.
std::string inventValue(std::mt19937& random) {
    constexpr std::array words{"amber", "birch", "cedar", "delta", "ember", "fjord", "grove", "heath",
                               "inlet", "jetty", "knoll", "larch", "marsh", "north", "ochre", "pearl"};
    std::string value;
    for (int word = 0; word < 20; ++word)
        value.append(word == 0 ? "" : " ").append(words[random() % words.size()]);
    return value;
}

} // namespace

struct Sandbox::Parts {
    QTemporaryDir directory{QDir::temp().filePath("intray-sandbox-XXXXXX")};
    SteppedEnv env;
    std::unique_ptr<leveldb::Cache> cache{leveldb::NewLRUCache(MiB)};
    std::unique_ptr<const leveldb::FilterPolicy> filter{leveldb::NewBloomFilterPolicy(10)};
    Observer observer;
    std::unique_ptr<leveldb::DB> database;

    std::atomic<std::uint64_t> queued = 0;
    std::atomic<bool> closing = false;
    std::mutex failureMutex;
    std::string failure;

    // These belong to the writer.
    std::mt19937 random{std::random_device()()};
    std::vector<std::uint32_t> filled;
    std::uint32_t nextInOrder = 0;
    Pool writer{1};

    void write(std::uint64_t count, std::function<leveldb::Status()> once) {
        queued += count;
        writer.submit([this, count, once = std::move(once)] {
            for (std::uint64_t left = count; left > 0 && !closing; --left, --queued) {
                const leveldb::Status status = once();
                const std::lock_guard lock(failureMutex);
                failure = status.ok() ? "" : status.ToString();
            }
        });
    }

    leveldb::Status fillOne(Fill how) {
        if (how != Fill::Tombstones) {
            filled.push_back((how == Fill::InOrder ? nextInOrder++ : random()) % keyRange);
            return database->Put({}, keyOf(filled.back()), inventValue(random));
        }
        if (filled.empty())
            return {};
        std::swap(filled[random() % filled.size()], filled.back());
        const std::string key = keyOf(filled.back());
        filled.pop_back();
        return database->Delete({}, key);
    }
};

Sandbox::Sandbox() : parts_(std::make_unique<Parts>()) {}

Sandbox::~Sandbox() {
    parts_->closing = true;
    hold(false);
}

Result<std::shared_ptr<Sandbox>> Sandbox::create() {
    const std::shared_ptr<Sandbox> sandbox(new Sandbox);
    Parts& parts = *sandbox->parts_;
    if (!parts.directory.isValid())
        return errorOf(Cause::NoTemporaryDirectory, parts.directory.errorString().toStdString());
    INTRAY_TRY(parts.env.start());
    INTRAY_TRY(parts.writer.start());
    leveldb::Options options;
    options.create_if_missing = true;
    options.write_buffer_size = 64 * KiB;
    options.max_file_size = MiB;
    options.env = &parts.env;
    options.block_cache = parts.cache.get();
    options.filter_policy = parts.filter.get();
    parts.observer.attach(options);
    leveldb::DB* database = nullptr;
    if (const leveldb::Status status = leveldb::DB::Open(options, sandbox->directory(), &database); !status.ok())
        return Error{ErrorKind::Failed, Message::verbatim(status.ToString())};
    parts.database.reset(database);
    return sandbox;
}

Path Sandbox::directory() const {
    return QFile::encodeName(parts_->directory.path()).toStdString();
}

void Sandbox::put(std::string key, std::string value) {
    parts_->write(1, [&parts = *parts_, key, value] { return parts.database->Put({}, key, value); });
}

void Sandbox::erase(std::string key) {
    parts_->write(1, [&parts = *parts_, key] { return parts.database->Delete({}, key); });
}

void Sandbox::fill(Fill how, std::uint64_t count) {
    parts_->write(count, [&parts = *parts_, how] { return parts.fillOne(how); });
}

void Sandbox::perform(Upkeep upkeep) {
    parts_->writer.submit([&parts = *parts_, upkeep] {
        if (!parts.closing)
            lsm::perform(upkeep, *parts.database);
    });
}

void Sandbox::hold(bool held) {
    parts_->env.hold(held);
}

void Sandbox::step() {
    parts_->env.step();
}

Sandbox::State Sandbox::state() const {
    const std::lock_guard lock(parts_->failureMutex);
    return {parts_->env.waiting(), parts_->queued, parts_->failure};
}

Activity Sandbox::activity() const {
    return parts_->observer.activity();
}

bool Sandbox::cached(const BlockPlace& block) const {
    return parts_->observer.cached(block);
}

void Sandbox::read(std::string_view key) {
    std::string value;
    parts_->database->Get({}, {key.data(), key.size()}, &value);
}

} // namespace intray::lsm
