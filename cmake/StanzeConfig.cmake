include(CMakeFindDependencyMacro)

find_dependency(Boost 1.81 CONFIG)
find_dependency(fmt)
find_dependency(GnuTLS)
find_dependency(ICU COMPONENTS uc i18n)
find_dependency(nlohmann_json)
find_dependency(PkgConfig)
find_dependency(Threads)
find_dependency(tl-expected)
pkg_check_modules(gloox REQUIRED QUIET IMPORTED_TARGET gloox)

include("${CMAKE_CURRENT_LIST_DIR}/StanzeTargets.cmake")
