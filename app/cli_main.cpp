#include "base/log.h"
#include "base/resources.h"
#include "cli/arguments.h"
#include "cli/linux/stop_signals.h"
#include "cli/verbs.h"

#include <cstdlib>

using namespace intray;
using namespace intray::cli;

namespace {

/// Says what went wrong, if anything did, and returns the exit status.
int conclude(Result<> done) {
    if (const auto flushed = flushOutput(); done)
        done = flushed;
    if (done)
        return 0;
    warn(done.is(ErrorKind::Cancelled) ? "interrupted" : done.error().english());
    return done.is(ErrorKind::Invalid) ? 2 : 1;
}

Result<> perform(const std::vector<std::string>& words) {
    const Verbs verbs = allVerbs();
    INTRAY_LET(Invocation invocation, readInvocation(verbs, words));
    if (!invocation.verb) {
        write(invocation.answer);
        return {};
    }
    const StopSignals signals;
    const auto fs = nativeFileSystem();
    const SystemClock clock;
    const Places places = Places::fromEnvironment();
    logTo(join(places.state, "intray-cli.log"));
    Hub hub(*fs, clock, places);
    Result<> done = invocation.verb->run(
        {hub, *fs, clock, {signals.token(), progressLine(clock)}, invocation.json, std::move(invocation.arguments)});
    if (const auto stopped = hub.stop(); !stopped) {
        warn(stopped.error().english());
        std::_Exit(conclude(done));
    }
    return done;
}

} // namespace

int main(int argc, char** argv) {
    prepareProcess("intray-cli");
    return conclude(perform({argv + 1, argv + argc}));
}
