#include "frontends/editor/model/recipes/answers.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "frontends/editor/model/places/room_map.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

using Asked = Recipe::Question::Type;

std::string id_given_for(const RecipeAnswers& answers, const std::string& key) {
    const auto answer = answers.find(key);
    return answer != answers.end() && answer->second.is_id ? answer->second.text : "";
}

bool can_be_carried(const NameIndex& names, const Json::Item& thing) {
    const auto is_as_door = [](const Mention& mention) { return mention.path.back() == "door"; };
    return !thing.value["fixed"].is_true() && !thing.value["count"] &&
           std::ranges::none_of(names.mentions_of({"entity", "", thing.key}), is_as_door);
}

bool is_name_in_use(const Json& root, const std::string& name) {
    return std::ranges::any_of(std::array{"rooms", "things", "characters", "roles"}, [&](auto key) {
        const Json entries = root[key];
        return std::ranges::any_of(entries.items(), [&](const auto& entry) {
            return entry->value["name"].text() == name;
        });
    });
}

// Players could not tell two things of one name apart.
std::string unused_name(const Json& root, const std::vector<std::string>& names) {
    for (std::size_t count = 0;; ++count) {
        std::string name = count < names.size()
                               ? names[count]
                               : fmt::format("{} {}", names.front(), count + 2 - names.size());
        if (!is_name_in_use(root, name)) {
            return name;
        }
    }
}

// Returns the room beyond the first exit that has no conditions yet. An exit to the start comes
// last, since it is the way back.
std::string first_open_way(const Json& root, const std::string& room) {
    const Json exits = root["rooms"][room]["exits"];
    std::string found;
    for (const auto& exit : exits.items()) {
        const std::string beyond = destination_of(exit->value);
        const bool is_better = found.empty() || found == root["start"].text();
        if (is_better && !exit->value["if"] && beyond != room && root["rooms"][beyond]) {
            found = beyond;
        }
    }
    return found == root["start"].text() ? "" : found;
}

// Returns the id that the answer is by default, which is empty if something new is better.
std::string usual_id(const NameIndex& names, const Recipe::Question& question,
                     const RecipeAnswers& answers, const std::string& here) {
    const Json& root = names.root();
    if (question.type == Asked::way) {
        return first_open_way(root, id_given_for(answers, "room"));
    }
    if (!question.takes_an_id() || question.type == Asked::thing) {
        return "";
    }
    const std::vector<LabelledId> all = candidates_for(names, question, answers);
    const std::string avoided = question.avoids == "start" ? root["start"].text() : "";
    if (question.type == Asked::room && here != avoided && root["rooms"][here]) {
        return here;
    }
    const auto other =
        std::ranges::find_if(all, [&](const LabelledId& one) { return one.id != avoided; });
    return other != all.end() ? other->id : all.empty() ? "" : all.front().id;
}

Result<Json> whole_number(const std::string& typed, int most, int times) {
    int number = 0;
    const char* end = typed.data() + typed.size();
    if (std::from_chars(typed.data(), end, number).ptr != end || number < 1 || number > most) {
        return fail(fmt::format("Type a whole number from 1 to {}.", most));
    }
    return Json::of(number * times);
}

Result<Json> list_of_parts(std::string_view typed, std::string_view divider) {
    std::vector<Json> parts;
    for (std::size_t start = 0; start < typed.size();) {
        const std::size_t end = std::min(typed.find(divider, start), typed.size());
        if (const auto part = text::trimmed(typed.substr(start, end - start)); !part.empty()) {
            parts.push_back(Json::of(part));
        }
        start = end + divider.size();
    }
    if (parts.empty()) {
        return fail(std::string("Type at least one."));
    }
    return Json::list(parts);
}

}  // namespace

std::string collection_for(const Recipe::Question& question) {
    switch (question.type) {
        case Asked::room:
        case Asked::way:
            return "rooms";
        case Asked::new_character:
            return "characters";
        case Asked::role:
            return "roles";
        default:
            return "things";
    }
}

std::vector<LabelledId> candidates_for(const NameIndex& names, const Recipe::Question& question,
                                       const RecipeAnswers& answers) {
    const std::string ruled_out =
        id_given_for(answers, question.type == Asked::way ? "room" : question.avoids);
    const Json entries = names.root()[collection_for(question)];
    std::vector<LabelledId> found;
    for (const auto& entry : entries.items()) {
        const bool fits = question.type == Asked::thing
                              ? can_be_carried(names, *entry)
                              : question.type != Asked::money || entry->value["count"];
        if (fits && entry->key != ruled_out) {
            const Json name = entry->value["name"];
            found.push_back({entry->key, name ? name.text() : entry->key});
        }
    }
    return found;
}

RecipeAnswers with_defaults(const NameIndex& names, const Recipe& recipe, RecipeAnswers answers,
                            const std::string& here) {
    for (const Recipe::Question& question : recipe.questions) {
        const std::string id = id_given_for(answers, question.key);
        if (!id.empty() && std::ranges::count(candidates_for(names, question, answers), id,
                                              &LabelledId::id) == 0) {
            answers.erase(question.key);
        }
        if (answers.contains(question.key)) {
            continue;
        }
        if (std::string usual = usual_id(names, question, answers, here); !usual.empty()) {
            answers[question.key] = {std::move(usual), true};
        } else {
            answers[question.key] = {question.makes_an_entry()
                                         ? unused_name(names.root(), question.defaults)
                                         : question.defaults.front()};
        }
    }
    return answers;
}

Result<Json> value_of_answer(const Recipe::Question& question, const std::string& typed) {
    constexpr int seconds_in_a_minute = 60;
    const std::string line = text::single_line(typed);
    if (question.type == Asked::image) {
        return typed.empty() ? Json() : Json::of(typed);
    }
    if (line.empty()) {
        return fail(std::string(question.type == Asked::room ? "Make a room first, on the map."
                                                             : "Fill this in."));
    }
    switch (question.type) {
        case Asked::digits:
            if (line.find_first_not_of("0123456789") != std::string::npos) {
                return fail(
                    std::string("Type only digits. For words, use a riddle or a password."));
            }
            return Json::of(line);
        case Asked::number:
            return whole_number(line, question.most, 1);
        case Asked::minutes:
            return whole_number(line, question.most, seconds_in_a_minute);
        case Asked::answers:
            return list_of_parts(line, ",");
        case Asked::pages:
            return list_of_parts(typed, "\n\n");
        case Asked::text:
            return Json::of(text::trimmed(typed));
        default:
            return Json::of(line);
    }
}

}  // namespace stanze::editor
