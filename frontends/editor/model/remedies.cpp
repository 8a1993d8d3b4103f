#include "frontends/editor/model/remedies.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "frontends/editor/model/text/json_file.hpp"
#include "schema/lookup.hpp"
#include "schema/text/text.hpp"
#include "world/file/load.hpp"
#include "world/native/native_game.hpp"
#include "world/parser/misunderstood.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::editor {
namespace {

using world::Misunderstanding;
using world::Ref;

// A Retrial types lines into the world as it begins, so that the real parser judges them.
class Retrial {
public:
    explicit Retrial(const world::World& world) : world_(world) {}

    bool understands(const Misunderstanding& what) {
        const Ref known = world_.find(what.room);
        const Ref room = known != world::none && world_.is_room(known) ? known : world_.start;
        if (what.kind == Misunderstanding::Kind::verb) {
            return !type(what.line, room, what.language).is_gibberish;
        }
        // The line's other things may not be at hand now, so the words are also tried alone.
        const bool is_place = what.kind == Misunderstanding::Kind::place;
        const world::State& state = game_in(room).state();
        if (!is_place && !is_lit(state, room)) {
            const world::InLanguage reading(state, what.language);
            return is_known_at(state, room, text::plain_words(what.words));
        }
        const std::string alone =
            fmt::format("{} {}", is_place ? world::verb::go : world::verb::examine, what.words);
        return !type(alone, room, what.language).misunderstanding &&
               !type(what.line, room, what.language).misunderstanding;
    }

private:
    world::NativeGame& game_in(Ref room) {
        if (!game_ || std::exchange(has_changed_, false)) {
            game_ = std::make_unique<world::NativeGame>(world_);
            game_->restore({}, {});
            game_->enter(player_, "_");
        }
        game_->edit_state([&](world::Turn& turn) { turn.move(turn.state().find(player_), room); });
        return *game_;
    }

    world::Outcome type(const std::string& line, Ref room, Language language) {
        world::Outcome outcome =
            game_in(room).play(player_, Line{line}, language).value_or(world::Outcome{});
        // Even a refusal may leave a question open, which the next line would answer.
        has_changed_ = !outcome.misunderstanding;
        return outcome;
    }

    const world::World& world_;
    const EntityId player_ = EntityId::of_player(CharacterId{1});
    std::unique_ptr<world::NativeGame> game_;
    bool has_changed_ = false;
};

Ref first_room_of(const world::World& world, Ref ref) {
    while (ref != world::none && !world.is_room(ref)) {
        ref = world[ref].in;
    }
    return ref;
}

std::vector<std::string> built_in_verbs_for(const world::Entity& thing) {
    namespace verb = world::verb;
    std::vector<std::string> found;
    for (const auto& [suits, name] : std::initializer_list<std::pair<bool, const char*>>{
             {thing.kind == world::Kind::character, verb::talk},
             {thing.openable, verb::open},
             {thing.light, verb::light},
             {thing.wearable, verb::wear},
             {thing.nourishment.has_value(),
              thing.nourishment && thing.nourishment->is_drink ? verb::drink : verb::eat},
             {thing.close_up != nullptr, verb::read},
             {is_portable(thing), verb::take},
             {true, verb::examine}}) {
        if (suits) {
            found.emplace_back(name);
        }
    }
    return found;
}

// The thing's own rules come first, unless the word is a slip for another verb. A synonym would
// give a secret verb away, so those come last.
std::vector<Remedy> synonyms_for(const world::World& world, const Misunderstanding& what) {
    std::vector<std::string> verbs;
    if (const Ref thing = world.find(what.thing); thing != world::none) {
        for (const world::Rule* rule : world.rules.about(thing)) {
            std::ranges::copy_if(
                rule->on.verbs, std::back_inserter(verbs), [&](const std::string& verb) {
                    return verb != world::verb::examine && !rule->is_secret_with(verb);
                });
        }
        std::ranges::move(built_in_verbs_for(world[thing]), std::back_inserter(verbs));
    }
    if (const auto slip = world::nearest(what.words, {verbs.begin(), verbs.end()})) {
        verbs.insert(verbs.begin(), std::string(*slip));
    }
    std::vector<std::string_view> others = world.rules.verbs();
    std::ranges::transform(world::verbs(), std::back_inserter(others), &world::Verb::name);
    std::ranges::sort(others, {}, [&](std::string_view verb) {
        return std::pair(!world.rules.may_show(std::string(verb)), verb);
    });
    verbs.insert(verbs.end(), others.begin(), others.end());
    std::vector<Remedy> remedies;
    for (const std::string& verb : verbs) {
        const std::string* written = find_under(world.written_verbs, verb);
        const std::string& id = written != nullptr ? *written : verb;
        if (!verb.starts_with('@') && std::ranges::count(remedies, id, &Remedy::id) == 0) {
            remedies.push_back({Remedy::Kind::synonym, id, fmt::format("a synonym of “{}”", id)});
        }
    }
    return remedies;
}

bool has_a_name_like(const world::Entity& entity, const world::Words& words) {
    std::vector<std::string_view> own;
    for (const world::Words& phrase : entity.phrases) {
        own.insert(own.end(), phrase.begin(), phrase.end());
    }
    return std::ranges::any_of(
        words, [&](const std::string& word) { return world::nearest(word, own).has_value(); });
}

// A name that is like the words comes first. Otherwise the guess is a detail, which changes no
// puzzle, or a neighbouring room.
std::vector<Remedy> names_for(const world::World& world, const Misunderstanding& what) {
    const Ref room = world.find(what.room);
    const bool is_place = what.kind == Misunderstanding::Kind::place;
    const world::Words words = text::plain_words(what.words);
    const world::Translation* translation = world.translation_into(what.language);
    enum class Rank : std::uint8_t { alike, detail, near, part, far };
    std::multimap<Rank, Remedy> ranked;
    for (std::size_t index = 0; index < world.entities.size(); ++index) {
        const Ref ref = world::ref_at(index);
        const world::Entity& entity = world[ref];
        const bool is_near =
            room != world::none &&
            (is_place
                 ? std::ranges::count(world[room].exits, ref, &world::Exit::to) > 0
                 : first_room_of(world, ref) == room || std::ranges::count(entity.sides, room) > 0);
        if (is_near && !is_place) {
            ranked.emplace(ref == room ? Rank::detail : Rank::part,
                           Remedy{Remedy::Kind::detail, entity.id.value,
                                  fmt::format("a detail of {}", entity.name)});
        }
        if (world.is_room(ref) != is_place || (!is_near && entity.fixed)) {
            continue;
        }
        const bool is_alike =
            has_a_name_like(translation != nullptr ? translation->entities[index] : entity, words);
        const Rank nearness = is_near ? Rank::near : Rank::far;
        ranked.emplace(is_alike && (is_near || is_place) ? Rank::alike : nearness,
                       Remedy{Remedy::Kind::alias, entity.id.value,
                              fmt::format("another name for {}", entity.name)});
    }
    std::vector<Remedy> remedies;
    remedies.reserve(ranked.size());
    for (auto& [rank, remedy] : ranked) {
        remedies.push_back(std::move(remedy));
    }
    return remedies;
}

std::vector<world::Problem> faults_in_root(const Json& root) {
    return world::read_world(JsonFile{.root = root}.text()).faults;
}

}  // namespace

std::vector<world::MisunderstandingCount> still_misunderstood(
    const world::World& world, std::span<const world::MisunderstandingCount> counts) {
    std::map<Misunderstanding, std::int64_t> sums;
    for (const auto& [what, count] : counts) {
        sums[what] += count;
    }
    Retrial retrial(world);
    std::vector<world::MisunderstandingCount> open;
    for (const auto& [what, count] : sums) {
        if (what.words.empty() || !retrial.understands(what)) {
            open.push_back({what, count});
        }
    }
    std::ranges::stable_sort(open, std::greater{}, [](const world::MisunderstandingCount& one) {
        return std::pair(!one.what.words.empty(), one.count);
    });
    return open;
}

std::vector<Remedy> remedies_for(const world::World& world, const Misunderstanding& what) {
    if (what.words.empty()) {
        return {};
    }
    return what.kind == Misunderstanding::Kind::verb ? synonyms_for(world, what)
                                                     : names_for(world, what);
}

JsonPath home_of(const Json& root, const Remedy& remedy) {
    if (remedy.kind == Remedy::Kind::synonym) {
        return {"synonyms", remedy.id};
    }
    for (const char* collection : {"rooms", "things", "characters"}) {
        if (root[collection][remedy.id]) {
            return {collection, remedy.id,
                    remedy.kind == Remedy::Kind::alias ? "aliases" : "details"};
        }
    }
    return {};
}

Result<Json> with_remedy(const Json& root, const std::string& words, const Remedy& remedy) {
    const JsonPath home = home_of(root, remedy);
    if (home.empty()) {
        return fail(fmt::format("The world no longer has “{}”.", remedy.id));
    }
    const Json there = root.at(home);
    const bool is_detail = remedy.kind == Remedy::Kind::detail;
    if (std::ranges::any_of(there.items(), [&](const auto& item) {
            return (is_detail ? item->key : item->value.text()) == words;
        })) {
        return fail(fmt::format("“{}” is {} already.", words, remedy.label));
    }
    Json edited =
        is_detail ? put(root, home / words, Json::of("")) : appended(root, home, Json::of(words));
    if (const auto faults = faults_in_root(edited); !faults.empty()) {
        return fail(faults.front().message);
    }
    return edited;
}

std::string advice_on_translation(const world::World& world, const Misunderstanding& what,
                                  const Remedy& remedy) {
    if (what.language == world.language || world.translation_into(what.language) == nullptr) {
        return "";
    }
    const std::string file = fmt::format("translations/{}.po", what.language.code());
    if (remedy.kind == Remedy::Kind::detail) {
        return fmt::format(
            "Give the detail its name in the world's own language first. Then run “stanze "
            "translate”, and in {} translate the new entry “detail of {}” as “{}”.",
            file, remedy.id, what.words);
    }
    // A built-in verb has no entry there.
    if (remedy.kind == Remedy::Kind::synonym &&
        world::verb_named(
            world::filed_verb(world::plain_phrase(remedy.id), true, world.language)) != nullptr) {
        return "";
    }
    return fmt::format("In {}, add “ | {}” to the translation of {}.", file, what.words,
                       remedy.kind == Remedy::Kind::alias
                           ? fmt::format("the entry “name of {}”", remedy.id)
                           : fmt::format("the verb “{}”", remedy.id));
}

}  // namespace stanze::editor
