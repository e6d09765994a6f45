#include "engine/trouble.h"

#include "base/errors.h"

namespace intray {
namespace {

constexpr auto problemsByCause = std::to_array<std::pair<Cause, Problem>>({
    {Cause::TreeAway, Problem::TreeAway},
    {Cause::LinkLeadsAway, Problem::TreeAway},
    {Cause::NothingMounted, Problem::TreeAway},
    {Cause::NextFolderAway, Problem::NextFolderAway},
    {Cause::TreeOfAnotherStore, Problem::StoreGone},
    {Cause::TreeInUse, Problem::TreeInUse},
    {Cause::InputAndStageApart, Problem::BadSettings},
    {Cause::SettingsUnusable, Problem::BadSettings},
    {Cause::ProcessorBlocked, Problem::MissingProgram},
    {Cause::StoreFull, Problem::StoreFull},
});

} // namespace

Trouble troubleOf(const Error& error) {
    for (const auto& [cause, problem] : problemsByCause)
        if (error.is(cause))
            return {problem, error.message};
    return {error.kind == ErrorKind::NoSpace ? Problem::DiskFull : Problem::DiskError, error.message};
}

State stateFor(Problem problem) {
    if (problem == Problem::None)
        return State::Running;
    if (problem <= Problem::BackupAwaited)
        return State::Throttled;
    return problem == Problem::TreeAway ? State::Offline : State::Blocked;
}

} // namespace intray
