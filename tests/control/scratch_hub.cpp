#include "tests/control/scratch_hub.h"

#include "base/hash.h"

namespace intray::test {

bool eventually(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, oneMinute);
}

void ScratchHub::add(const std::string& name, const std::vector<SettingEdit>& settings,
                     const std::vector<std::string>& command) {
    std::vector<SettingEdit> all = settings;
    for (const SettingEdit& usual : {SettingEdit{"wait_ms", "0"}, SettingEdit{"store.log_size", "2 MiB"}})
        if (std::ranges::count(settings, usual.key, &SettingEdit::key) == 0)
            all.push_back(usual);
    must(hub.call(AddFolder{name, scratch.path(name), all, command}));
}

void ScratchHub::drop(std::string_view file, std::string_view bytes, const std::string& name) const {
    const Path draft = randomName();
    scratch.write(draft, bytes);
    must(scratch.fs().rename(scratch.path(draft), scratch.path(join(join(name, "input"), file))));
}

void ScratchHub::run(bool paused) {
    must(hub.run({.paused = paused, .standby = true}));
}

void ScratchHub::settle() {
    for (const Error& problem : must(hub.awaitIdle()))
        qFatal("%s", problem.english().c_str());
}

FolderStatus ScratchHub::status(const std::string& name) {
    return must(hub.call(GetStatus{name}));
}

std::unique_ptr<Hub> ScratchHub::another() const {
    return std::make_unique<Hub>(scratch.fs(), clock, places);
}

} // namespace intray::test
