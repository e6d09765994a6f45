pkg_check_modules(unpack REQUIRED IMPORTED_TARGET libarchive uchardet zlib)
intray_converter(unpack PkgConfig::unpack)
