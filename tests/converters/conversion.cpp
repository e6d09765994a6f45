#include "tests/converters/conversion.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <cerrno>
#include <seccomp.h>

namespace intray::test {

Conversion::Conversion(const QString& name, QJsonObject defaults, const QStringList& arguments, Kernel kernel)
    : defaults_(std::move(defaults)) {
    QDir().mkpath(path(".tmp"));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", path(".tmp"));
    process_.setProcessEnvironment(environment);
    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    if (kernel == Kernel::WithoutLandlock)
        process_.setChildProcessModifier([] {
            scmp_filter_ctx filter = ::seccomp_init(SCMP_ACT_ALLOW);
            ::seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
            if (::seccomp_load(filter) != 0)
                std::abort();
        });
    process_.start(INTRAY_CONVERTERS "/intray-" + name, arguments);
}

Conversion::~Conversion() {
    process_.closeWriteChannel();
    process_.waitForFinished();
}

QString Conversion::shell(const QString& script, const QStringList& arguments) const {
    QProcess shell;
    shell.setWorkingDirectory(path());
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.start("sh", QStringList{"-ec", script, "sh"} + arguments);
    if (!shell.waitForFinished(-1) || shell.exitCode() != 0)
        qFatal("%s: %s", qPrintable(script), shell.readAllStandardError().constData());
    return QString::fromUtf8(shell.readAllStandardOutput()).trimmed();
}

Conversion::Answer Conversion::convert(const QString& source, const QString& resultName, const QJsonObject& options,
                                       int threads) {
    const QDir job(path(QString(".job%1").arg(++jobs_)));
    job.mkpath("work");
    job.mkpath("out");
    const QDir outdir(job.filePath("out"));
    QVariantMap given = defaults_.toVariantMap();
    given.insert(options.toVariantMap());
    QJsonObject request{{"input", path(source)},
                        {"output", outdir.filePath(resultName.isEmpty() ? QFileInfo(source).fileName() : resultName)},
                        {"outdir", outdir.path()},
                        {"workdir", job.filePath("work")},
                        {"options", QJsonObject::fromVariantMap(given)},
                        {"threads", threads}};
    if (source.contains('/')) {
        request["folder"] = path(source.section('/', 0, 0));
        request["origin"] = path(source);
    }
    process_.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');

    Answer answer;
    QJsonObject said;
    while (!said.contains("ok")) {
        while (!process_.canReadLine())
            if (!process_.waitForReadyRead(300'000))
                qFatal("the converter did not answer for %s", qPrintable(source));
        said = QJsonDocument::fromJson(process_.readLine()).object();
        if (!said.contains("ok"))
            answer.progress << said;
    }
    answer.ok = said["ok"].toBool();
    answer.error = said["error"].toString();
    for (const auto& argument : said["arguments"].toArray())
        answer.error = answer.error.arg(argument.toString());
    if (const auto made = outdir.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot); made.size() == 1)
        answer.result = outdir.filePath(made.front());
    return answer;
}

} // namespace intray::test
