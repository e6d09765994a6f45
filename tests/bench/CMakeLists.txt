# These are compiled with the tests, so that they do not rot. Only run.sh runs them.
add_custom_target(benchmarks DEPENDS intray-cli converters)
add_dependencies(tests benchmarks)

function(intray_benchmark name kind library)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PUBLIC ${library})
    intray_use_headers(${name} ${kind})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(benchmarks ${name})
endfunction()

intray_benchmark(job_loop core intray_test_support)
intray_benchmark(lsm_bench core intray_lsm)
intray_benchmark(window_bench ui tests_ui_shell)
intray_benchmark(growth_bench ui tests_ui_shell)
target_compile_definitions(growth_bench PRIVATE INTRAY_CLI="$<TARGET_FILE:intray-cli>")
