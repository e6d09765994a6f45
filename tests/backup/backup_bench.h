#pragma once

#include "control/hub.h"
#include "control/requests/backup_requests.h"
#include "control/requests/folder_requests.h"
#include "tests/backup/odd_disk.h"
#include "tests/support/scratch.h"

namespace intray::test {

/// The real time, which a test can put forward.
class HurriedClock final : public Clock {
public:
    Millis now() const override { return real_.now() + ahead; }
    Millis steady() const override { return real_.steady(); }
    Millis uptime() const override { return real_.uptime() + ahead; }

    std::atomic<Millis> ahead = 0;

private:
    SystemClock real_;
};

/// A machine with one watched folder, "box". In its scratch directory lie "tree", "home", and "disk", which is an
/// `OddDisk` and has "disk/backup" for a destination.
class BackupBench {
public:
    explicit BackupBench(std::initializer_list<SettingEdit> edits = {});

    Scratch scratch;
    HurriedClock clock;
    OddDisk disk{scratch.fs(), scratch.path("disk")};
    const Path backup = scratch.path("disk/backup");
    std::unique_ptr<Hub> hub;

    /// Stops all engines, as at the end of a program.
    void restart();
    void set(const std::vector<SettingEdit>& edits);
    void run(bool paused = false);
    /// Runs the folder until it is idle, and stops it. Returns what was wrong.
    std::vector<Error> drain();
    FolderStatus status();

    /// Puts files in a folder of the tree, each whole.
    Files put(std::string_view folder, const Files& files);
    void remove(std::string_view relative);
    void rename(std::string_view from, std::string_view to);
    /// Leaves nothing but "disk".
    void loseMachine();

    Result<BackupReport> backUp() { return hub->call(BackUp{"box", backup}); }
    std::vector<std::string> problems() { return must(hub->call(VerifyBackup{backup})).problems; }
    Result<RestoreReport> restore(RestoreOptions options = {}, const Task& task = {});
    /// Restores the backup as the folder "box", trusting it.
    Result<RestoreReport> restoreAnew();
    /// The files that users see in a directory.
    Files files(std::string_view relative) const;
};

/// Whether the folder's status says that its backup holds all that there is.
bool caughtUp(BackupBench& bench);
/// One of the five folders, from a copy that is restored from the backup alone.
Files restoredCopy(BackupBench& bench, std::string_view folder, std::optional<Tick> at = {});

/// "doc-0" and so on, each with its own bytes.
Files documents(std::size_t count, std::size_t size = 2000, std::string_view prefix = "doc");
Files operator+(Files a, const Files& b);
/// As "folder/path".
std::vector<Path> pathsWith(const RestoreReport& report, FateReason reason);

} // namespace intray::test
