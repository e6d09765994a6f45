#include "converters/unpack/failures.h"

#include <QRegularExpression>
#include <archive.h>

namespace intray::converter {

Refusal notAnArchive() {
    return {QT_TRANSLATE_NOOP("Cause", "it is not an archive of a kind that can be unpacked; use zip, 7z, rar or tar")};
}

Refusal cutShort() {
    return {QT_TRANSLATE_NOOP("Cause", "the archive is cut short; copy or download it again")};
}

Refusal damaged() {
    return {QT_TRANSLATE_NOOP("Cause", "the archive is damaged; get a new copy of it")};
}

Refusal damagedOrUnusual() {
    return {QT_TRANSLATE_NOOP("Cause", "the archive is damaged, or packed in a way that cannot be read here; try "
                                       "to unpack it by hand")};
}

Refusal locked() {
    return {QT_TRANSLATE_NOOP("Cause", "the archive is locked with a password; unpack it by hand")};
}

Refusal onePartOfSeveral() {
    return {QT_TRANSLATE_NOOP("Cause", "it is one part of a split archive; unpack the parts together by hand")};
}

Refusal holdsNoFiles() {
    return {QT_TRANSLATE_NOOP("Cause", "the archive holds no files; check that it is the right one")};
}

Refusal failureOf(archive* reader) {
    // The library tells these causes apart only in words.
    const auto says = [error = QString(archive_error_string(reader))](const char* pattern) {
        return error.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    if (says("encrypt|passphrase"))
        return locked();
    if (says("unrecognized archive"))
        return notAnArchive();
    if (says("truncated|premature|no progress"))
        return cutShort();
    if (says("unsupported (zip|lzh|.*compression)|support unavailable|unknown codec|unexpected codec|many filters"))
        return {QT_TRANSLATE_NOOP("Cause", "the archive is packed by a method that cannot be read here; unpack it by "
                                           "hand, or ask for an ordinary zip")};
    // These readers fail in the same way on some sound archives.
    if (const int format = archive_format(reader); format == ARCHIVE_FORMAT_RAR || format == ARCHIVE_FORMAT_7ZIP)
        return damagedOrUnusual();
    return damaged();
}

} // namespace intray::converter
