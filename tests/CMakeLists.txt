# Every test and benchmark. A build that names no target makes only the product.
add_custom_target(tests)

# The tests run against the optimized product, but optimizing them too would only double the time to compile them.
add_library(unoptimized INTERFACE)
target_compile_options(unoptimized INTERFACE $<$<CONFIG:Release>:-O0>)
intray_precompile(core_test HEADERS ${core_headers} LIBRARIES Qt6::Test unoptimized)
intray_precompile(ui_test HEADERS ${ui_headers} LIBRARIES Qt6::Widgets Qt6::Test unoptimized)

intray_library(test_support support core intray_base Qt6::Test)

function(intray_test group source kind)
    cmake_path(GET source STEM stem)
    set(test ${group}_${stem})
    add_executable(${test} ${source})
    target_link_libraries(${test} PUBLIC tests_${group})
    intray_use_headers(${test} ${kind}_test)
    add_dependencies(tests ${test})
    set_target_properties(${test} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME ${test} COMMAND ${test})
    set_tests_properties(${test} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endfunction()

# intray_tests(DIRECTORY core|ui LIBRARY...) makes a test of each *_test.cpp in DIRECTORY. Its other sources are
# shared by those tests.
function(intray_tests directory kind)
    file(GLOB tests CONFIGURE_DEPENDS ${directory}/*_test.cpp)
    file(GLOB shared CONFIGURE_DEPENDS ${directory}/*.cpp)
    list(FILTER shared EXCLUDE REGEX "_test\\.cpp$")
    string(REPLACE "/" "_" group ${directory})
    add_library(tests_${group} STATIC ${shared} ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(tests_${group} PUBLIC intray_test_support ${ARGN})
    intray_use_headers(tests_${group} ${kind})
    foreach(source ${tests})
        intray_test(${group} ${source} ${kind})
    endforeach()
endfunction()

intray_tests(base core intray_base)
intray_tests(settings core intray_settings)
intray_tests(store core intray_store)
intray_tests(process core intray_process)
add_dependencies(process_recipes_test converters)
intray_tests(engine core intray_engine)
intray_tests(backup core tests_control)
intray_tests(disk core leveldb::leveldb)
intray_tests(faults core tests_disk intray_engine intray_backup)
intray_tests(lsm core intray_lsm)
intray_tests(control core intray_control)
intray_tests(cli core tests_lsm)
add_dependencies(tests_cli intray-cli)
add_dependencies(cli_steps_test converters)
target_compile_definitions(tests_cli PRIVATE INTRAY_CLI="$<TARGET_FILE:intray-cli>" INTRAY_SOURCES="${PROJECT_SOURCE_DIR}")

add_subdirectory(converters)

intray_tests(ui/theme ui intray_ui_text intray_ui_client intray_ui_desktop tests_control)
intray_tests(ui/live ui intray_ui_live tests_ui_theme)
intray_tests(ui/jobs ui intray_ui_jobs tests_ui_theme)
intray_tests(ui/settings ui intray_ui_settings tests_ui_theme)
intray_tests(ui/store ui intray_ui_store tests_ui_theme tests_lsm)
intray_tests(ui/wizards ui intray_ui_wizards tests_ui_theme)
intray_tests(ui/shell ui intray_ui_shell tests_ui_live)
intray_tests(ui/translations ui intray_ui_text)
target_compile_definitions(ui_translations_translations_test PRIVATE
    TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations" LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

add_subdirectory(bench)
add_subdirectory(fuzz)
