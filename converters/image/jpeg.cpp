#include "converters/image/codecs.h"
#include "converters/image/reducer.h"

#include <cassert>
#include <cstdio>
#include <jpeglib.h>
// It needs the header above.
#include <jerror.h>

namespace intray::converter::image {
namespace {

/// Cameras leave a few bytes, or zeros, after the coded pixels. More is left
/// when damage has put the decoder out of step.
constexpr int mostStrayBytes = 32;
/// From this quality on, colour is stored at full resolution.
constexpr int fullColourQuality = 90;

[[noreturn]] void throwError(j_common_ptr codec) {
    if (codec->err->msg_code == JERR_OUT_OF_MEMORY)
        throw std::bad_alloc();
    if (codec->is_decompressor)
        refuseAsUnreadable();
    throw std::runtime_error(codec->err->jpeg_message_table[codec->err->msg_code]);
}

bool isLastScan(const jpeg_decompress_struct& decoder) {
    if (decoder.coef_bits == nullptr)
        return decoder.comps_in_scan == decoder.num_components;
    return std::all_of(decoder.coef_bits, decoder.coef_bits + decoder.num_components,
                       [](const auto& missingBits) { return std::ranges::count(missingBits, 0) == DCTSIZE2; });
}

/// libjpeg only warns when it makes pixels up, as it does of flaws that cost
/// nothing. libvips cannot tell the two apart.
void judgeWarning(j_common_ptr codec, int level) {
    if (level >= 0)
        return;
    const auto& decoder = *reinterpret_cast<j_decompress_ptr>(codec);
    switch (codec->err->msg_code) {
    case JWRN_HIT_MARKER:
    case JWRN_HUFF_BAD_CODE:
    case JWRN_MUST_RESYNC:
        refuseAsDamaged();
    case JWRN_JPEG_EOF: // If the last scan lacks more than its end marker, one of
                        // the above follows.
        if (decoder.arith_code || !isLastScan(decoder))
            refuseAsDamaged();
        ++codec->err->num_warnings;
        break;
    case JWRN_EXTRANEOUS_DATA:
        // Once the file has run out, the decoder reads from a stand-in for the end
        // marker.
        if (decoder.input_scan_number > 0 && codec->err->num_warnings == 0) {
            const JOCTET* end = decoder.src->next_input_byte;
            if (std::count_if(end - codec->err->msg_parm.i[0], end, std::identity()) > mostStrayBytes)
                refuseAsDamaged();
        }
        break;
    default:
        break;
    }
}

/// Adobe's programs store CMYK inverted, and so every program does.
void invertInk(std::uint8_t* samples, std::size_t count) {
    std::transform(samples, samples + count, samples, std::bit_not());
}

class Decoder {
public:
    explicit Decoder(const QByteArray& file) {
        state_.err = jpeg_std_error(&errors_);
        errors_.error_exit = throwError;
        errors_.emit_message = judgeWarning;
        jpeg_create_decompress(&state_);
        jpeg_mem_src(&state_, reinterpret_cast<const uchar*>(file.data()), file.size());
        jpeg_read_header(&state_, TRUE);
    }
    Decoder(const Decoder&) = delete;
    ~Decoder() { jpeg_destroy_decompress(&state_); }

    QSize size() const { return {static_cast<int>(state_.image_width), static_cast<int>(state_.image_height)}; }

    VImage decode(QSize wanted) {
        int averaged = 1;
        const double reduction =
            std::min(double(size().width()) / wanted.width(), double(size().height()) / wanted.height());
        while (averaged < DCTSIZE && averaged * 2 * leastReduction <= reduction)
            averaged *= 2;
        state_.scale_denom = averaged;
        jpeg_start_decompress(&state_);
        const int bands = state_.output_components;
        if (bands != 1 && bands != 3 && bands != 4)
            refuseAsUnreadable();

        const VImage image(vips_image_new_memory());
        vips_image_init_fields(image.get_image(), wanted.width(), wanted.height(), bands, VIPS_FORMAT_UCHAR,
                               VIPS_CODING_NONE,
                               bands == 1   ? VIPS_INTERPRETATION_B_W
                               : bands == 3 ? VIPS_INTERPRETATION_sRGB
                                            : VIPS_INTERPRETATION_CMYK,
                               1, 1);
        if (vips_image_write_prepare(image.get_image()) != 0)
            throw std::bad_alloc();
        std::uint8_t* pixels = image.get_image()->data;
        const std::size_t length = std::size_t(wanted.width()) * bands;
        const auto readNext = [&](std::uint8_t* row) { jpeg_read_scanlines(&state_, &row, 1); };
        if (wanted == size())
            for (int y = 0; y < wanted.height(); ++y)
                readNext(pixels + y * length);
        else
            reduce({QSize(static_cast<int>(state_.output_width), static_cast<int>(state_.output_height)),
                    QSizeF(size()) / averaged, bands, averaged, readNext},
                   wanted, pixels);
        jpeg_finish_decompress(&state_);
        if (bands == 4)
            invertInk(pixels, length * wanted.height());
        return image;
    }

private:
    /// What is left to the filter after the decoder's own, much faster,
    /// reduction. With less, its aliasing shows.
    static constexpr double leastReduction = 1.2;

    jpeg_decompress_struct state_{};
    jpeg_error_mgr errors_{};
};

QByteArray encode(const VImage& image, QSizeF dpi, int quality) {
    assert(image.format() == VIPS_FORMAT_UCHAR);
    jpeg_compress_struct state{};
    jpeg_error_mgr errors{};
    state.err = jpeg_std_error(&errors);
    errors.error_exit = throwError;
    jpeg_create_compress(&state);
    uchar* bytes = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&state, &bytes, &size);
    state.image_width = image.width();
    state.image_height = image.height();
    state.input_components = image.bands();
    state.in_color_space = image.bands() == 1 ? JCS_GRAYSCALE : image.bands() == 3 ? JCS_RGB : JCS_CMYK;
    jpeg_set_defaults(&state);
    if (image.bands() == 4)
        jpeg_set_colorspace(&state, JCS_YCCK);
    state.optimize_coding = TRUE;
    jpeg_set_quality(&state, quality, TRUE);
    for (int i = 0; i < image.bands() && quality >= fullColourQuality; ++i)
        state.comp_info[i].h_samp_factor = state.comp_info[i].v_samp_factor = 1;
    if (const QSize dots = dpi.toSize(); !dots.isEmpty() && std::max(dots.width(), dots.height()) <= 0xffff) {
        state.density_unit = 1;
        state.X_density = dots.width();
        state.Y_density = dots.height();
    }
    jpeg_start_compress(&state, TRUE);
    const auto* pixels = static_cast<const std::uint8_t*>(image.data());
    std::vector<std::uint8_t> copy(std::size_t(image.width()) * image.bands());
    while (state.next_scanline < state.image_height) {
        std::uint8_t* row = copy.data();
        std::copy_n(pixels + state.next_scanline * copy.size(), copy.size(), row);
        if (image.bands() == 4)
            invertInk(row, copy.size());
        jpeg_write_scanlines(&state, &row, 1);
    }
    jpeg_finish_compress(&state);
    jpeg_destroy_compress(&state);
    QByteArray file(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size));
    std::free(bytes);
    return file;
}

} // namespace

Picture readJpeg(const QByteArray& file) {
    const auto decoder = std::make_shared<Decoder>(file);
    checkLimits(decoder->size());
    return {{{decoder->size(), jpegMetadata(file), [decoder](QSize size) { return decoder->decode(size); }}}};
}

void writeJpeg(const Picture& picture, int quality, QIODevice& result) {
    assert(picture.frames.size() == 1);
    const Frame& frame = picture.frames.front();
    append(result,
           jpegWith(encode(frame.pixels(frame.size).copy_memory(), frame.metadata.dpi, quality), frame.metadata));
}

} // namespace intray::converter::image
