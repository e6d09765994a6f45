#pragma once

#include <QString>

namespace intray::converter {

/// iconv's name for the encoding that a user names. Throws a `Refusal` if there is none.
QByteArray encodingCalled(const QString& name);

/// The encoding of these names, if it is Japanese, Chinese or Korean. Empty if it cannot be told, as the encodings of
/// one byte cannot from so little text.
QByteArray detectEncoding(const QByteArray& names);

} // namespace intray::converter
