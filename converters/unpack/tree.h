#pragma once

#include "converters/unpack/reader.h"

#include <QHash>
#include <functional>

namespace intray::converter {

/// These leave room within the engine's limits, and within the longest path, for the folders above a result.
inline constexpr int mostMembers = 240'000;
inline constexpr int mostDepth = 100;
inline constexpr int mostPathBytes = 3000;

/// Counts what an archive unpacks to, and throws a `Refusal` once that is too much.
class Allowance {
public:
    explicit Allowance(qint64 mostBytes) : mostBytes_(mostBytes) {}

    void takeMember();
    void takeBytes(qint64 bytes);

private:
    qint64 mostBytes_, bytes_ = 0;
    int members_ = 0;
};

/// Writes an archive's members into a new folder. It makes only plain files and folders, so no name can lead out of it,
/// and never writes over one.
class Tree {
public:
    /// Gives the pieces of a file's content in turn.
    using Content = std::function<std::optional<Piece>()>;

    Tree(QByteArray root, qint64 mostBytes);

    void add(const Member& member, const Content& content);
    /// Turns each link into a copy of its file, or else into a text that says where it led, and dates the folders.
    void finish();

    bool hasFiles() const { return !files_.isEmpty(); }
    /// The path of all that was unpacked: the root, or the only folder in it.
    QByteArray top() const;
    QByteArray onlyFile() const;

private:
    void addFile(const QStringList& names, const Member& member, const Content& content);
    void addLink(const Member& link);
    /// The path on the disk of the file that a link leads to, through other links too, or else empty.
    QByteArray fileBehind(const QString& link) const;
    QByteArray folder(const QStringList& names);
    /// Calls `make` with free paths for the last of `names` until it succeeds, and returns that path.
    QByteArray create(const QStringList& names, const std::function<bool(const char*)>& make);

    QByteArray root_;
    Allowance allowance_;
    qsizetype mostNameBytes_ = 0;
    QHash<QString, QByteArray> folders_, files_; ///< From paths in the archive to paths on the disk.
    QHash<QByteArray, int> lastNumbers_;
    QList<QByteArray> inRoot_;
    QList<std::pair<QByteArray, timespec>> folderDates_;
    QList<Member> links_;
    QHash<QString, QStringList> linkTargets_;
};

} // namespace intray::converter
