#include "base/iso_time.h"

#include <QDateTime>

namespace intray {

std::string isoTime(Millis time) {
    return QDateTime::fromMSecsSinceEpoch(time, Qt::UTC).toString(Qt::ISODateWithMs).toStdString();
}

} // namespace intray
