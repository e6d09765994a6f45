#include "converters/unpack/tree.h"

#include "base/linux/descriptor.h"
#include "converters/unpack/failures.h"
#include "converters/unpack/names.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <cassert>
#include <fcntl.h>
#include <sys/stat.h>

namespace intray::converter {
namespace {

void check(bool worked) {
    if (!worked && (errno == ENOSPC || errno == EDQUOT))
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "the disk has no room for its contents; free some space")};
    if (!worked)
        throw std::system_error(errno, std::generic_category());
}

void write(const Descriptor& file, Piece piece) {
    while (!piece.bytes.isEmpty()) {
        const ssize_t written = ::pwrite(file.get(), piece.bytes.data(), piece.bytes.size(), piece.offset);
        check(written > 0);
        piece = {piece.bytes.sliced(written), piece.offset + written};
    }
}

/// What macOS adds for the Finder: a folder in a zip, and a file beside each member in a tar.
bool isMacLitter(const QStringList& names, const std::optional<Piece>& start) {
    return names.first() == u"__MACOSX" ||
           (names.last().startsWith(u"._") && start && start->bytes.startsWith(QByteArrayView("\0\5\x16\7", 4)));
}

} // namespace

void Allowance::takeMember() {
    if (++members_ > mostMembers)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "the archive holds more than %1 files and folders; split it"),
                      {QString::number(mostMembers)}};
}

void Allowance::takeBytes(qint64 bytes) {
    if (bytes < 0)
        throw damaged();
    if (bytes > mostBytes_ - bytes_)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "the archive unpacks to more than %1 bytes; raise the option max_size "
                                                 "if you trust it"),
                      {QString::number(mostBytes_)}};
    bytes_ += bytes;
}

Tree::Tree(QByteArray root, qint64 mostBytes) : root_(std::move(root)), allowance_(mostBytes) {
    check(::mkdir(root_, 0777) == 0);
    const long mostOnDisk = ::pathconf(root_, _PC_NAME_MAX);
    mostNameBytes_ = mostOnDisk > 0 ? std::min<long>(mostOnDisk, NAME_MAX) : NAME_MAX;
}

void Tree::add(const Member& member, const Content& content) {
    QStringList names = namesOn(member.path);
    if (member.kind == Member::Kind::Folder) {
        if (folders_.contains(names.join('/'))) // Otherwise it is counted when it is made.
            allowance_.takeMember();
        if (names.isEmpty() || isMacLitter(names, {}))
            return;
        const QByteArray path = folder(names);
        if (member.modified)
            folderDates_.append({path, *member.modified});
        return;
    }
    if (names.isEmpty())
        names << "unnamed";
    if (member.kind == Member::Kind::File)
        return addFile(names, member, content);

    Member link = member;
    link.path = names.join('/');
    const bool isHard = link.kind == Member::Kind::HardLink;
    const QStringList target = isHard ? namesOn(link.target) : followLink(names.first(names.size() - 1), link.target);
    linkTargets_.insert(link.path, target);
    allowance_.takeMember();
    links_ << link;
}

void Tree::addFile(const QStringList& names, const Member& member, const Content& content) {
    const qint64 stated = member.size.value_or(0);
    allowance_.takeBytes(stated);
    std::optional<Piece> piece = content();
    if (isMacLitter(names, piece))
        return;
    if (member.kind == Member::Kind::File) // A link was counted when it came.
        allowance_.takeMember();

    Descriptor file;
    files_[names.join('/')] = create(names, [&](const char* path) {
        file = Descriptor(::open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, member.isExecutable ? 0777 : 0666));
        return static_cast<bool>(file);
    });
    qint64 counted = stated, end = 0;
    for (; piece; piece = content()) {
        if (piece->bytes.isEmpty())
            continue;
        if (piece->offset < end || qAddOverflow(piece->offset, qint64{piece->bytes.size()}, &end))
            throw damaged();
        if (end > counted)
            allowance_.takeBytes(end - std::exchange(counted, end));
        write(file, *piece);
    }
    if (end < stated && !member.mayBeSparse)
        throw damaged();
    if (end < stated)
        check(::ftruncate(file.get(), stated) == 0);
    if (member.modified)
        ::futimens(file.get(), std::array{*member.modified, *member.modified}.data());
}

void Tree::addLink(const Member& link) {
    QStringList names = link.path.split('/');
    Member member = link;
    QByteArray bytes;
    if (QFile original(QFile::decodeName(fileBehind(link.path))); original.exists()) {
        check(original.open(QIODevice::ReadOnly));
        struct stat found {};
        check(::fstat(original.handle(), &found) == 0);
        member.size = found.st_size;
        member.modified = found.st_mtim;
        member.isExecutable = (found.st_mode & S_IXUSR) != 0;
        return addFile(names, member, [&] {
            const qint64 offset = original.pos();
            bytes = original.read(1 << 20);
            return bytes.isEmpty() ? std::nullopt : std::optional(Piece{bytes, offset});
        });
    }
    names.last() += ".link.txt";
    member.isExecutable = false;
    bytes = link.target.toUtf8() + '\n';
    std::optional text = Piece{bytes};
    addFile(names, member, [&] { return std::exchange(text, std::nullopt); });
}

QByteArray Tree::fileBehind(const QString& link) const {
    constexpr int mostLinks = 40;
    QStringList names = linkTargets_[link];
    for (int followed = 0; followed < mostLinks && names.size() <= mostDepth; ++followed) {
        if (const auto file = files_.constFind(names.join('/')); file != files_.cend())
            return *file;
        qsizetype length = 1;
        while (length <= names.size() && !linkTargets_.contains(names.first(length).join('/')))
            ++length;
        const QStringList target = length <= names.size() ? linkTargets_[names.first(length).join('/')] : QStringList();
        if (target.isEmpty())
            break;
        names = target + names.sliced(length);
    }
    return {};
}

void Tree::finish() {
    for (const Member& link : std::as_const(links_))
        addLink(link);
    for (const auto& [path, date] : std::as_const(folderDates_))
        ::utimensat(AT_FDCWD, path, std::array{date, date}.data(), 0);
}

QByteArray Tree::top() const {
    return inRoot_.size() == 1 && QFileInfo(QFile::decodeName(inRoot_.first())).isDir() ? inRoot_.first() : root_;
}

QByteArray Tree::onlyFile() const {
    assert(files_.size() == 1);
    return *files_.cbegin();
}

QByteArray Tree::folder(const QStringList& names) {
    if (names.isEmpty())
        return root_;
    const QString key = names.join('/');
    if (const auto known = folders_.constFind(key); known != folders_.cend())
        return *known;
    allowance_.takeMember();
    QByteArray made = create(names, [](const char* path) { return ::mkdir(path, 0777) == 0; });
    folders_.insert(key, made);
    return made;
}

QByteArray Tree::create(const QStringList& names, const std::function<bool(const char*)>& make) {
    const QByteArray parent = names.size() > mostDepth ? "" : folder(names.first(names.size() - 1)) + '/';
    QString name = names.last();
    const QByteArray wanted = parent + fitName(name, 1, mostNameBytes_);
    if (names.size() > mostDepth || wanted.size() > mostPathBytes)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "the archive's folders are nested too deeply; unpack it by hand")};

    QByteArray path = wanted;
    while (!make(path)) {
        // Disks from Windows refuse some characters, and have one name for all letter cases.
        static const QRegularExpression notOnWindows(R"([\x00-\x1f"*:<>?\\|]|[. ]$)");
        if (errno == EEXIST) {
            path = parent + fitName(name, ++lastNumbers_[wanted] + 1, mostNameBytes_);
        } else {
            check(errno == EINVAL && name.contains(notOnWindows));
            path = parent + fitName(name.replace(notOnWindows, "_"), 1, mostNameBytes_);
        }
    }
    if (names.size() == 1)
        inRoot_ << path;
    return path;
}

} // namespace intray::converter
