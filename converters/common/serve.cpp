#include "converters/common/serve.h"

#include "base/json_path.h"

#include <QTemporaryDir>
#include <csignal>
#include <fcntl.h>
#include <filesystem>

namespace intray::converter {
namespace {

namespace fs = std::filesystem;

fs::path pathAt(const QJsonObject& request, const char* key) {
    return pathFromJson(request[key].toString());
}

/// Programs read meaning into names, and Qt cannot open those that are not UTF-8. So a converter is given links.
QString linkTo(const fs::path& target, const QString& link) {
    fs::remove(link.toStdString());
    fs::create_symlink(target, link.toStdString());
    return link;
}

Job jobFor(const QJsonObject& request, const QTemporaryDir& links) {
    if (!links.isValid())
        throw std::runtime_error(links.errorString().toStdString());
    const fs::path input = pathAt(request, "input");
    Job job{.source = linkTo(input, links.filePath("source")),
            .name = QString::fromStdString(input.filename()),
            .resultName = QString::fromStdString(pathAt(request, "output").filename()),
            .options = request["options"].toObject(),
            .threads = request["threads"].toInt(1)};
    if (const fs::path folder = pathAt(request, "folder"); !folder.empty()) {
        job.folder = linkTo(folder, links.filePath("folder"));
        job.directoryInFolder =
            QString::fromStdString(pathAt(request, "origin").lexically_relative(folder).parent_path());
    }
    return job;
}

} // namespace

int serve(const std::function<Converted(const Job&)>& convert) {
    // Unlike ignoring the signal, this does not pass to the programs that a converter runs.
    std::signal(SIGPIPE, [](int) {});
    upstream() = Channel(Descriptor(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)),
                         Descriptor(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)));
    ::dup2(Descriptor(::open("/dev/null", O_RDONLY)).get(), STDIN_FILENO);
    ::dup2(STDERR_FILENO, STDOUT_FILENO);

    const QTemporaryDir links;
    while (const auto request = upstream().receive()) {
        const QJsonObject answer = answerOf([&] {
            fs::current_path(pathAt(*request, "workdir"));
            Converted converted = convert(jobFor(*request, links));
            fs::path output = pathAt(*request, "output");
            if (converted.extension)
                output.replace_extension(converted.extension->remove('/').toStdString());
            fs::rename(resultFile, output);
            return QJsonObject();
        });
        fs::current_path("/"); // An idle converter must not keep a disk from being unmounted.
        upstream().send(answer);
    }
    return 0;
}

Converted runConfined(const Job& job, const std::function<Converted()>& work, Access more) {
    more.reads << job.source << job.folder;
    more.writes << ".";
    ConfinedProcess process(more, [&](const QJsonObject&) {
        qputenv("TMPDIR", "/proc/self/cwd");
        const std::optional<QString> extension = work().extension;
        return extension ? QJsonObject{{"extension", *extension}} : QJsonObject();
    });
    const QJsonObject answer = process.ask({});
    return answer.contains("extension") ? Converted{answer["extension"].toString()} : Converted();
}

} // namespace intray::converter
