#include "engine/policy.h"

#include "process/machine.h"

namespace intray {

Result<SharedPolicy> Policy::make(const EngineEnv& env, const Settings& settings) {
    INTRAY_LET(NameFilter filter, NameFilter::make(settings.include, settings.exclude));
    INTRAY_LET(const Hours hours, Hours::parse(settings.hours));
    auto processor =
        env.processor ? env.processor : makeProcessor(env.fs, settings, env.machine ? env.machine->residents : nullptr);
    return std::make_shared<const Policy>(Policy{settings, std::move(filter), hours, std::move(processor)});
}

Trouble Policy::checkProcessor() const {
    const auto checked = processor->check();
    return checked ? Trouble{} : Trouble{Problem::MissingProgram, checked.error().message};
}

} // namespace intray
