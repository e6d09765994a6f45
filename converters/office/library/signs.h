#pragma once

#include <QByteArrayView>

namespace intray::converter {

/// Whether a file is a DOC, XLS or PPT that lacks its end. LibreOffice would print what is left without a word.
bool isCutShort(QByteArrayView file);

/// For a file that LibreOffice calls damaged, as it does those whose encryption it does not know.
bool looksEncrypted(QByteArrayView file);

} // namespace intray::converter
