#pragma once

#include "store/content_logs.h"
#include "store/memory_budget.h"

namespace intray {

/// The store's own `Contents`: its logs, with the pins, and the turns that their writers take.
class ContentStore final : public Contents {
public:
    ContentStore(LogFamily family, Index& index, ContentLogs::Use use) : logs_(std::move(family), index, use) {}

    const ContentLogs& logs() const { return logs_; }
    /// For these three, see `ContentLogs`.
    Result<std::optional<LogPosition>> load(const StoreSettings& settings, LogPosition seen);
    Result<ContentLogs::Written> sync(bool durably);
    void indexed(const ContentLogs::Written& written) { logs_.indexed(written); }

    Result<bool> has(const Hash& hash) const override;
    Result<bool> isSound(const Hash& hash) const override { return logs_.isSound(hash); }
    Result<std::string> get(const Hash& hash) const override { return logs_.fetch(hash, ContentLogs::Check::Hash); }
    Result<std::string> getForCopy(const Hash& hash) const override {
        return logs_.fetch(hash, ContentLogs::Check::Passing);
    }
    Result<> put(const Hash& hash, std::string_view bytes, Pins* pins) override;
    Result<bool> pin(const Hash& hash, Pins& pins) override;
    Result<> drop(std::uint64_t log, const Keep& keep) override;
    Result<std::uint64_t> keptBytes(std::uint64_t log, const Keep& keep) const override {
        return logs_.keptBytes(log, orPinned(keep));
    }
    Result<> roll() override;
    void pinAlso(std::function<Result<Keep>()> gather) override;
    std::vector<std::string> damage() const override;
    Result<std::vector<Hash>> mend() override;
    ContentUsage usage() const override;
    Ticket admit(std::uint64_t bytes) override { return memory_.admit(bytes); }

private:
    /// `keep` must outlive the result.
    Keep orPinned(const Keep& keep) const;
    /// Needs `writing_`.
    Result<> makeRoomKeepingPinned();

    ContentLogs logs_;
    PinTable pins_;
    MemoryBudget memory_;
    /// Locked across each put, pin and drop, so that no blob is dropped between being found and being pinned.
    std::mutex writing_;
    std::function<Result<Keep>()> gather_;
};

} // namespace intray
