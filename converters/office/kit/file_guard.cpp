#include "converters/office/kit/file_guard.h"

#include "converters/office/kit/uno.h"

#include <QFileInfo>
#include <algorithm>
#include <dlfcn.h>
#include <filesystem>
#include <osl/file.hxx>

namespace intray::converter {
namespace {

namespace fs = std::filesystem;

/// Each ends with a slash. Never destroyed, since LibreOffice's threads outlive everything.
auto& allowed = *new std::vector<std::string>;

bool isAllowed(const rtl::OUString& url) {
    rtl::OUString path;
    if (osl::FileBase::getSystemPathFromFileURL(url, path) != osl::FileBase::E_None)
        return false;
    const QString extension = QFileInfo(fromUno(path)).suffix().toLower();
    // Fonts, and an administrator's settings, may lie anywhere.
    if (QStringList{"ttf", "ttc", "otf", "otc", "pfa", "pfb", "xcd"}.contains(extension))
        return true;
    const std::string plain = fs::path(fromUno(path).toStdString()).lexically_normal();
    return std::ranges::any_of(allowed, [&](const std::string& directory) { return plain.starts_with(directory); });
}

} // namespace

void guardFiles(const QString& directory) {
    for (const QString& path : QStringList{directory, INTRAY_LIBREOFFICE, "/etc/libreoffice", "/usr/share/libreoffice",
                                           "/var/lib/libreoffice", "/var/spool/libreoffice"})
        for (const QString& spelling : {path, QFileInfo(path).canonicalFilePath()})
            if (!spelling.isEmpty())
                allowed.push_back((fs::path(spelling.toStdString()) / "").lexically_normal());
}

} // namespace intray::converter

/// Takes the place of the function by which LibreOffice opens documents and all that they link to.
oslFileError osl_openFile(rtl_uString* url, oslFileHandle* handle, sal_uInt32 flags) {
    static const auto original = reinterpret_cast<decltype(&osl_openFile)>(::dlsym(RTLD_NEXT, "osl_openFile"));
    return intray::converter::isAllowed(url) ? original(url, handle, flags) : osl_File_E_NOENT;
}
