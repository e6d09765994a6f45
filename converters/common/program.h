#pragma once

#include <QStringList>
#include <functional>

namespace intray::converter {

struct ProgramEnd {
    bool succeeded = false;
    QByteArray output;
    QByteArray errors; ///< The first 64 KiB.
};

struct ProgramStreams {
    QByteArray input = {};
    /// If set, it takes each line of standard output as it comes, and `ProgramEnd::output` stays empty.
    std::function<void(const QByteArray&)> onLine = {};
    bool mergesErrors = false; ///< Standard error comes as part of standard output, in the order written.
};

/// Runs a program from $PATH to its end. Throws a `Refusal` if it cannot be started.
ProgramEnd runProgram(const QString& program, const QStringList& arguments, const ProgramStreams& streams = {});

} // namespace intray::converter
