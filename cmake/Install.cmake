include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(data "${CMAKE_INSTALL_DATADIR}")
set(documents "${data}/doc/stanze")

install(TARGETS stanze stanze-bench COMPONENT programs)
install(DIRECTORY examples DESTINATION "${data}/stanze" COMPONENT programs PATTERN __pycache__ EXCLUDE)
install(FILES deploy/prosody/mod_stanze_fanout.lua DESTINATION "${data}/stanze/prosody" COMPONENT programs)
install(FILES deploy/systemd/stanze@.service DESTINATION lib/systemd/system COMPONENT programs)
install(DIRECTORY docs languages DESTINATION "${documents}" COMPONENT programs)
install(FILES README.md LICENSE deploy/systemd/late-moon.conf deploy/prosody/stanze.cfg.lua
  deploy/prosody/browsers.cfg.lua deploy/ejabberd/ejabberd.yml deploy/ejabberd/browsers.yml
  deploy/caddy/Caddyfile deploy/caddy/Caddyfile.component DESTINATION "${documents}" COMPONENT programs)
install(DIRECTORY "${PROJECT_BINARY_DIR}/manual/man1" DESTINATION "${CMAKE_INSTALL_MANDIR}" COMPONENT programs)
install(FILES "${PROJECT_BINARY_DIR}/manual/stanze.bash" RENAME stanze
  DESTINATION "${data}/bash-completion/completions" COMPONENT programs)

if(STANZE_WEB)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/share/stanze/web" DESTINATION "${data}/stanze" COMPONENT programs)
  install(FILES "${PROJECT_BINARY_DIR}/share/stanze/web/licences.txt" RENAME browser-licences.txt
    DESTINATION "${documents}" COMPONENT programs)
endif()

if(STANZE_WINDOW)
  install(TARGETS stanze-gui COMPONENT window)
  install(FILES deploy/desktop/stanze.desktop DESTINATION "${data}/applications" COMPONENT window)
  install(FILES deploy/desktop/stanze.svg DESTINATION "${data}/icons/hicolor/scalable/apps" COMPONENT window)
endif()

# The agent library. What these headers declare is promised to keep working.
set(public_headers
  agents/bots/agent.hpp agents/bots/behaviours.hpp agents/bots/filter.hpp
  agents/client/channel.hpp agents/client/view_mirror.hpp agents/runtime/scheduler.hpp
  schema/boxed.hpp schema/geometry.hpp schema/ids.hpp schema/result.hpp schema/minds/briefing.hpp
  schema/language/language.hpp
  schema/protocol/assets.hpp schema/protocol/briefing.hpp schema/protocol/community.hpp
  schema/protocol/event.hpp schema/protocol/overlay.hpp schema/protocol/overview.hpp
  schema/protocol/original_name.hpp schema/protocol/request.hpp schema/protocol/thing_view.hpp
  schema/protocol/scenery.hpp schema/protocol/update.hpp schema/protocol/view.hpp)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/stanze/${folder}" COMPONENT library)
endforeach()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Stanze")
set_target_properties(stanze_agents PROPERTIES EXPORT_NAME agents)
set_target_properties(stanze_schema PROPERTIES EXPORT_NAME schema)
target_compile_features(stanze_schema PUBLIC cxx_std_20)
install(TARGETS stanze_agents stanze_schema EXPORT StanzeTargets COMPONENT library
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/stanze")
install(EXPORT StanzeTargets NAMESPACE Stanze:: DESTINATION "${package_folder}" COMPONENT library)
write_basic_package_version_file(StanzeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/StanzeConfig.cmake "${PROJECT_BINARY_DIR}/StanzeConfigVersion.cmake"
  DESTINATION "${package_folder}" COMPONENT library)
