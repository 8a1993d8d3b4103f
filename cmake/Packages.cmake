# A Debian package for each component: cpack --config build/CPackConfig.cmake
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME stanze)
set(CPACK_PACKAGE_CONTACT "The Stanze project <stanze@localhost>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "adventure worlds that people play together")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME stanze)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "The server, the terminal and browser clients, and the example games.")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "ca-certificates, passwd, prosody (>= 0.12)")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS stanze-gui)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/deploy/debian/postinst")

set(CPACK_DEBIAN_WINDOW_PACKAGE_NAME stanze-gui)
set(CPACK_DEBIAN_WINDOW_DESCRIPTION "The point-and-click window and the editor.")
set(CPACK_DEBIAN_WINDOW_PACKAGE_DEPENDS "stanze (= ${PROJECT_VERSION}), fonts-dejavu-core, fonts-vollkorn")
set(CPACK_DEBIAN_WINDOW_PACKAGE_RECOMMENDS fonts-wqy-microhei)

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libstanze-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The C++ library for bots.")
string(JOIN ", " CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
  "libboost1.81-dev | libboost-dev (>= 1.81)" libexpected-dev libfmt-dev libgloox-dev libgnutls28-dev
  libicu-dev libidn-dev nlohmann-json3-dev pkg-config zlib1g-dev)

include(CPack)
