add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "// A source for targets that may have no other.\n")

# Parsing the standard library and Qt is most of a build, so targets share a few precompiled headers.
set(standard_headers <algorithm> <array> <atomic> <chrono> <condition_variable> <deque> <functional> <map> <memory>
    <mutex> <optional> <set> <shared_mutex> <span> <stop_token> <string> <thread> <unordered_map> <unordered_set>
    <variant> <vector> <fmt/format.h>)
set(core_headers ${standard_headers} <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject>
    <QRegularExpression> <QTemporaryDir>)
set(ui_headers ${standard_headers} <QAbstractItemModel> <QApplication> <QBoxLayout> <QDateTime> <QDialog> <QDir>
    <QKeyEvent> <QLabel> <QLineEdit> <QListView> <QMenu> <QPainter> <QPainterPath> <QPointer> <QPushButton>
    <QStyledItemDelegate> <QTableView> <QTimer>)

function(intray_precompile kind)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    add_library(intray_headers_${kind} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(intray_headers_${kind} PUBLIC ${arg_LIBRARIES} fmt::fmt Threads::Threads)
    target_precompile_headers(intray_headers_${kind} PRIVATE ${arg_HEADERS})
endfunction()

intray_precompile(core HEADERS ${core_headers} LIBRARIES Qt6::Core)
intray_precompile(ui HEADERS ${ui_headers} LIBRARIES Qt6::Widgets)

# Gives a target the precompiled header of a kind that intray_precompile made.
function(intray_use_headers target kind)
    get_target_property(libraries intray_headers_${kind} LINK_LIBRARIES)
    target_link_libraries(${target} PUBLIC ${libraries})
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM intray_headers_${kind})
    endif()
endfunction()

# intray_library(NAME DIRECTORY core|ui LIBRARY...) makes intray_NAME of every source below DIRECTORY.
function(intray_library name directory kind)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp ${directory}/*.h)
    add_library(intray_${name} STATIC ${sources} ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(intray_${name} PUBLIC ${ARGN})
    intray_use_headers(intray_${name} ${kind})
    if(kind STREQUAL "ui")
        set_target_properties(intray_${name} PROPERTIES AUTOMOC ON)
    endif()
endfunction()
