#include "converters/image/pixels.h"

#include <cassert>

namespace intray::converter::image {
namespace {

bool isPlain(const VImage& image) {
    return image.format() == VIPS_FORMAT_UCHAR || image.format() == VIPS_FORMAT_USHORT;
}

double whiteOf(const VImage& image) {
    return image.format() == VIPS_FORMAT_USHORT ? 65535 : 255;
}

VImage interpreted(const VImage& image, VipsInterpretation interpretation) {
    return image.copy(VImage::option()->set("interpretation", interpretation));
}

/// Measurements, as floats or wide numbers, have no agreed white.
VImage viewable(const VImage& image) {
    if (image.interpretation() == VIPS_INTERPRETATION_XYZ)
        return image.colourspace(VIPS_INTERPRETATION_sRGB);
    const bool isFraction = vips_band_format_isfloat(image.format()) && image.min() > -0.5 && image.max() < 1.5;
    return interpreted(isFraction ? (image * 255 + 0.5).cast(VIPS_FORMAT_UCHAR) : image.scale(),
                       image.bands() < 3 ? VIPS_INTERPRETATION_B_W : VIPS_INTERPRETATION_sRGB);
}

VImage inSrgb(const VImage& image, const QByteArray& profile) {
    const bool isCmyk = image.interpretation() == VIPS_INTERPRETATION_CMYK;
    if (!isCmyk && !vips_icc_is_compatible_profile(image.get_image(), profile.data(), profile.size()))
        return image;
    VImage described = image.copy();
    if (!profile.isEmpty())
        vips_image_set_blob_copy(described.get_image(), VIPS_META_ICC_NAME, profile.data(), profile.size());
    return described.icc_transform("srgb", VImage::option()
                                               ->set("embedded", true)
                                               ->set("input_profile", isCmyk ? "cmyk" : "srgb")
                                               ->set("intent", VIPS_INTENT_PERCEPTUAL)
                                               ->set("depth", 8));
}

} // namespace

VImage resized(VImage image, QSize size) {
    if (image.coding() == VIPS_CODING_LABQ || image.interpretation() == VIPS_INTERPRETATION_LABS ||
        image.interpretation() == VIPS_INTERPRETATION_LAB)
        image = image.colourspace(VIPS_INTERPRETATION_sRGB);
    if (size == QSize(image.width(), image.height()))
        return image.copy_memory();
    const auto resize = [&](const VImage& whole) {
        return whole.resize(double(size.width()) / whole.width(),
                            VImage::option()->set("vscale", double(size.height()) / whole.height()));
    };
    if (image.has_alpha() && isPlain(image)) { // The colour of what cannot be
                                               // seen must not bleed into edges.
        const auto opaque = [&] { return VImage::option()->set("max_alpha", whiteOf(image)); };
        image = (resize(image.premultiply(opaque())).unpremultiply(opaque()) + 0.5).cast(image.format());
    } else {
        image = resize(image);
    }
    assert(size == QSize(image.width(), image.height()));
    return image.copy_memory();
}

VImage upright(const VImage& image, int orientation) {
    if (orientation == 1)
        return image;
    VImage turned = image.copy();
    turned.set(VIPS_META_ORIENTATION, orientation);
    return turned.autorot();
}

bool takesProfile(Format format, const QByteArray& profile) {
    const QByteArray space = profile.mid(16, 4);
    if (space == "CMYK")
        return format == Format::Jpeg || format == Format::Tiff;
    if (space == "GRAY")
        return format == Format::Jpeg || format == Format::Tiff || format == Format::Png;
    return space == "RGB " && format != Format::Gif && format != Format::Bmp;
}

VImage storable(VImage image, Format format, const QByteArray& profile) {
    if (format == Format::Tiff)
        return image;
    if (!isPlain(image))
        image = viewable(image);
    const bool isCmyk = image.interpretation() == VIPS_INTERPRETATION_CMYK;
    const int colours = isCmyk ? 4 : image.bands() < 3 ? 1 : 3;
    if (image.bands() > colours + 1)
        image = image.extract_band(0, VImage::option()->set("n", colours + 1));
    if (isCmyk ? format != Format::Jpeg : !profile.isEmpty() && !takesProfile(format, profile))
        image = inSrgb(image, profile);
    if (image.format() == VIPS_FORMAT_USHORT && format != Format::Png)
        image = interpreted((image / 257 + 0.5).cast(VIPS_FORMAT_UCHAR), isCmyk         ? VIPS_INTERPRETATION_CMYK
                                                                         : colours == 1 ? VIPS_INTERPRETATION_B_W
                                                                                        : VIPS_INTERPRETATION_sRGB);
    if (format == Format::Jpeg && image.has_alpha())
        image = image.flatten(VImage::option()->set("background", isCmyk ? 0.0 : 255.0));
    return image;
}

} // namespace intray::converter::image
