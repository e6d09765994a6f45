#include "converters/common/program.h"
#include "converters/common/serve.h"
#include "converters/video/plan.h"
#include "converters/video/transcode_log.h"

namespace intray::converter {
namespace {

/// x264 holds some fifty frames, of up to 8K.
constexpr std::uint64_t mostMemory = std::uint64_t{16} << 30;

Converted transcode(const Job& job) {
    const Source source = probe(job.source);
    const Plan plan = planFor(source, {job.options["max_height"].toInt(), job.options["quality"].toInt()});
    const QString threads = QString::number(job.threads);
    QStringList arguments =
        QString("-nostdin -loglevel repeat+warning -progress pipe:1 -filter_threads %1 -filter_complex_threads %1 "
                "-threads %1")
            .arg(threads)
            .split(' ');
    arguments << plan.inputArguments << inputArguments(job.source) << plan.outputArguments;
    arguments << QStringList{"-threads", threads, "-f", "mp4", resultFile};

    TranscodeLog log(source, *plan.video, job.threads);
    const auto onLine = [&](const QByteArray& line) { log.take(QString::fromUtf8(line)); };
    log.finish(runProgram("ffmpeg", arguments, {.onLine = onLine, .mergesErrors = true}).succeeded);
    return {};
}

} // namespace
} // namespace intray::converter

int main() {
    using namespace intray::converter;
    return serve([](const Job& job) {
        return runConfined(job, [&] { return transcode(job); },
                           {.programs = {"ffprobe", "ffmpeg"}, .memory = mostMemory});
    });
}
