#include "tests/faults/scripted_processor.h"

#include "base/errors.h"
#include "base/files.h"
#include "process/outcomes.h"

#include <fmt/format.h>
#include <set>

namespace intray::test {
namespace {

class ScriptedProcessor final : public Processor {
public:
    ScriptedProcessor(FileSystem& fs, std::function<void(const Files&)> onRun) : fs_(fs), onRun_(std::move(onRun)) {}

    Result<> check() const override { return {}; }
    bool isExternal() const override { return true; }

    void start(Attempt attempt, Executor&, OnOutcome ended) override { ended(run(attempt)); }

private:
    Outcome run(const Attempt& attempt) {
        const auto source = readItem(fs_, attempt.input);
        if (!source)
            return outcomeOf(source.error());
        if (onRun_)
            onRun_(*source);
        const std::vector<Files> results = scriptedResults(attempt.input, *source);
        if (results.empty() || (attempt.input.ends_with(".flaky") && tried_.insert(*source).second))
            return {.verdict = Outcome::Verdict::Failed, .error = errorOf(Cause::CommandExited, 1), .exitStatus = 1};
        Outcome outcome;
        for (const Files& result : results) {
            const std::string suffix = outcome.products.empty() ? "" : fmt::format(".{}", outcome.products.size());
            outcome.products.push_back({attempt.resultName + suffix, attempt.scratch + suffix});
            if (const auto made = createItem(fs_, outcome.products.back().path, result); !made) {
                for (const Product& product : outcome.products)
                    (void)removeTree(fs_, product.path);
                return outcomeOf(made.error());
            }
        }
        return outcome;
    }

    FileSystem& fs_;
    std::function<void(const Files&)> onRun_;
    std::set<Files> tried_;
};

Result<> createParents(FileSystem& fs, const Path& path) {
    const Path parent(parentOf(path));
    if (fs.stat(parent))
        return {};
    INTRAY_TRY(createParents(fs, parent));
    return fs.makeDirectory(parent);
}

} // namespace

std::vector<Files> scriptedResults(std::string_view name, const Files& source) {
    if (name.ends_with(".bad") || source.empty())
        return {};
    Files first = source;
    for (auto& [path, bytes] : first)
        bytes.insert(0, "first ");
    if (!name.ends_with(".many"))
        return {first};
    const std::string& bytes = source.begin()->second;
    return {first, {{"", "second " + bytes}}, {{"one", "third " + bytes}, {"more/two", "fourth " + bytes}}};
}

std::shared_ptr<Processor> scriptedProcessor(FileSystem& fs, std::function<void(const Files&)> onRun) {
    return std::make_shared<ScriptedProcessor>(fs, std::move(onRun));
}

Result<> createItem(FileSystem& fs, const Path& path, const Files& files) {
    for (const auto& [relative, bytes] : files) {
        if (!relative.empty())
            INTRAY_TRY(createParents(fs, join(path, relative)));
        INTRAY_TRY(createFile(fs, join(path, relative), bytes));
    }
    return {};
}

Result<Files> readItem(FileSystem& fs, const Path& path) {
    Files files;
    INTRAY_TRY(walk(fs, path, [&](const Path& relative, const Stat& stat) -> Result<> {
        if (stat.kind == FileKind::File) {
            INTRAY_LET(files[relative], readFile(fs, join(path, relative), GiB));
        }
        return {};
    }));
    return files;
}

} // namespace intray::test
