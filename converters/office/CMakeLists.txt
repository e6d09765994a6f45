find_path(INTRAY_LIBREOFFICE sdk/bin/cppumaker PATHS /usr/lib/libreoffice /usr/lib64/libreoffice REQUIRED)
find_path(INTRAY_LIBREOFFICEKIT_HEADERS LibreOfficeKit/LibreOfficeKitInit.h REQUIRED)

# LibreOffice ships its interfaces as a registry of types, from which its SDK writes the headers.
set(uno_headers ${CMAKE_CURRENT_BINARY_DIR}/uno)
set(uno_types ${INTRAY_LIBREOFFICE}/program/types.rdb ${INTRAY_LIBREOFFICE}/program/types/offapi.rdb)
if(NOT EXISTS ${uno_headers}/written)
    execute_process(COMMAND ${INTRAY_LIBREOFFICE}/sdk/bin/cppumaker -O ${uno_headers} ${uno_types}
                    COMMAND_ERROR_IS_FATAL ANY)
    file(TOUCH ${uno_headers}/written)
endif()

file(GLOB sources CONFIGURE_DEPENDS kit/*.cpp kit/*.h)
add_library(intray-office-kit MODULE ${sources})
target_include_directories(intray-office-kit PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(intray-office-kit SYSTEM PRIVATE ${uno_headers} ${INTRAY_LIBREOFFICE}/sdk/include)
target_compile_definitions(intray-office-kit PRIVATE LINUX UNX CPPU_ENV=gcc3 INTRAY_LIBREOFFICE="${INTRAY_LIBREOFFICE}")
target_link_libraries(intray-office-kit PRIVATE Qt6::Core ${CMAKE_DL_LIBS} -L${INTRAY_LIBREOFFICE}/sdk/lib
                      uno_cppuhelpergcc3 uno_cppu uno_sal)
# These libraries look for their settings beside the path by which they were loaded.
target_link_options(intray-office-kit PRIVATE LINKER:-rpath,${INTRAY_LIBREOFFICE}/program)
set_target_properties(intray-office-kit PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/intray)
install(TARGETS intray-office-kit DESTINATION libexec/intray)

intray_library(office library core intray_converter ${CMAKE_DL_LIBS})
set_source_files_properties(library/office.cpp PROPERTIES COMPILE_DEFINITIONS
                            "INTRAY_LIBREOFFICE=\"${INTRAY_LIBREOFFICE}\";INTRAY_KIT_MODULE=\"intray-office-kit.so\"")
add_dependencies(intray_office intray-office-kit)

intray_converter(office intray_office)
