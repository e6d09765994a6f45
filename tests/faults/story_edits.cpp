#include "tests/faults/story_edits.h"

namespace intray::test {

const std::map<std::string, std::vector<std::optional<std::string>>>& storyEdits() {
    constexpr std::nullopt_t unset = std::nullopt;
    // The scripted processor stands in for whatever the settings name.
    static const std::map<std::string, std::vector<std::optional<std::string>>> edits{
        {"path", {"/trees/moved", "/trees/box"}},
        {"enabled", {"false", unset}},
        {"processor", {"compress", unset}},
        {"command", {"cat {input}", unset}},
        {"recipe", {"resize-image", unset}},
        {"workers", {"1", "3"}},
        {"wait_ms", {"0", "100", "200"}},
        {"include", {"*.ok", unset}},
        {"exclude", {R"([".*", "*.bad"])", R"([".*", "b*"])", unset}},
        {"subfolders", {"mirror", unset}},
        {"output_pattern", {"%F-%J.%E", "result", "%F: done?.%E", unset}},
        {"preserve", {"false", unset}},
        {"hours", {"Mon 03:00-03:01", unset}},
        {"forward_to", {"next", unset}},
        {"output_subfolder", {"%Y/%M", "%H:%m", unset}},
        {"failure_subfolder", {"%Y", "why?", unset}},
        {"preserve_subfolder", {"%Y/%D", "a:b", unset}},
        {"preserve_on_failure", {"false", unset}},
        {"overwrite", {"true", unset}},
        {"expect_output", {"false", unset}},
        {"resident", {"true", unset}},
        {"timeout_s", {"1", unset}},
        {"retries", {"1", "2", unset}},
        {"retry_delay_s", {"1", "5"}},
        {"batch_size", {"1", unset}},
        {"poll_ms", {"200", "1000"}},
        {"purge_days", {"1", "10", unset}},
        {"store.directory", {"/stores/moved", "/stores/box"}},
        {"store.usage_limit", {"8 MiB", unset}},
        {"store.memory_limit", {"1 MiB", unset}},
        {"store.history_days", {"1", unset}},
        {"store.sync", {"false", unset}},
        {"store.log_size", {"64 KiB", "128 KiB"}},
        {"store.log_compression", {"snappy", "zstd", unset}},
        {"store.verify_checksums", {"false", unset}},
        {"store.paranoid_checks", {"false", unset}},
        {"store.index_write_buffer_size", {"64 KiB", "128 KiB"}},
        {"store.index_block_size", {"1 KiB", unset}},
        {"store.index_cache_size", {"1 MiB", unset}},
        {"store.index_max_open_files", {"74", unset}},
        {"store.index_compression", {"none", unset}},
        {"backup.to", {"/usb/other", "/usb/box", unset}},
        {"backup.mode", {"strict", "scheduled", "manual", unset}},
        {"backup.every_minutes", {"1", unset}},
        {"backup.history_days", {"1", unset}},
    };
    return edits;
}

} // namespace intray::test
