#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace intray::test {

/// A running converter, spoken to as the engine does, and a directory for its samples and results.
class Conversion {
public:
    enum class Kernel : std::uint8_t { AsItIs, WithoutLandlock };

    struct Answer {
        bool ok = false;
        QString error;               ///< With its arguments filled in.
        QString result;              ///< The path of the one result, also for `shell`.
        QList<QJsonObject> progress; ///< Each line before the last.
    };

    /// `name` is such as "image". `defaults` are the recipe's options.
    Conversion(const QString& name, QJsonObject defaults, const QStringList& arguments = {},
               Kernel kernel = Kernel::AsItIs);
    ~Conversion();

    QString path(const QString& relative = {}) const { return directory_.filePath(relative); }
    /// Runs `sh -e` in the directory, with these arguments as $1 and on, and returns what it printed, trimmed. The test
    /// program ends if it fails.
    QString shell(const QString& script, const QStringList& arguments = {}) const;
    /// Converts a file of the directory. One in a subdirectory counts as part of a dropped folder. The result is to be
    /// called `resultName`, or else as the source is.
    Answer convert(const QString& source, const QString& resultName = {}, const QJsonObject& options = {},
                   int threads = 1);

private:
    QTemporaryDir directory_;
    QJsonObject defaults_;
    QProcess process_;
    int jobs_ = 0;
};

} // namespace intray::test
