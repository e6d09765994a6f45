#include "converters/common/program.h"

#include "converters/common/refusal.h"

#include <QProcess>
#include <QScopeGuard>

namespace intray::converter {

ProgramEnd runProgram(const QString& program, const QStringList& arguments, const ProgramStreams& streams) {
    constexpr qsizetype mostErrors = 64 * 1024;
    ProgramEnd end;
    QProcess process;
    QObject::connect(&process, &QProcess::readyReadStandardError,
                     [&] { end.errors += process.readAllStandardError().left(mostErrors - end.errors.size()); });
    if (streams.mergesErrors)
        process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    if (!process.waitForStarted(-1))
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "the program %1 could not be started: %2"),
                      {program, process.errorString()}};
    const QScopeGuard endIfThrown([&] {
        process.kill();
        process.waitForFinished(-1);
    });
    process.write(streams.input);
    process.closeWriteChannel();
    while (streams.onLine && process.waitForReadyRead(-1))
        while (process.canReadLine())
            streams.onLine(process.readLine());
    process.waitForFinished(-1);
    end.succeeded = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    end.output = process.readAllStandardOutput();
    return end;
}

} // namespace intray::converter
