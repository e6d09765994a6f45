pkg_check_modules(ocr REQUIRED IMPORTED_TARGET lept libqpdf libtiff-4 libjpeg libexif libwebp libwebpdemux zlib)
# Tesseract's pkg-config file asks for curl's development files, which nothing here needs.
find_library(tesseract_library tesseract REQUIRED)
find_library(gif_library gif REQUIRED)
intray_converter(ocr PkgConfig::ocr ${tesseract_library} ${gif_library} gomp)
target_compile_definitions(intray-ocr PRIVATE POINTERHOLDER_TRANSITION=4)
