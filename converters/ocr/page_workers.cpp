#include "converters/ocr/page_workers.h"

#include "converters/common/confined_process.h"

#include <QThread>
#include <list>
#include <poll.h>

namespace intray::ocr {
namespace {

struct Worker {
    Worker(const converter::Access& access, const converter::ConfinedProcess::Handler& handler)
        : process(access, handler) {}

    converter::ConfinedProcess process;
    int page = 0; ///< The one that it is reading, if any.
};

bool aCoreIsIdle(int cores) {
    QFile load("/proc/loadavg"); // Such as "0.20 0.18 0.12 1/80 11206", where 1 is running, and that is this process.
    return load.open(QFile::ReadOnly) && load.readAll().split(' ').value(3).split('/').front().toInt() - 1 < cores;
}

QJsonObject toJson(const PageOutcome& outcome) {
    return {{"hadText", outcome.hadText},
            {"hasLayer", outcome.hasLayer},
            {"hasUnreadWriting", outcome.hasUnreadWriting},
            {"turns", outcome.turns}};
}

PageOutcome fromJson(const QJsonObject& json) {
    return {json["hadText"].toBool(), json["hasLayer"].toBool(), json["hasUnreadWriting"].toBool(),
            json["turns"].toInt()};
}

} // namespace

void readPages(const QString& path, int pages, int threads, Reader& reader, const ReadingRules& rules,
               const std::function<void(int, const PageOutcome&)>& take) {
    constexpr int msBetweenLooksAtCores = 100;
    const int cores = QThread::idealThreadCount();
    const converter::Access access{.reads = {path}, .writes = {"."}, .programs = programsRun};
    std::optional<Document> document; // Each fork opens its own.
    const auto read = [&](const QJsonObject& request) {
        if (!document)
            document.emplace(path);
        return toJson(readPage(*document, request["page"].toInt(), reader, rules));
    };

    std::list<Worker> workers;
    converter::reportPage(1, pages);
    for (int started = 0, finished = 0; finished < pages;) {
        const auto busy = [&] { return started - finished; };
        while (started < pages && (busy() < std::max(threads, 1) || (busy() < cores && aCoreIsIdle(cores)))) {
            const auto idle = std::ranges::find(workers, 0, &Worker::page);
            Worker& worker = idle != workers.end() ? *idle : workers.emplace_back(access, read);
            worker.page = ++started;
            worker.process.send({{"page", worker.page}});
        }

        std::vector<pollfd> answers;
        for (const Worker& worker : workers)
            answers.push_back({worker.process.descriptor(), POLLIN, 0});
        ::poll(answers.data(), answers.size(), msBetweenLooksAtCores);
        auto answer = answers.begin();
        for (Worker& worker : workers) {
            if (answer++->revents == 0)
                continue;
            take(std::exchange(worker.page, 0), fromJson(worker.process.answer()));
            if (++finished < pages)
                converter::reportPage(finished + 1, pages);
        }
    }
}

} // namespace intray::ocr
