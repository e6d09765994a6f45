#pragma once

#include "converters/common/refusal.h"

namespace intray::converter {

inline Refusal cutShort() {
    return {QT_TRANSLATE_NOOP("Cause", "the video is cut short; copy or download it again")};
}

inline Refusal damaged() {
    return {QT_TRANSLATE_NOOP("Cause", "the video is damaged; get a new copy of it")};
}

inline Refusal unreadablePicture() {
    return {QT_TRANSLATE_NOOP("Cause", "its picture is copy-protected, damaged or in a format that cannot be read; "
                                       "export it again as H.264")};
}

} // namespace intray::converter
