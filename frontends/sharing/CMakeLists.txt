stanze_layer(sharing)
target_link_libraries(stanze_sharing PUBLIC stanze_schema PRIVATE PkgConfig::qrencode)
