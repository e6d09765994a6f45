#include "tests/faults/users.h"

#include "base/files.h"
#include "store/tree.h"
#include "tests/faults/scripted_processor.h"

namespace intray::test {

Users::Users(FileSystem& fs, const Workload& workload, Model& model)
    : fs_(fs), workload_(workload), model_(model), input_(folderPath(workload.folders.front().path, Folder::Input)) {
    for (const Drop& drop : workload.drops)
        pending_.push_back(&drop);
}

void Users::drop(int round) {
    while (!doubtful_ && !pending_.empty() && pending_.front()->round <= round) {
        const Drop& drop = *pending_.front();
        const Path path = join(input_, drop.name);
        if (fs_.stat(path))
            return;
        must(createItem(fs_, path, drop.files));
        if (workload_.syncedDrops) {
            must(walk(fs_, path, [&](const Path& relative, const Stat&) { return fs_.sync(join(path, relative)); }));
            must(fs_.sync(input_));
        }
        made_.push_back(&drop);
        pending_.erase(pending_.begin());
    }
}

void Users::collect() {
    if (!workload_.collected)
        return;
    const Path output = folderPath(workload_.folders.back().path, Folder::Output);
    for (const Path& name : must(listNames(fs_, output))) {
        if (name.starts_with(ownPrefix))
            continue;
        model_.collected(must(readItem(fs_, join(output, name))));
        must(removeTree(fs_, join(output, name)));
        must(fs_.sync(output));
    }
}

void Users::dropAgainIfUnknown(const History& history) {
    if (!std::exchange(doubtful_, false))
        return;
    std::erase_if(made_, [&](const Drop* drop) {
        if (!must(history.jobs().page({.text = drop->name, .prefix = true})).jobs.empty())
            return false;
        must(removeTree(fs_, join(input_, drop->name)));
        must(fs_.sync(input_));
        pending_.insert(pending_.begin(), drop);
        return true;
    });
}

} // namespace intray::test
