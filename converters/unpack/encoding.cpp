#include "converters/unpack/encoding.h"

#include "converters/common/refusal.h"

#include <QLocale>
#include <QMap>
#include <iconv.h>
#include <memory>
#include <uchardet.h>

namespace intray::converter {
namespace {

/// Windows writes more characters than the standards of these names have.
const QMap<QByteArray, QByteArray> windowsForms{{"SHIFT_JIS", "CP932"}, {"SHIFT-JIS", "CP932"}, {"SJIS", "CP932"},
                                                {"GB2312", "GB18030"},  {"GBK", "GB18030"},     {"GB18030", "GB18030"},
                                                {"BIG5", "CP950"},      {"EUC-KR", "CP949"},    {"UHC", "CP949"}};

/// What Windows in the desktop's language would take names for.
QByteArray desktopEncoding() {
    const QMap<QString, QByteArray> encodings{
        {"ja_JP", "CP932"}, {"zh_CN", "GB18030"}, {"zh_TW", "CP950"}, {"ko_KR", "CP949"}};
    return encodings.value(QLocale::system().name());
}

} // namespace

QByteArray encodingCalled(const QString& name) {
    const QByteArray given = name.trimmed().toUpper().toUtf8();
    QByteArray encoding = windowsForms.value(given, given);
    const iconv_t conversion = iconv_open("UTF-8", encoding.constData());
    if (reinterpret_cast<std::intptr_t>(conversion) == -1)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "the encoding %1 is unknown; set the option encoding to one such as "
                                                 "CP932, GBK or CP850"),
                      {name}};
    iconv_close(conversion);
    return encoding;
}

QByteArray detectEncoding(const QByteArray& names) {
    // The detector gives no answer for a few characters, however plain they are.
    const QByteArray text = names.repeated(3);
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), text.constData(), text.size());
    uchardet_data_end(detector.get());
    return windowsForms.value(uchardet_get_charset(detector.get()), desktopEncoding());
}

} // namespace intray::converter
