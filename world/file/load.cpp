#include "world/file/load.hpp"

#include <array>
#include <cmath>

#include "world/file/sections.hpp"
#include "world/file/shape.hpp"
#include "world/file/text_warnings.hpp"
#include "world/model/directions.hpp"
#include "world/model/lists.hpp"
#include "world/model/roaming.hpp"

namespace stanze::world {
namespace {

constexpr std::int64_t current_format = 1;
constexpr Value largest_setting = 1'000'000'000;
constexpr Value longest_hour = 3600;

void read_renamings(Reader& reader, Reader::Maybe list) {
    const auto& words = shape_named("renaming").property("kind")->shape->words;
    const std::vector<std::string_view> kinds(words.begin(), words.end());
    for (const Node& node : reader.items(list)) {
        Fields fields(reader, node, "a renaming");
        const std::string kind = family_of(words[reader.one_of(fields.required("kind"), kinds)]);
        const auto owner = has_owner(kind) ? fields.required("of") : fields.optional("of");
        if (owner && !has_owner(kind)) {
            reader.report(*owner,
                          R"(Only a node, a choice, an exit, a floor or a state has an "of".)");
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

// This reads a world's own keys, and has its sections read in the order that they need.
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
        reader_.prose(fields.optional("$schema"));
        read_language(fields.optional("language"));
        read_settings(fields);
        read_looks(reader_, fields);
        read_timers(reader_, fields.optional("timers"));
        world_.wording = read_wording(reader_, fields.optional("wording"));
        if (const auto players = fields.optional("players")) {
            read_party_size(*players);
        }
        // All ids come first, since an entry may name one that stands further down.
        declare(fields.required("rooms"), Kind::room);
        world_.room_count = nodes_.size();
        declare(fields.optional("things"), Kind::thing);
        declare(fields.optional("characters"), Kind::character);
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            read_entity(ref_at(index), nodes_[index]);
        }
        report_things_inside_themselves();
        rank_within_rooms();
        world_.start = reader_.ref(fields.required("start"), {Kind::room});
        for (const Node::Member& role : reader_.members(fields.optional("roles"))) {
            read_role(role);
        }
        world_.quests = read_goals(fields.optional("quests"), Symbol::empty);
        read_rules(reader_, fields.optional("rules"));
        read_synonyms(reader_, fields.optional("synonyms"));
        read_gauges(reader_, fields.optional("gauges"));
        read_society(reader_, fields);
        read_renamings(reader_, fields.optional("renamed"));
        reader_.check_references();
        finish_goods(reader_, nodes_);
        if (!reader_.has_problems()) {
            limit_roaming(world_);
        }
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

    void read_language(Reader::Maybe node) {
        const auto codes = transformed(
            Language::all(), [](Language language) { return std::string_view(language.code()); });
        world_.language = Language::all()[reader_.one_of(node, codes)];
    }

    void read_party_size(const Node& node) {
        Fields fields(reader_, node, "\"players\"");
        const auto min = reader_.integer(fields.required("min"), 1, largest_setting, 1);
        world_.players = {min, reader_.integer(fields.required("max"), min, largest_setting, min)};
    }

    void declare(Reader::Maybe section, Kind kind) {
        const auto entries = reader_.members(section);
        world_.entities.reserve(world_.entities.size() + entries.size());
        for (const auto& [key, value] : entries) {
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
            Entity& entity = world_.entities.emplace_back();
            entity.id = id;
            entity.kind = kind;
            entity.place = key.place();
            if (kind == Kind::character) {
                declare_dialogue(reader_, ref_at(nodes_.size()), value.find("dialogue"));
            } else if (kind == Kind::thing) {
                declare_count(reader_, ref_at(nodes_.size()), value);
            }
            nodes_.push_back(value);
        }
    }

    void read_entity(Ref ref, const Node& node) {
        static const std::map<Kind, std::pair<std::string_view, decltype(&read_room)>> kinds{
            {Kind::room, {"a room", read_room}},
            {Kind::thing, {"a thing", read_thing}},
            {Kind::character, {"a character", read_character}}};
        Entity& entity = world_[ref];
        const auto& [name, read_own_keys] = kinds.at(entity.kind);
        Fields fields(reader_, node, name);
        entity.name = reader_.line(fields.required("name"));
        entity.language = world_.language;
        read_forms(reader_, entity, fields);
        entity.description = reader_.prose(fields.optional("description"));
        entity.phrases = reader_.phrases(entity.name, fields.optional("aliases"));
        read_own_keys(reader_, ref, fields);
        read_states(reader_, ref, fields);
        read_details(reader_, ref, fields.optional("details"));
        if (const auto wording = fields.optional("wording")) {
            entity.wording = std::make_shared<const OwnWording>(read_wording(reader_, wording));
        }
    }

    void read_settings(Fields& fields) {
        world_.carry = reader_.integer(fields.optional("carry"), 0, largest_setting, world_.carry);
        world_.away = reader_.integer(fields.optional("away"), 0, largest_setting, world_.away);
        world_.reset_after =
            reader_.integer(fields.optional("reset_after"), 1, largest_setting, world_.reset_after);
        world_.has_personal_puzzles =
            reader_.one_of(fields.optional("puzzles"), {"shared", "personal"}) == 1;
        world_.resets_on_win =
            reader_.one_of(fields.optional("on_win"), {"continue", "reset"}) == 1;
        if (const auto node = fields.optional("clock")) {
            constexpr Value day = WorldClock::hours_in_a_day;
            Fields hands(reader_, *node, "the clock");
            WorldClock& clock = world_.clock;
            clock.is_announced = true;
            clock.first_hour =
                reader_.integer(hands.optional("start"), 0, day - 1, clock.first_hour);
            clock.seconds_in_an_hour =
                reader_.integer(hands.optional("hour"), 1, longest_hour, clock.seconds_in_an_hour);
            clock.dawn = reader_.integer(hands.optional("dawn"), 0, day - 1, clock.dawn);
            clock.dusk = reader_.integer(hands.optional("dusk"), clock.dawn + 1, day,
                                         std::max(clock.dusk, clock.dawn + 1));
        }
    }

    void read_role(const Node::Member& entry) {
        Fields fields(reader_, entry.value, "a role");
        Role role{
            .id = reader_.definition(entry.key, Named::role),
            .name = reader_.line(fields.required("name")),
            .description = reader_.prose(fields.optional("description")),
            .strength = reader_.integer(fields.optional("strength"), 0, health_range.most,
                                        Role::usual_strength),
            .carry = reader_.integer(fields.optional("carry"), 0, largest_setting, world_.carry),
            .costume = reader_.reference(fields.optional("costume"), Named::costume)};
        for (const Node& skill : reader_.items(fields.optional("skills"))) {
            role.skills.push_back(reader_.symbol(skill));
            reader_.define(role.skills.back(), Named::skill);
        }
        world_.roles.push_back(std::move(role));
    }

    std::vector<Symbol> read_goals(Reader::Maybe goals, Symbol parent) {
        std::vector<Symbol> ids;
        for (const auto& [key, value] : reader_.members(goals)) {
            Fields fields(reader_, value, "a goal");
            const Symbol id = ids.emplace_back(reader_.definition(key, Named::goal));
            Goal goal{.name = reader_.line(fields.required("name")),
                      .parent = parent,
                      .parts = read_goals(fields.optional("goals"), id),
                      .hints = reader_.lines(fields.optional("hints")),
                      .reward = read_effects(reader_, fields.optional("reward"),
                                             "goal " + world_.symbols.name(id)),
                      .hidden = reader_.truth(fields.optional("hidden"))};
            world_.goals[id] = std::move(goal);
        }
        return ids;
    }

    void rank_within_rooms() {
        std::vector<std::array<std::uint32_t, 3>> counts(world_.room_count);
        for (Entity& entity : world_.entities) {
            if (world_.is_room(entity.in)) {
                const std::size_t sort =
                    entity.kind == Kind::character ? 2 : (entity.fixed ? 1 : 0);
                entity.rank = counts[index_of(entity.in)].at(sort)++;
            }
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
    std::vector<Node> nodes_;  // There is one for each entity.
};

}  // namespace

Draft read_world(std::string source) {
    const auto document = Document::parse(std::move(source));
    if (!document) {
        return {.faults = {document.error()}};
    }
    Draft draft;
    Reader reader(draft.world);
    Loader(reader).read(document->root());
    draft.faults = reader.problems();
    draft.world.warnings = warnings_about_texts(draft.world, document->root());
    return draft;
}

Result<World, std::vector<Problem>> load_world(std::string source) {
    Draft draft = read_world(std::move(source));
    if (!draft.faults.empty()) {
        return fail(std::move(draft.faults));
    }
    return std::move(draft.world);
}

}  // namespace stanze::world
