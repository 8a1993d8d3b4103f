find_program(STANZE_NODE node)
if(NOT STANZE_NODE)
  message(FATAL_ERROR "The browser client needs Node 18 and npm. To build without it, add -DSTANZE_WEB=OFF.")
endif()

# The tests also need the packages for development.
set(install_packages "${STANZE_NODE}" install.js $<$<BOOL:${STANZE_TESTS}>:--dev>)

# build.js lists all that it has read, so no source is named here. Node can deadlock as it exits
# if it is still compiling in the background.
set(stamp "${CMAKE_CURRENT_BINARY_DIR}/page.stamp")
add_custom_command(OUTPUT "${stamp}"
  BYPRODUCTS "${PROJECT_BINARY_DIR}/share/stanze/web/index.html"
  COMMAND ${install_packages}
  COMMAND "${STANZE_NODE}" --single-threaded build.js "${PROJECT_BINARY_DIR}/share/stanze/web" "${stamp}"
  DEPENDS build.js install.js packs.js package-lock.json
  DEPFILE "${stamp}.d"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  COMMENT "Building the browser client"
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(stanze_page ALL DEPENDS "${stamp}")
add_dependencies(stanze stanze_page)
