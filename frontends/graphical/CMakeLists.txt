pkg_check_modules(window REQUIRED IMPORTED_TARGET
  sdl2>=2.0.22 SDL2_image>=2.6 SDL2_mixer>=2.6 freetype2 harfbuzz fontconfig)

stanze_layer(graphical)
target_link_libraries(stanze_graphical
  PUBLIC stanze_agents stanze_sharing PkgConfig::window PRIVATE ICU::uc)
stanze_embed_folder(stanze_graphical frontends/graphical/stock/stock.hpp
  stanze::graphical::stock::files "${CMAKE_CURRENT_SOURCE_DIR}/stock" svg)
