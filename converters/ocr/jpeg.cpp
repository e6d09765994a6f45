#include "converters/ocr/jpeg.h"

#include <jpeglib.h>

#include <jerror.h>

namespace intray::ocr {
namespace {

struct BadJpeg {};

/// Has read the header. libjpeg's calls throw `BadJpeg`.
class Decoder {
public:
    explicit Decoder(QByteArrayView jpeg) {
        info.err = jpeg_std_error(&errors_);
        errors_.error_exit = [](j_common_ptr) { throw BadJpeg(); };
        errors_.emit_message = [](j_common_ptr common, int) {
            // The other warnings are for padding and odd headers. A file that only lacks its end marker is whole too.
            const int code = common->err->msg_code;
            if (code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC || code == JWRN_HUFF_BAD_CODE ||
                code == JWRN_ARITH_BAD_CODE ||
                (code == JWRN_JPEG_EOF && reinterpret_cast<j_decompress_ptr>(common)->progressive_mode))
                throw BadJpeg();
        };
        jpeg_create_decompress(&info);
        jpeg_mem_src(&info, unsignedData(jpeg), jpeg.size());
        jpeg_save_markers(&info, JPEG_APP0 + 1, 0xffff);
        jpeg_save_markers(&info, JPEG_APP0 + 2, 0xffff);
        jpeg_read_header(&info, TRUE);
        checkPixels(info.image_width, info.image_height);
    }
    Decoder(const Decoder&) = delete;

    jpeg_decompress_struct info{};

private:
    jpeg_error_mgr errors_{};
    std::unique_ptr<jpeg_decompress_struct, void (*)(j_decompress_ptr)> owner_{&info, jpeg_destroy_decompress};
};

Presentation presentationOf(const jpeg_decompress_struct& info) {
    Presentation shown;
    for (const auto* marker = info.marker_list; marker; marker = marker->next)
        if (const QByteArrayView data(marker->data, marker->data_length); data.startsWith({"Exif\0\0", 6})) {
            shown = presentationInExif(data.sliced(6));
            break;
        }
    // Where the two disagree, 72 is the one that nobody chose.
    const QSizeF jfif = QSizeF(info.X_density, info.Y_density) * (info.density_unit == 2 ? 2.54 : 1);
    if (info.density_unit != 0 && (shown.dpi.isEmpty() || jfif.width() > 72))
        shown.dpi = jfif;
    return shown;
}

} // namespace

Picture jpegPicture(QByteArrayView jpeg) {
    if (!greyOfJpeg(jpeg, 8))
        throw damaged();
    Decoder decoder(jpeg);
    const jpeg_decompress_struct& info = decoder.info;
    Picture picture{.pixels = QSize(static_cast<int>(info.image_width), static_cast<int>(info.image_height)),
                    .channels = info.num_components,
                    .data = jpeg.toByteArray(),
                    .decoding = "/Filter /DCTDecode",
                    .presentation = presentationOf(info)};
    if (info.jpeg_color_space == JCS_RGB)
        picture.decoding += " /DecodeParms << /ColorTransform 0 >>";
    if (picture.channels == 4 && info.saw_Adobe_marker) // Adobe stores the inks inverted.
        picture.decoding += " /Decode [1 0 1 0 1 0 1 0]";
    JOCTET* profile = nullptr;
    if (unsigned size = 0; jpeg_read_icc_profile(&decoder.info, &profile, &size)) {
        picture.profile = QByteArrayView(profile, size).toByteArray();
        std::free(profile);
    }
    return picture;
}

std::optional<Image> greyOfJpeg(QByteArrayView jpeg, int shrink) try {
    Decoder decoder(jpeg);
    jpeg_decompress_struct& info = decoder.info;
    if (info.num_components != 4)
        info.out_color_space = JCS_GRAYSCALE;
    info.scale_denom = shrink;
    jpeg_start_decompress(&info);
    Image image(pixCreateNoInit(static_cast<int>(info.output_width), static_cast<int>(info.output_height), 8));
    std::vector<JSAMPLE> row(size_t{info.output_width} * info.output_components);
    for (int y = 0; y < image.size().height(); ++y) {
        JSAMPROW start = row.data();
        jpeg_read_scanlines(&info, &start, 1);
        image.setRow(y, start);
    }
    return image;
} catch (const BadJpeg&) {
    return std::nullopt;
}

} // namespace intray::ocr
