#pragma once

#include "process/child.h"
#include "process/processor.h"
#include "process/programs.h"

#include <mutex>

namespace intray {

/// The program that a folder's `command` names, whether it is started for each job or is resident. Safe on any thread.
class ExternalProgram {
public:
    explicit ExternalProgram(Settings settings) : settings_(std::move(settings)) {}

    const Settings& settings() const { return settings_; }
    /// Looks for it, and for all that its recipe needs.
    Result<> check(AskLoader askLoader = AskLoader::No) const;
    /// A launch of it where `check` last found it, with its options and its limit on threads in the environment.
    Result<Launch> launch(std::uint32_t threads) const;
    /// Whose fault its end was, if anyone's.
    Outcome judge(const Result<ChildEnding>& ending) const;

private:
    const Settings settings_;
    mutable std::mutex mutex_;
    mutable Path found_;
};

/// A value as one argument or variable: a list has commas between its items.
std::string optionText(const Value& value);

} // namespace intray
