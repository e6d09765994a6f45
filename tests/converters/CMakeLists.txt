# These tests speak to the converters directly, so they link none of the core. NAME_test.cpp tests intray-NAME.
add_library(tests_converters STATIC conversion.cpp)
target_link_libraries(tests_converters PUBLIC Qt6::Test Qt6::Network unoptimized seccomp)
target_compile_definitions(tests_converters PRIVATE INTRAY_CONVERTERS="${PROJECT_BINARY_DIR}/libexec/intray")
file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
foreach(source ${tests})
    intray_test(converters ${source} core)
endforeach()
add_dependencies(tests converters)
