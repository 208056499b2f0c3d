# A folder is a library of all its sources, and links only what it may use.
function(pathproof_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(pathproof_${name} STATIC ${sources})
  target_include_directories(pathproof_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  list(TRANSFORM ARGN PREPEND pathproof_)
  target_link_libraries(pathproof_${name} PUBLIC ${ARGN} fmt::fmt)
  set_target_properties(pathproof_${name} PROPERTIES UNITY_BUILD ${PATHPROOF_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  set_property(GLOBAL APPEND PROPERTY PATHPROOF_OBJECTS $<TARGET_OBJECTS:pathproof_${name}>)
endfunction()

pathproof_module(grid)
pathproof_module(judge grid)
pathproof_module(search grid)
pathproof_module(formats grid)
pathproof_module(port grid)
pathproof_module(results grid)
pathproof_module(check grid judge search results)
pathproof_module(gate grid judge search results check)
pathproof_module(suite grid formats results check)
pathproof_module(level grid judge search results check)
pathproof_module(crowd grid judge search results check)
pathproof_module(report grid results)
pathproof_module(cli grid judge search formats port results check gate suite level crowd report)

if(NOT MSVC)
  # Lets the compiler turn choices between numbers into vector code. It changes no result.
  set_source_files_properties(judge/tile.cpp PROPERTIES COMPILE_OPTIONS -fno-trapping-math)
endif()

target_include_directories(pathproof_formats SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(pathproof_formats PRIVATE nlohmann_json::nlohmann_json PNG::PNG ZLIB::ZLIB ${ZSTD_LIBRARY}
                      pugixml::pugixml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_link_libraries(pathproof_port PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(pathproof_report PRIVATE PNG::PNG)
target_link_libraries(pathproof_grid PUBLIC Threads::Threads)
target_link_libraries(pathproof_cli PRIVATE CLI11::CLI11 spdlog::spdlog)
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS PATHPROOF_VERSION="${PROJECT_VERSION}")

# Files that the program prints are kept as real files, so that they can be linted and run.
function(pathproof_embed target file)
  file(READ ${file} content)
  cmake_path(GET file FILENAME name)
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "R\"embedded(@content@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

foreach(extension py js cc cs lua gd)
  pathproof_embed(pathproof_port port/adapters/adapter.${extension})
endforeach()

pathproof_embed(pathproof_report report/page.css)
pathproof_embed(pathproof_report report/crowd/replay.js)

add_executable(pathproof cli/main.cpp)
target_link_libraries(pathproof PRIVATE pathproof_cli)
set_target_properties(pathproof PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
