find_program(STANZE_INFORM inform6 REQUIRED)

# A story's first line lists what it is compiled to: "! versions: ulx z5".
file(GLOB sources CONFIGURE_DEPENDS *.inf)
file(GLOB headers CONFIGURE_DEPENDS *.h)
set(stories "")
foreach(source IN LISTS sources)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(STRINGS "${source}" first_line LIMIT_COUNT 1)
  string(REGEX MATCHALL "ulx|z[0-9]" versions "${first_line}")
  cmake_path(GET source STEM name)
  foreach(version IN LISTS versions)
    string(REPLACE z -v switch ${version})
    string(REPLACE ulx -G switch ${switch})
    # Not in strict mode, which would catch the faults that are meant for the machines.
    add_custom_command(OUTPUT ${name}.${version} DEPENDS "${source}" ${headers} VERBATIM
      COMMAND "${STANZE_INFORM}" ${switch} -~S -w
        "+include_path=${CMAKE_CURRENT_SOURCE_DIR},/usr/share/inform6/library"
        "${source}" ${name}.${version})
    list(APPEND stories ${name}.${version})
  endforeach()
endforeach()
add_custom_target(test_stories ALL DEPENDS ${stories})
