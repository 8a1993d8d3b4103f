stanze_layer(schema)
target_link_libraries(stanze_schema
  PUBLIC Boost::headers fmt::fmt tl::expected
  PRIVATE ICU::i18n ICU::uc nlohmann_json::nlohmann_json)

file(GLOB migrations CONFIGURE_DEPENDS migrations/*.sql)
stanze_embed(stanze_schema schema/migrations/migrations.hpp stanze::migrations ${migrations})
stanze_embed_folder(stanze_schema schema/language/pack_files.hpp stanze::built_in_pack_files
  "${PROJECT_SOURCE_DIR}/languages" json)
