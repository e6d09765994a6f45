#pragma once

#include <QString>

namespace intray::converter {

/// iconv's name for the encoding that a user names. Throws a `Refusal` if there is none.
QByteArray encodingCalled(const QString& name);

/// The Japanese, Chinese or Korean encoding that these names, or else the desktop's language, point to. Otherwise it is
/// empty: names are too little text to tell the encodings of one byte apart.
QByteArray detectEncoding(const QByteArray& names);

} // namespace intray::converter
