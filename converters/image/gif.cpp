#include "converters/image/codecs.h"

namespace intray::converter::image {

Picture readGif(const QByteArray& file) {
    return unstacked(load("gifload_buffer", file, loading()->set("n", -1)), {});
}

void writeGif(const Picture& picture, QIODevice& result) {
    // A difference too small to see counts as none, so that what stands still is not stored again in every frame.
    append(result, save("gifsave_buffer", stacked(picture),
                        VImage::option()->set("effort", 4)->set("interframe_maxerror", 4.0)));
}

} // namespace intray::converter::image
