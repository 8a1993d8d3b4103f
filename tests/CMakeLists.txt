find_package(benchmark REQUIRED)
find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
include(Catch)

# The system's own, since that is the one that Debian's slixmpp and pytest are installed for.
find_program(STANZE_PYTHON python3 HINTS /usr/bin REQUIRED)

set(compiled_stories "${CMAKE_CURRENT_BINARY_DIR}/story/stories")

add_library(stanze_test_support INTERFACE)
target_link_libraries(stanze_test_support INTERFACE Catch2::Catch2WithMain rapidcheck)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  # RapidCheck asks for the header of version 2 unless this one has come first.
  target_compile_options(stanze_test_support INTERFACE "SHELL:-include catch2/catch_test_macros.hpp")
endif()

# The sanitizers make a search some forty times as slow.
set(cases 100)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(cases 25)
endif()

# Unlike the other tests, its exhaustive search takes longer to run than to compile.
set_source_files_properties(world/proof_test.cpp PROPERTIES COMPILE_OPTIONS -O2)

# One program for each folder, so that the tests of the rules link no server.
function(stanze_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests)
  stanze_sources(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE stanze_test_support ${ARGN})
  target_compile_options(${folder}_tests PRIVATE -O0)
  catch_discover_tests(${folder}_tests TEST_PREFIX "${folder}: "
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=${cases}"
    ENVIRONMENT_MODIFICATION SDL_AUDIODRIVER=set:dummy SKIP_REGULAR_EXPRESSION "Skipped:")
endfunction()

stanze_tests(schema stanze_schema ICU::i18n ICU::uc nlohmann_json::nlohmann_json)
stanze_tests(world stanze_world)
stanze_tests(agents stanze_agents)
stanze_tests(server stanze_server SQLiteCpp)
stanze_tests(community stanze_server SQLiteCpp)
stanze_tests(faults stanze_server PkgConfig::gloox spdlog::spdlog)
stanze_tests(minds stanze_server)
stanze_tests(frontends stanze_terminal)
stanze_tests(scenarios stanze_server)
stanze_tests(window stanze_editor SQLiteCpp)
stanze_tests(editor stanze_editor_model)
stanze_tests(story stanze_server SQLiteCpp)
stanze_tests(public_stories stanze_server SQLiteCpp)
add_subdirectory(story/stories)

add_executable(story_fuzzer fuzz/story.cpp)
target_link_libraries(story_fuzzer PRIVATE stanze_world)
add_test(NAME "fuzz: stories" WORKING_DIRECTORY "${compiled_stories}"
  COMMAND story_fuzzer 1 300 tower.ulx opcodes.ulx cave.z5 zcore.z3)

# Without libFuzzer, each only replays its seeds and past findings.
foreach(name commands payloads stanzas translations worlds)
  add_executable(${name}_fuzzer fuzz/${name}.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE stanze_server PkgConfig::gloox spdlog::spdlog)
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(${name}_fuzzer PRIVATE fuzz_replay)
  endif()
  file(GLOB inputs CONFIGURE_DEPENDS fuzz/corpus/${name}/*)
  add_test(NAME "fuzz: ${name}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND ${name}_fuzzer ${inputs})
endforeach()
add_library(fuzz_replay OBJECT fuzz/replay.cpp)
target_link_libraries(fuzz_replay PRIVATE stanze_agents)

foreach(target community_tests story_tests public_stories_tests story_fuzzer)
  add_dependencies(${target} test_stories)
  target_compile_definitions(${target} PRIVATE STANZE_COMPILED_STORIES="${compiled_stories}")
endforeach()

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
foreach(script IN LISTS scripts)
  add_test(NAME ${script} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMAND "${STANZE_PYTHON}" -B -m pytest -q -p no:cacheprovider ${script})
  set_tests_properties(${script} PROPERTIES
    ENVIRONMENT "STANZE=$<TARGET_FILE:stanze>;STANZE_COMPILED_STORIES=${compiled_stories};CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
endforeach()

# tests/end_to_end/test_web_mirror.py compares its output with the page's.
add_executable(mirror_replay mirrors/replay.cpp)
target_link_libraries(mirror_replay PRIVATE stanze_agents)

# A test builds it against the installed library. Here it is for the warnings and the linter.
add_library(greeter OBJECT "${PROJECT_SOURCE_DIR}/examples/bots/greeter/greeter.cpp")
target_link_libraries(greeter PRIVATE stanze_agents)

add_executable(engine_benchmark benchmarks/engine.cpp)
target_link_libraries(engine_benchmark PRIVATE stanze_world benchmark::benchmark)

add_executable(window_benchmark benchmarks/window.cpp)
target_link_libraries(window_benchmark PRIVATE stanze_server stanze_graphical SQLiteCpp benchmark::benchmark)

add_executable(editor_benchmark benchmarks/editor.cpp)
target_link_libraries(editor_benchmark PRIVATE stanze_editor)

add_executable(party_benchmark benchmarks/parties.cpp)
target_link_libraries(party_benchmark PRIVATE stanze_bench)
add_dependencies(party_benchmark stanze)

add_executable(solo_bot_benchmark benchmarks/solo_bot.cpp)
target_link_libraries(solo_bot_benchmark PRIVATE stanze_server)

add_executable(story_benchmark benchmarks/story.cpp)
target_link_libraries(story_benchmark PRIVATE stanze_world stanze_agents)

add_executable(story_crowd_benchmark benchmarks/story_crowd.cpp)
target_link_libraries(story_crowd_benchmark PRIVATE stanze_bench)
add_dependencies(story_crowd_benchmark stanze)
