#include "world/file/load.hpp"

#include <array>
#include <cmath>
#include <set>

#include "schema/text/text.hpp"
#include "world/file/read_mind.hpp"
#include "world/file/read_rules.hpp"
#include "world/language/directions.hpp"
#include "world/language/nouns.hpp"

namespace stanze::world {
namespace {

constexpr std::int64_t current_format = 1;
constexpr std::int64_t largest_party = 1'000'000;

class Loader {
public:
    explicit Loader(Reader& reader) : reader_(reader), world_(reader.world()) {}

    void read(const Node& root) {
        if (!is_readable_format(root)) {
            return;
        }
        Fields fields(reader_, root, "a world");
        reader_.integer(fields.required("format"), current_format, current_format, 0);
        world_.title = reader_.line(fields.required("title"));
        const auto id = fields.optional("id");
        world_.identity = id ? reader_.line(id) : world_.title;
        world_.intro = reader_.prose(fields.optional("intro"));
        if (const auto players = fields.optional("players")) {
            read_party_size(*players);
        }
        // All ids come first, since an entry may name one that stands further down.
        declare(fields.required("rooms"), Kind::room);
        declare(fields.optional("things"), Kind::thing);
        declare(fields.optional("characters"), Kind::character);
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            read_entity(world_.entities[index], nodes_[index]);
        }
        report_things_inside_themselves();
        world_.start = reader_.ref(fields.required("start"), {Kind::room});
        read_rules(reader_, fields.optional("rules"));
    }

private:
    // The keys of a newer format would each be reported as a fault, and bury the cause.
    bool is_readable_format(const Node& root) {
        const auto format = root.find("format");
        if (format && format->type() == Node::Type::number &&
            reader_.number(format, current_format, HUGE_VAL, 0) > current_format) {
            reader_.report(*format, "This world is in format {}, which needs a newer Stanze.",
                           format->text());
        }
        return !reader_.has_problems();
    }

    void read_party_size(const Node& node) {
        Fields fields(reader_, node, "\"players\"");
        const auto min = reader_.integer(fields.required("min"), 1, largest_party, 1);
        world_.players = {min, reader_.integer(fields.required("max"), min, largest_party, min)};
    }

    void declare(Reader::Maybe section, Kind kind) {
        for (const auto& [key, value] : reader_.members(section)) {
            const EntityId id{reader_.line(key)};
            if (id.is_player()) {
                reader_.report(key, "An id cannot begin with {}.", EntityId::player_mark);
            }
            if (!world_.by_id.try_emplace(id, ref_at(nodes_.size())).second) {
                reader_.report(key,
                               "The id {} is already used on line {}. Rooms, things and "
                               "characters each need an id of their own.",
                               Reader::quote(id.value),
                               nodes_[index_of(world_.find(id))].place().line);
                continue;
            }
            world_.entities.push_back({.id = id, .kind = kind});
            nodes_.push_back(value);
        }
    }

    void read_entity(Entity& entity, const Node& node) {
        constexpr auto names =
            std::to_array<std::string_view>({"a room", "a thing", "a character"});
        Fields fields(reader_, node, names.at(index_of(entity.kind)));
        entity.name = reader_.line(fields.required("name"));
        entity.description = reader_.prose(fields.optional("description"));
        entity.phrases.push_back(noun_phrase(entity.name));
        if (entity.kind == Kind::room) {
            read_exits(entity, fields.optional("exits"));
            return;
        }
        for (const std::string& alias : reader_.lines(fields.optional("aliases"))) {
            entity.phrases.push_back(noun_phrase(alias));
        }
        if (entity.kind == Kind::thing) {
            entity.in =
                reader_.ref(fields.optional("in"), {Kind::room, Kind::thing, Kind::character});
            entity.fixed = reader_.truth(fields.optional("fixed"));
            return;
        }
        entity.in = reader_.ref(fields.required("in"), {Kind::room});
        if (const auto mind = fields.optional("mind")) {
            world_.minds.push_back(read_mind(reader_, *mind, entity.id));
        }
    }

    void read_exits(Entity& room, Reader::Maybe exits) {
        std::set<std::string> directions;
        for (const auto& [key, value] : reader_.members(exits)) {
            Exit exit{.direction = canonical_direction(reader_.line(key))};
            if (!directions.insert(exit.direction).second) {
                reader_.report(key, "This room already has an exit {}.",
                               Reader::quote(exit.direction));
            }
            if (value.type() == Node::Type::object) {
                Fields fields(reader_, value, "an exit");
                exit.to = reader_.ref(fields.required("to"), {Kind::room});
                exit.conditions = read_conditions(reader_, fields.optional("if"));
                exit.otherwise = reader_.prose(fields.optional("else"));
            } else {
                exit.to = reader_.ref(value, {Kind::room});
            }
            room.exits.push_back(std::move(exit));
        }
    }

    void report_things_inside_themselves() {
        std::vector<Ref> reached_from(nodes_.size(), none);
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            Ref at = ref_at(index);
            for (; at != none && reached_from[index_of(at)] == none; at = world_[at].in) {
                reached_from[index_of(at)] = ref_at(index);
            }
            if (at != none && reached_from[index_of(at)] == ref_at(index)) {
                reader_.report(nodes_[index_of(at)], "{} is inside itself. Change its \"in\".",
                               Reader::quote(world_[at].id.value));
            }
        }
    }

    Reader& reader_;
    World& world_;
    std::vector<Node> nodes_;  // One for each entity.
};

}  // namespace

Result<World, std::vector<Problem>> load_world(std::string source) {
    const auto document = Document::parse(std::move(source));
    if (!document) {
        return fail(std::vector{document.error()});
    }
    World world;
    Reader reader(world);
    Loader(reader).read(document->root());
    if (reader.has_problems()) {
        return fail(reader.problems());
    }
    return world;
}

}  // namespace stanze::world
