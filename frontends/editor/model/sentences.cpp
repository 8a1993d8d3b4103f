#include "frontends/editor/model/sentences.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/text/json_edits.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::string_view key_in(std::string_view pattern) {
    const auto open = pattern.find('{');
    return pattern.substr(open + 1, pattern.find('}', open) - open - 1);
}

void read_pattern(std::string_view pattern, const Shape& form, const Json& value,
                  std::vector<Phrase>& phrases) {
    while (!pattern.empty()) {
        const auto open = std::min(pattern.find_first_of("[{"), pattern.size());
        if (open > 0) {
            phrases.push_back({std::string(pattern.substr(0, open))});
            pattern.remove_prefix(open);
            continue;
        }
        const auto close = pattern.find(pattern.front() == '[' ? ']' : '}');
        const std::string_view inner = pattern.substr(1, close - 1);
        const auto slash = inner.find('/');
        if (pattern.front() == '{') {
            phrases.push_back({.property = form.property(inner)});
        } else if (value[key_in(inner)]) {
            read_pattern(inner.substr(0, slash), form, value, phrases);
        } else if (slash != nowhere) {
            phrases.push_back({std::string(inner.substr(slash + 1))});
        }
        pattern.remove_prefix(close + 1);
    }
}

std::string wording_of_list(const NameIndex& names, const Shape& shape, const Json& list,
                            const JsonPath& path) {
    std::vector<std::string> parts;
    for (std::size_t position = 0; position < list.size(); ++position) {
        const Shape* inner = shape_within(shape, std::to_string(position));
        parts.push_back(
            inner != nullptr ? wording_of(names, *inner, list[position], path / position) : "?");
    }
    const bool are_conditions = shape.definition == "conditions";
    if (parts.empty()) {
        return are_conditions ? "always" : "nothing";
    }
    const char* joint = shape.definition == "effects" ? "; " : ", ";
    if (are_conditions && path.back() != "any") {
        joint = " and ";
    } else if (are_conditions || path.back() == "verb" || path.back() == "answer" ||
               path.back() == "choices") {
        joint = " or ";
    }
    return text::join(parts, joint);
}

// Rules for one command differ in their answers, or else in their conditions.
std::string what_sets_apart(const NameIndex& names, std::size_t position) {
    const Json rules = names.root()["rules"];
    const Json rule = rules[position];
    const Json trigger = rule["on"];
    if (const Json answer = trigger["answer"]) {
        return ": “" + text::single_line((answer["0"] ? answer["0"] : answer).text()) + "”";
    }
    const auto is_alike = [&](const auto& other) { return other->value["on"] == trigger; };
    if (rule["if"].size() == 0 || std::ranges::count_if(rules.items(), is_alike) < 2) {
        return "";
    }
    return ", if " + wording_of(names, world::shape_named("conditions"), rule["if"],
                                JsonPath{"rules"} / position / "if");
}

}  // namespace

std::vector<Phrase> phrases_of(const Shape& form, const Json& value) {
    std::vector<Phrase> phrases;
    read_pattern(form.sentence, form, value, phrases);
    return phrases;
}

std::string wording_of(const NameIndex& names, const Shape& shape, const Json& value,
                       const JsonPath& path) {
    const Shape* fit = fitting(shape, value);
    if (fit == nullptr) {
        return "?";
    }
    if (value.is(Json::Type::list)) {
        return wording_of_list(names, *fit, value, path);
    }
    if (value.is(Json::Type::text) && fit->type != Shape::Type::choice) {
        return fit->names.empty() && fit->defines.empty()
                   ? "“" + text::single_line(value.text()) + "”"
                   : names.label_of(names.name_at(*fit, path, value.text()));
    }
    if (value.is(Json::Type::boolean) && !fit->words.empty()) {
        return fit->words[value.is_true() ? 1 : 0];
    }
    if (!value.is(Json::Type::object)) {
        return value.is(Json::Type::null) ? fit->title
               : value.text().empty()     ? value.body().written
                                          : value.text();
    }
    if (fit->sentence.empty() && fit->type == Shape::Type::object && value.size() > 0) {
        const Shape::Property& first = fit->properties.front();
        return wording_of(names, *first.shape, value[first.key], path / first.key);
    }
    std::string sentence;
    for (const auto& [words, property] : phrases_of(*fit, value)) {
        sentence += property == nullptr ? words
                                        : wording_of(names, *property->shape, value[property->key],
                                                     path / property->key);
    }
    return sentence;
}

std::string heading_of_rule(const NameIndex& names, std::size_t position) {
    const Json rule = names.root()["rules"][position];
    const Json first_verb = rule["on"]["verb"]["0"];
    if (!rule["on"]) {
        return rule["id"].text();
    }
    const Json trigger = erased(erased(rule["on"], {"answer"}), {"asks"});
    std::string words = wording_of(names, world::shape_named("trigger"),
                                   first_verb ? replaced(trigger, {"verb"}, first_verb) : trigger,
                                   JsonPath{"rules"} / position / "on");
    for (const std::string_view usual : {"a player ", "tries to "}) {
        words.erase(0, words.starts_with(usual) ? usual.size() : 0);
    }
    return text::capitalised(words) + what_sets_apart(names, position);
}

std::string sentence_of_rule(const NameIndex& names, std::size_t position) {
    const JsonPath path = JsonPath{"rules"} / position;
    const Json rule = names.root().at(path);
    const auto part = [&](const char* key, const char* definition) {
        return wording_of(names, world::shape_named(definition), rule[key], path / key);
    };
    return fmt::format(
        "When {}{}: {}.", rule["on"] ? part("on", "trigger") : "a rule runs " + rule["id"].text(),
        rule["if"].size() > 0 ? ", if " + part("if", "conditions") : "", part("do", "effects"));
}

std::string whereabouts_of(const NameIndex& names, const JsonPath& path) {
    constexpr std::size_t deepest = 5;
    if (path.size() > 1 && path.front() == "rules") {
        return "Rules › " + heading_of_rule(names, position_in(path[1]));
    }
    std::vector<std::string> steps;
    JsonPath outer;
    for (const std::string& step : path) {
        const Json holder = names.root().at(outer);
        const Shape* shape = shape_at(names.root(), outer);
        shape = shape != nullptr && long_form_of(*shape) != nullptr ? long_form_of(*shape) : shape;
        const Shape::Property* property = shape != nullptr ? shape->property(step) : nullptr;
        if (property != nullptr) {
            steps.push_back(label_of(step, *property->shape));
        } else if (holder.is(Json::Type::list)) {
            steps.push_back(std::to_string(position_in(step) + 1));
        } else {
            steps.push_back(holder[step]["name"] ? holder[step]["name"].text() : step);
        }
        outer.push_back(step);
    }
    steps.resize(std::min(steps.size(), deepest));
    return steps.empty() ? "World" : text::join(steps, " › ");
}

}  // namespace stanze::editor
