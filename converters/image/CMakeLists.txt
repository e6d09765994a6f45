pkg_check_modules(vips REQUIRED IMPORTED_TARGET vips-cpp)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET gmodule-no-export-2.0 libjpeg libtiff-4 libwebpmux zlib)
pkg_get_variable(vips_libdir vips libdir)
# Their -pthread does nothing in this C library, and would rule out the precompiled header.
set_target_properties(PkgConfig::vips PkgConfig::codecs PROPERTIES INTERFACE_COMPILE_OPTIONS "")
intray_converter(image PkgConfig::vips PkgConfig::codecs)
set_source_files_properties(vips_module.cpp PROPERTIES
    COMPILE_DEFINITIONS VIPS_LIBRARY_DIRECTORY="${vips_libdir}" SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(reducer.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
