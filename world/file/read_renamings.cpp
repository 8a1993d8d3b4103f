#include "world/file/read_renamings.hpp"

#include "world/file/shape.hpp"
#include "world/model/directions.hpp"

namespace stanze::world {

void read_renamings(Reader& reader, Reader::Maybe list) {
    const auto& words = shape_named("renaming").property("kind")->shape->words;
    const std::vector<std::string_view> kinds(words.begin(), words.end());
    for (const Node& node : reader.items(list)) {
        Fields fields(reader, node, "a renaming");
        const std::string kind = family_of(words[reader.one_of(fields.required("kind"), kinds)]);
        const auto owner = has_owner(kind) ? fields.required("of") : fields.optional("of");
        if (owner && !has_owner(kind)) {
            reader.report(*owner, R"(Only a node, a choice, an exit or a floor has an "of".)");
        }
        const auto read_id = [&](std::string_view key) {
            const auto value = fields.required(key);
            const std::string id = reader.line(value);
            if (value && kind == "entity" && EntityId{id}.is_player()) {
                reader.report(*value, "An id cannot begin with {}.", EntityId::player_mark);
            }
            return kind == "exit" ? canonical_direction(id) : id;
        };
        reader.world().renamings.push_back(
            {kind, reader.line(owner), read_id("from"), read_id("to")});
    }
}

}  // namespace stanze::world
