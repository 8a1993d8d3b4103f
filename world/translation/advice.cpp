#include "world/translation/advice.hpp"

#include <map>

#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/lookup.hpp"
#include "schema/text/text.hpp"
#include "world/model/blanks.hpp"
#include "world/model/names.hpp"

namespace stanze::world {
namespace {

constexpr std::string_view more_words = "Add other words after |.";

std::string advice_on_prose(const TextUse& use) {
    static const std::map<std::string, std::string_view, std::less<>> by_place{
        {"choice.say", "A player says this, as a choice in a dialogue."},
        {"choice.reply", "The character replies this."},
        {"rule.others", "Onlookers read this of what a player does."},
        {"trigger.asks", "This asks a player for a code or a password."},
        {"effect.memory", "A character remembers this, and may say it."},
        {"effect.caption", "This tells of a sound or a picture in words."},
        {"goal.name", "It is a goal in the journal."},
        {"goal.hints", "It is a hint."},
        {"role.name", "It is a role, which players also type."},
        {"role.skills", "It is a skill, in a list of what a role is good at."},
        {".avatars", "It names a figure that players can choose, and type."},
        {"gauge.label", "It labels a gauge, so keep it short."},
        {"label.text", "It is drawn in the picture, so keep it short."},
        {"thing_label.text", "It is drawn in the picture, so keep it short."},
        {"activity.doing", R"(It completes "NAME is ...".)"},
        {"activity.emotes", "It follows a character's name, as what they do."},
        {"activity.thoughts", "Any character may think this, so give it no gender."},
        {"activity.remarks", "Any character may say this, so give it no gender."}};
    if (use.holder == "wording") {
        return fmt::format(R"(It takes the place of the stock text "{}".)", use.key);
    }
    if (is_among(use.holder, "node,topic,mind,lines") ||
        (use.holder == "character" && !use.part.empty())) {
        return "The character says this.";
    }
    return std::string(value_under(by_place, use.holder + '.' + use.key));
}

std::string advice_on_name(const Entity& entity, const WordTable& own) {
    const char* kind = entity.kind == Kind::room ? "room" : "thing";
    const char* row = entity.kind == Kind::room ? "room" : "name";
    std::string advice =
        fmt::format("It names a {}. {}", entity.kind == Kind::character ? "character" : kind,
                    own.first(entity.kind == Kind::character ? "person" : row));
    if (entity.counted) {
        advice += " It is counted: add | plural=WORDS if its plural is irregular.";
    }
    return advice;
}

std::string advice_on(const SourceText& source, const World& world, const WordTable& own) {
    const TextUse& use = source.uses.front();
    switch (source.sort) {
        case TextSort::text:
            return advice_on_prose(use);
        case TextSort::value:
            return fmt::format("It fills in {{text {}}}.", use.part);
        case TextSort::name:
        case TextSort::new_name:
            return advice_on_name(world[use.entity], own);
        case TextSort::plural:
            return R"(It follows a number, as in "3 coins".)";
        case TextSort::alias:
            return fmt::format(R"(Players may type this for "{}". {})",
                               use.part.empty() ? world[use.entity].name : use.part, more_words);
        case TextSort::detail:
            return "Players can look at these. Use your description's words, with commas between.";
        case TextSort::topic:
            return fmt::format("Players ask a character about this. {}", more_words);
        case TextSort::exit:
            return "It is a way out of the room, which players read and type.";
        case TextSort::verb:
        case TextSort::synonym:
            return fmt::format("Players type this verb. {}", own.first("verb"));
        case TextSort::answer:
            return "It is a secret that players must type. Add other right answers after |.";
        case TextSort::keyword:
            return fmt::format("A character knows what is meant by this word. {}", more_words);
        case TextSort::order:
            return fmt::format("Players can order a character to do this. {}", own.first("order"));
    }
    return "";
}

}  // namespace

std::vector<std::string> notes_on(const SourceText& source, const World& world, Language language) {
    std::vector notes{source.uses.front().path};
    std::string advice = advice_on(source, world, language.pack().table("advice_to_translators"));
    if (has_blanks(source.original)) {
        advice += " Keep each {placeholder} as it is.";
    }
    if (!advice.empty()) {
        notes.push_back(text::single_line(advice));
    }
    return notes;
}

std::vector<std::string> opening_comments(const World& world, Language language) {
    return {fmt::format(R"("{}", in {}.)", world.title, language.name()),
            "What is left empty or marked fuzzy is shown as the author wrote it.",
            "In a name, or a word that players type, | comes before each further word for it.",
            "A name may also be followed by | gender=m, f or n, and by | FORM=WORDS.",
            "The page on translating in Stanze's manual explains all this."};
}

}  // namespace stanze::world
