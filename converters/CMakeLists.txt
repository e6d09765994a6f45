# The recipes' programs. They link none of the core, and the core links none of their libraries.
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
intray_library(converter common core PkgConfig::seccomp)
add_custom_target(converters)

# intray_converter(NAME LIBRARY...) makes intray-NAME of the sources in the calling directory.
function(intray_converter name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(intray-${name} ${sources})
    target_link_libraries(intray-${name} PUBLIC intray_converter ${ARGN})
    intray_use_headers(intray-${name} core)
    set_target_properties(intray-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/intray)
    add_dependencies(converters intray-${name})
    install(TARGETS intray-${name} DESTINATION libexec/intray)
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH directory)
    add_subdirectory(${directory})
endforeach()
