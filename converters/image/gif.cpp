#include "converters/image/codecs.h"

namespace intray::converter::image {

Picture readGif(const QByteArray& file) {
    return unstacked(load("gifload_buffer", file, loading()->set("n", -1)), {});
}

void writeGif(const Picture& picture, QIODevice& result) {
    append(result, save("gifsave_buffer", stacked(picture)));
}

} // namespace intray::converter::image
