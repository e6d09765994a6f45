#include "converters/office/library/office.h"

#include "converters/office/library/document.h"
#include "converters/office/library/text.h"

#include <QScopeGuard>
#include <QStandardPaths>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <sys/sendfile.h>

namespace intray::converter {
namespace {

namespace fs = std::filesystem;

constexpr qint64 mostMebibytes = 1024;

QString modulePath() {
    return QString::fromStdString(fs::read_symlink("/proc/self/exe").replace_filename(INTRAY_KIT_MODULE));
}

Kit& loadKit(const QString& directory) {
    void* const module = ::dlopen(QFile::encodeName(modulePath()).constData(), RTLD_NOW | RTLD_GLOBAL);
    if (module == nullptr || !QFile::exists(INTRAY_LIBREOFFICE "/program/fundamentalrc"))
        throw missingPackage("libreoffice-writer");
    return *reinterpret_cast<decltype(&startKit)>(::dlsym(module, "startKit"))(directory);
}

/// Keeps the name, as far as a file can have it, and clear of the result's.
QString copyName(const QString& name) {
    constexpr qsizetype mostBytes = 255;
    QString copy = name;
    while (copy.toUtf8().size() > mostBytes)
        copy.remove(0, 1);
    return copy == resultFile ? "document" : copy;
}

/// The confined process may have put anything at either path, so this follows no link and waits for no pipe.
void copyFile(const fs::path& from, const fs::path& to) {
    const Descriptor in(::open(from.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    const Descriptor out(in ? ::open(to.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666) : -1);
    ssize_t sent = out ? 1 : -1;
    while (sent > 0)
        sent = ::sendfile(out.get(), in.get(), nullptr, std::size_t{1} << 30);
    if (sent < 0)
        throw std::system_error(errno, std::generic_category());
}

} // namespace

void Office::convert(const fs::path& source, const QString& name, bool pdfA) {
    checkSize(static_cast<qint64>(fs::file_size(source)), mostMebibytes);
    // A refusal may leave a document open, and a start is quick.
    auto stopping = qScopeGuard([&] { stop(); });
    if (!process_)
        start();
    const fs::path job = directory_->filePath("job").toStdString();
    const QString copy = directory_->filePath("job/" + copyName(name));
    copyFile(source, copy.toStdString());
    const QJsonObject answer = process_->ask({{"source", copy}, {"pdf_a", pdfA}});
    copyFile(job / resultFile, resultFile);
    for (const fs::directory_entry& entry : fs::directory_iterator(job))
        fs::remove_all(entry);
    if (!answer["renew"].toBool())
        stopping.dismiss();
}

void Office::start() {
    directory_ = std::make_unique<QTemporaryDir>();
    if (!directory_->isValid())
        throw std::runtime_error(directory_->errorString().toStdString());
    const QDir root(directory_->path());
    root.mkdir("job");
    root.mkdir("tmp");
    const Access access{
        .reads = {modulePath(), INTRAY_LIBREOFFICE, "/etc/libreoffice", "/var/lib/libreoffice",
                  "/var/spool/libreoffice", "/etc/passwd", "/etc/timezone",
                  QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/fontconfig",
                  QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/fontconfig"},
        .writes = {root.filePath("job"), root.filePath("tmp")}};
    process_ = std::make_unique<ConfinedProcess>(access, [root](const QJsonObject& request) {
        QDir::setCurrent(root.filePath("tmp"));
        static Kit& kit = loadKit(root.path());
        convertDocument(kit, request["source"].toString(), root.filePath("job/") + resultFile,
                        request["pdf_a"].toBool());
        return QJsonObject{{"renew", kit.needsRenewal()}};
    });
}

void Office::stop() {
    process_.reset();
    directory_.reset();
}

} // namespace intray::converter
