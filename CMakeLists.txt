cmake_minimum_required(VERSION 3.25)
project(Stanze VERSION 0.1.0 LANGUAGES C CXX)

option(STANZE_TESTS "Build the tests and benchmarks" OFF)
option(STANZE_WINDOW "Build stanze-gui, which needs SDL" ON)
option(STANZE_WEB "Build the browser client, which needs Node and npm" ON)
option(STANZE_UNITY "Compile several files at once, with a precompiled header" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Designated initialisers leave fields out on purpose. A forgotten case is an error in any build.
add_compile_options(-Wall -Wextra -Werror=switch -Wno-missing-field-initializers)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
# A command makes hundreds of calls to memcpy, malloc and their like, and this spares each a jump.
add_compile_options(-fno-plt)

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let checkouts share results. The depend mode saves a run of the
  # preprocessor, and ccache needs the sloppiness to work with a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER
    "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
    CCACHE_DEPEND=1 CCACHE_INODECACHE=1 CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW)  # From 3.30, CMake leaves it to Boost to describe itself.
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(GnuTLS REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(tl-expected REQUIRED)
pkg_check_modules(gloox REQUIRED IMPORTED_TARGET gloox)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)  # Debian's CMake package for it is broken.
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(polyclipping REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)

include(cmake/Embed.cmake)
include(cmake/Layer.cmake)

add_subdirectory(schema)
add_subdirectory(world)
add_subdirectory(agents)
add_subdirectory(server)
add_subdirectory(frontends)
include(cmake/Install.cmake)
include(cmake/Packages.cmake)

if(STANZE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
