pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

stanze_layer(editor)
target_link_libraries(stanze_editor PUBLIC stanze_editor_model PkgConfig::imgui stanze_graphical)
