#pragma once

#include "process/processor.h"

namespace intray {

/// The end of a stream of any length.
class Tail {
public:
    void add(std::string_view bytes);
    /// At most `limit` bytes, from the start of a line if some were dropped.
    std::string text(std::size_t limit) const;
    /// The last line with anything on it. A progress meter's carriage return ends a line too.
    std::string_view lastLine() const;

    static constexpr std::size_t capacity = 4 * KiB;

private:
    std::string bytes_;
};

/// A command's standard output, kept in case it turns out to be the result. Past a limit it is given up, so that a
/// command that prints without end cannot fill the disk.
class PrintedResult {
public:
    /// It may create `path`, which the caller removes.
    PrintedResult(FileSystem& fs, Path source, Path path)
        : fs_(fs), source_(std::move(source)), path_(std::move(path)) {}

    void add(std::string_view bytes);
    bool empty() const { return pending_.empty() && written_ == 0 && !lost_; }
    /// Moves it to a new name, or says why it was given up.
    Result<> saveAs(const Path& to);
    bool saved() const { return saved_; }

private:
    Result<> flush();

    FileSystem& fs_;
    Path source_;
    Path path_;
    std::string pending_;
    std::unique_ptr<File> file_;
    std::uint64_t written_ = 0;
    std::uint64_t limit_ = 0;
    std::optional<Error> lost_;
    bool saved_ = false;
};

} // namespace intray
