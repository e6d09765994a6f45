#pragma once

#include "base/files.h"
#include "process/processor.h"
#include "tests/support/scratch.h"

namespace intray::test {

/// A processor, with sources in "stage" and its results in "hidden".
class Workbench : public Scratch {
public:
    explicit Workbench(const Settings& settings) : processor(makeProcessor(fs(), settings)) {
        must(fs().makeDirectory(path("hidden")));
    }

    Attempt attempt(const Path& name, const Path& resultName = "result") {
        return {.input = join(path("stage"), name),
                .resultName = resultName,
                .scratch = join(path("hidden"), std::to_string(++attempts_))};
    }

    /// Processes a source "a.txt" that holds "abc".
    Outcome run() {
        write("stage/a.txt", "abc");
        return runToEnd(*processor, attempt("a.txt"));
    }

    /// The regular files among the products, by the paths that they would be published under.
    Files results(const Outcome& outcome) const {
        Files found;
        for (const Product& product : outcome.products)
            must(walk(fs(), product.path, [&](const Path& relative, const Stat& stat) {
                if (stat.kind == FileKind::File)
                    found[join(product.name, relative)] = must(readFile(fs(), join(product.path, relative), GiB));
                return Result<>();
            }));
        return found;
    }

    /// What is left in "hidden" once the processor has gone.
    std::vector<Path> leftovers() {
        processor.reset();
        return must(listNames(fs(), path("hidden")));
    }

    std::shared_ptr<Processor> processor;

private:
    int attempts_ = 0;
};

inline Settings commandSettings(std::vector<std::string> command) {
    return {.processor = ProcessorKind::Command, .command = std::move(command)};
}

} // namespace intray::test
