#pragma once

#include "control/hub.h"
#include "control/requests/folder_requests.h"
#include "control/requests/history_requests.h"
#include "control/requests/job_requests.h"
#include "tests/support/scratch.h"

namespace intray::test {

/// Waits for a condition, for up to a minute, and says whether it came.
[[nodiscard]] bool eventually(const std::function<bool()>& holds);

/// A real hub whose settings and stores lie in "home" of a scratch directory, and whose trees lie beside that, each
/// under its folder's name. It runs nothing until `run`.
class ScratchHub {
public:
    Scratch scratch;
    SystemClock clock;
    Places places = Places::under(scratch.path("home"));
    Hub hub{scratch.fs(), clock, places};

    /// Adds a folder with `wait_ms=0` and small logs, unless `settings` says otherwise.
    void add(const std::string& name = "box", const std::vector<SettingEdit>& settings = {},
             const std::vector<std::string>& command = {});
    /// Puts a file in `input`, whole.
    void drop(std::string_view file, std::string_view bytes, const std::string& name = "box") const;
    /// Runs all folders, as the window does.
    void run(bool paused = false);
    /// After `run`: waits until nothing is left to do.
    void settle();
    FolderStatus status(const std::string& name = "box");
    /// A second hub on the same places, as another process would have.
    std::unique_ptr<Hub> another() const;
};

} // namespace intray::test
