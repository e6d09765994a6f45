#include "tests/faults/model.h"

#include "base/files.h"
#include "store/tree.h"
#include "tests/faults/scripted_processor.h"

#include <fmt/format.h>

namespace intray::test {
namespace {

using enum Findings::Kind;

constexpr std::string_view noteSuffix = "_fail";

} // namespace

void Findings::add(Kind kind, const std::string& what) {
    constexpr std::array names{"lost", "twice", "partial", "wrong"};
    const std::string line = fmt::format("{}: {}", names[static_cast<std::size_t>(kind)], what);
    if (std::find(lines.begin(), lines.end(), line) != lines.end())
        return;
    ++counts[static_cast<std::size_t>(kind)];
    lines.push_back(line);
}

Files visibleFiles(FileSystem& fs, const Path& folder) {
    Files files = filesBelow(fs, folder);
    std::erase_if(files, [](const auto& file) { return file.first.find(ownPrefix) != Path::npos; });
    return files;
}

Model::Model(FileSystem& fs, const Workload& workload, Findings& findings)
    : fs_(fs), workload_(workload), findings_(findings) {
    const auto add = [&](const Path& name, const Files& source) {
        errands_.push_back({name, source, workload.scripted ? scriptedResults(name, source) : std::vector{source}});
    };
    for (const Drop& drop : workload.drops) {
        if (workload.folders.front().subfolders == Subfolders::Job)
            add(drop.name, drop.files);
        else
            for (const auto& [relative, bytes] : drop.files)
                add(join(drop.name, relative), {{"", bytes}});
    }
}

Model::Census Model::censusOf(const Path& folder) const {
    Census census;
    for (const auto& [path, bytes] : visibleFiles(fs_, folder))
        if (!path.ends_with(noteSuffix))
            ++census[bytes];
    return census;
}

void Model::collected(const Files& results) {
    for (const auto& [path, bytes] : results)
        ++collected_[bytes];
}

void Model::checkWhole(const Path& folder) {
    Census census = censusOf(folder);
    for (const TickRequest& request : errands_)
        for (const Files& result : request.results) {
            std::size_t seen = 0;
            for (const auto& [path, bytes] : result)
                seen += census.erase(bytes);
            // A folder that is merged into its namesake arrives one file at a time.
            if (seen != 0 && seen != result.size() && !workload_.folders.front().overwrite)
                findings_.add(Partial, fmt::format("a result of {} lacks files in {}", request.name, folder));
        }
    if (!census.empty())
        findings_.add(Partial, fmt::format("{} shows a file that is no whole result", folder));
}

void Model::checkWhole() {
    for (std::size_t next = 1; next < workload_.folders.size(); ++next)
        checkWhole(folderPath(workload_.folders[next].path, Folder::Input));
    checkWhole(folderPath(workload_.folders.back().path, Folder::Output));
}

void Model::expect(Census& census, const Files& item, const std::string& what) {
    for (const auto& [path, bytes] : item) {
        if (const int count = census[bytes]; count != 1)
            findings_.add(count == 0 ? Lost : Twice, join(what, path));
        census.erase(bytes);
    }
}

std::vector<Model::TickRequest> Model::checkFolder(const Settings& folder, const std::vector<TickRequest>& errands,
                                                   const std::string& excuse) {
    PerFolder<Census> found;
    for (const Folder each : {Folder::Input, Folder::Stage, Folder::Failure, Folder::Preserve})
        found[indexOf(each)] = censusOf(folderPath(folder.path, each));
    const Files failures = visibleFiles(fs_, folderPath(folder.path, Folder::Failure));
    std::set<Path> spareNotes;
    for (const auto& [path, bytes] : failures)
        if (path.ends_with(noteSuffix))
            spareNotes.insert(path);
    const auto noteOf = [&](const TickRequest& request) -> std::optional<std::string> {
        const auto& [member, bytes] = *request.source.begin();
        for (const auto& [path, held] : failures)
            if (held == bytes) {
                const Path note = path.substr(0, path.size() - member.size() - !member.empty()).append(noteSuffix);
                return spareNotes.erase(note) != 0 ? failures.at(note) : "";
            }
        return std::nullopt;
    };

    std::vector<TickRequest> passedOn;
    for (const TickRequest& request : errands) {
        const std::string what = fmt::format("source {} of {}", request.name, folder.name);
        const auto note = noteOf(request);
        const bool excused = note && !excuse.empty() && note->find(excuse) != std::string::npos;
        if (note && !excused && note->find("the command exited with status 1") == std::string::npos)
            findings_.add(Other, fmt::format("{} failed with the note \"{}\"", what, *note));
        if (request.results.empty() || excused) {
            expect(found[indexOf(Folder::Failure)], request.source, what);
            continue;
        }
        if (folder.preserve)
            expect(found[indexOf(Folder::Preserve)], request.source, what);
        if (folder.overwrite)
            std::erase_if(passedOn, [&](const TickRequest& earlier) { return earlier.name == request.name; });
        for (const Files& result : request.results)
            passedOn.push_back({request.name, result, {result}});
    }
    for (const Folder each : allFolders)
        if (!found[indexOf(each)].empty())
            findings_.add(Other, fmt::format("{} holds a file too many", folderPath(folder.path, each)));
    // A retry that is cut short may leave the note of a source that has gone back to `input`.
    for (const Path& note : workload_.retriedByHand ? std::set<Path>() : spareNotes)
        findings_.add(Twice, fmt::format("the note {} of {}", note, folder.name));
    return passedOn;
}

void Model::checkSettled(const std::string& excuse) {
    checkWhole();
    std::vector<TickRequest> errands = errands_;
    for (const Settings& folder : workload_.folders)
        errands = checkFolder(folder, errands, excuse);
    Census results = collected_;
    for (const Settings& folder : workload_.folders)
        for (const auto& [bytes, count] : censusOf(folderPath(folder.path, Folder::Output)))
            results[bytes] += count;
    for (const TickRequest& request : errands)
        expect(results, request.source, fmt::format("a result of {}", request.name));
    if (!results.empty())
        findings_.add(Partial, "something was published that no finished job should have made");
}

} // namespace intray::test
