if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()

# Nearly every module includes these, and would spend a fifth of its time on them.
if(PATHPROOF_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(pathproof_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_libraries(pathproof_precompiled PRIVATE fmt::fmt)
  target_precompile_headers(pathproof_precompiled PRIVATE <algorithm> <chrono> <cmath> <filesystem> <functional> <map>
                            <memory> <optional> <random> <set> <span> <sstream> <vector> <fmt/format.h>)
endif()

# A module is a folder, built as one library. It may use the modules that are listed after it, and what those may use.
# scripts/check-layers reads these lines, here and in each space, and refuses any other include.
function(pathproof_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 module WITHOUT_SUBFOLDERS "" USES)
  if(module_WITHOUT_SUBFOLDERS)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
  endif()
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/base/os/${other_system}/")
  set(targets ${folder} ${module_USES})
  list(TRANSFORM targets REPLACE "^spaces/" "")
  list(TRANSFORM targets REPLACE "/" "_")
  list(TRANSFORM targets PREPEND pathproof_)
  list(POP_FRONT targets target)
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PUBLIC ${targets} fmt::fmt)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PATHPROOF_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  if(TARGET pathproof_precompiled)
    target_precompile_headers(${target} REUSE_FROM pathproof_precompiled)
  endif()
  set_property(GLOBAL APPEND PROPERTY PATHPROOF_OBJECTS $<TARGET_OBJECTS:${target}>)
endfunction()

# Files that the program prints are kept as real files, so that they can be linted and run.
function(pathproof_embed target file)
  file(READ ${file} content)
  cmake_path(GET file FILENAME name)
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "R\"embedded(@content@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# The name of this target differs between versions.
set(yaml_cpp $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

pathproof_module(base)
pathproof_module(model USES base)
pathproof_module(input USES model)
target_link_libraries(pathproof_input PRIVATE ${yaml_cpp})
pathproof_module(search USES model)
pathproof_module(judge USES model)
pathproof_module(results USES model)
pathproof_module(port USES model)
pathproof_module(verify USES results judge)
pathproof_module(gate USES verify)
pathproof_module(suite USES verify input)
pathproof_module(report USES results)
pathproof_module(unit_tests USES gate)
pathproof_module(command USES port unit_tests suite report)

add_subdirectory(spaces/grid)
add_subdirectory(spaces/graph)
add_subdirectory(spaces/mesh)

pathproof_module(cli USES spaces/grid/commands spaces/graph/commands spaces/mesh/commands)

target_link_libraries(pathproof_base PUBLIC Threads::Threads PRIVATE ${LIBUV_LIBRARY} ${CMAKE_DL_LIBS})
target_include_directories(pathproof_base SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR} ${UTFCPP_INCLUDE_DIR} ${LIBUV_INCLUDE_DIR})
target_include_directories(pathproof_input SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR} ${UTFCPP_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR})
target_link_libraries(pathproof_input PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB ${ZSTD_LIBRARY})
target_link_libraries(pathproof_report PRIVATE pugixml::pugixml)
target_link_libraries(pathproof_port PUBLIC nlohmann_json::nlohmann_json)
# Loading it as a shared library would take longer than checking a small map does.
target_include_directories(pathproof_command SYSTEM PRIVATE ${SPDLOG_INCLUDE_DIR})
target_compile_definitions(pathproof_command PRIVATE SPDLOG_FMT_EXTERNAL)
# It includes windows.h, whose macros must not reach other files.
set_source_files_properties(command/output/log.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
target_link_libraries(pathproof_cli PRIVATE CLI11::CLI11)
pathproof_embed(pathproof_report report/page.css)
foreach(framework pytest jest gtest nunit junit)
  pathproof_embed(pathproof_unit_tests unit_tests/templates/${framework}.txt)
endforeach()
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS PATHPROOF_VERSION="${PROJECT_VERSION}")

add_executable(pathproof cli/main.cpp)
target_link_libraries(pathproof PRIVATE pathproof_cli)
set_target_properties(pathproof PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
  target_link_libraries(pathproof_base PRIVATE psapi iphlpapi userenv ws2_32)
  # MSVC's linker takes a manifest as it is. MinGW's needs it inside a resource.
  target_sources(pathproof PRIVATE base/os/windows/pathproof.$<IF:$<BOOL:${MSVC}>,manifest,rc>)
  # Threads get the 8 MiB of stack that they have on Linux, where the limits on nesting were tested.
  target_link_options(pathproof PRIVATE $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
