#pragma once

#include "cli/json_writer.h"
#include "control/hub.h"
#include "store/entry.h"

#include <map>

namespace intray::cli {

enum class Takes : std::uint8_t {
    Nothing,  ///< A flag.
    One,      ///< It must be given.
    Optional, ///< At most one value.
    Many,     ///< Any number; an option is repeated for each.
    Some,     ///< At least one.
    Command,  ///< All that follows "--".
};

struct Parameter {
    std::string name; ///< "--to" is an option; "NAME" stands by position.
    Takes takes = Takes::One;
    std::string help;
    std::string valueName; ///< What an option's value is called in the help: "DIR".
};

/// By `Parameter::name`, only those given.
using Arguments = std::map<std::string, std::vector<std::string>, std::less<>>;

/// One call of a verb. Print with `print` or `JsonWriter`, and pass users' text through `shown`.
struct Call {
    Hub& hub;
    FileSystem& fs;
    const Clock& clock;
    /// Stops at Ctrl-C and SIGTERM, and shows its progress on a terminal.
    Task task;
    bool json = false;
    Arguments arguments;

    bool has(std::string_view name) const { return arguments.contains(name); }
    /// Empty if it was not given.
    std::string value(std::string_view name) const;
    std::vector<std::string> values(std::string_view name) const;
    /// Made absolute, as another process may be the one to use it. Empty if it was not given.
    Result<Path> path(std::string_view name) const;
    Result<std::uint64_t> number(std::string_view name, std::uint64_t otherwise) const;

    template <class Request>
    Result<typename Request::Reply> ask(const Request& request) const {
        return hub.call(request, task);
    }
};

struct Verb {
    std::string name;
    std::string help;
    std::vector<Parameter> parameters; ///< Every verb also takes --json.
    /// An error is printed on standard error. `Invalid` gives the exit status 2, and any other kind 1.
    std::function<Result<>(const Call&)> run;
};
using Verbs = std::vector<Verb>;

/// The parameter that names a watched folder, called "NAME".
Parameter folderParameter();
/// A whole number; `what` names it in the error.
Result<std::uint64_t> parseNumber(std::string_view text, std::string_view what);
/// "T7" or "7".
Result<Tick> parseTick(std::string_view text);

} // namespace intray::cli
