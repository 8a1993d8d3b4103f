#include "world/verbs/everyday_verbs.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "world/model/lexicon.hpp"
#include "world/model/verb_words.hpp"

namespace stanze::world {
namespace everyday_table {
namespace {

using enum EverydayVerb::Manner;
using enum EverydayVerb::Object;
using Family = EverydayVerb::Family;

// clang-format off
constexpr EverydayVerb rows[] = {
    {"wave", gesture, Family::none, optional, "wave"_msg, "wave.others"_msg, "wave.you"_msg},
    {"smile", gesture, Family::none, optional, "smile"_msg, "smile.others"_msg, "smile.you"_msg},
    {"nod", gesture, Family::none, optional, "nod"_msg, "nod.others"_msg, "nod.you"_msg},
    {"bow", gesture, Family::none, optional, "bow"_msg, "bow.others"_msg, "bow.you"_msg},
    {"wink", gesture, Family::none, optional, "wink"_msg, "wink.others"_msg, "wink.you"_msg},
    {"point", gesture, Family::none, needed, "point"_msg, "point.others"_msg, "point.you"_msg},
    {"laugh", gesture, Family::none, optional, "laugh"_msg, "laugh.others"_msg},
    {"cry", gesture, Family::none, any_words, "cry"_msg, "cry.others"_msg},
    {"sigh", gesture, Family::none, optional, "sigh"_msg, "sigh.others"_msg},
    {"shrug", gesture, Family::none, optional, "shrug"_msg, "shrug.others"_msg},
    {"yawn", gesture, Family::none, optional, "yawn"_msg, "yawn.others"_msg},
    {"clap", gesture, Family::none, optional, "clap"_msg, "clap.others"_msg},
    {"dance", gesture, Family::music, optional, "dance"_msg, "dance.others"_msg, "dance.you"_msg},
    {"sing", gesture, Family::music, any_words, "sing"_msg, "sing.others"_msg},
    {"whistle", gesture, Family::music, any_words, "whistle"_msg, "whistle.others"_msg},
    {"pray", gesture, Family::none, any_words, "pray"_msg, "pray.others"_msg},
    {"knock", gesture, Family::touching, needed, "knock"_msg, "knock.others"_msg},
    {"show", gesture, Family::dealing, needed, "show"_msg, "show.others"_msg, "show.you"_msg},
    {"hug", fond, Family::fondness, needed, "hug"_msg, "hug.others"_msg, "hug.you"_msg},
    {"kiss", fond, Family::fondness, needed, "kiss"_msg, "kiss.others"_msg, "kiss.you"_msg},
    {"pet", fond, Family::fondness, needed, "pet"_msg, "pet.others"_msg, "pet.you"_msg},
    {"shake hands", fond, Family::fondness, needed,
     "shake_hands"_msg, "shake_hands.others"_msg, "shake_hands.you"_msg},
    {"sit", posture, Family::posture, optional, "sit"_msg, "sit.others"_msg},
    {"lie", posture, Family::posture, optional, "lie"_msg, "lie.others"_msg},
    {"kneel", posture, Family::posture, optional, "kneel"_msg, "kneel.others"_msg},
    {"jump", posture, Family::posture, optional, "jump"_msg, "jump.others"_msg},
    {"sleep", sense, Family::posture, any_words, "sleep"_msg},
    {"stand", sense, Family::none, optional, "stand"_msg},
    {"wake", sense, Family::none, optional, "wake"_msg},
    {"warm", sense, Family::none, any_words, "warm"_msg},
    {"cough", sense, Family::none, any_words, "cough"_msg},
    {"measure", sense, Family::none, needed, "measure"_msg},
    {"think", sense, Family::none, any_words, "think"_msg},
    {"count", sense, Family::none, any_words, "count"_msg},
    {"smell", sense, Family::none, optional, "smell"_msg},
    {"listen", sense, Family::none, any_words, "listen"_msg},
    {"taste", sense, Family::none, needed, "taste"_msg},
    {"touch", sense, Family::touching, needed, "touch"_msg},
    {"look in", sense, Family::looking, needed, "look_in"_msg},
    {"look under", sense, Family::looking, needed, "look_under"_msg},
    {"look behind", sense, Family::looking, needed, "look_behind"_msg},
    {"look through", sense, Family::looking, needed, "look_through"_msg},
    {"push", handling, Family::moving, needed, "push"_msg},
    {"pull", handling, Family::moving, needed, "pull"_msg},
    {"move", handling, Family::moving, needed, "move"_msg},
    {"turn", handling, Family::moving, needed, "turn"_msg},
    {"shake", handling, Family::moving, needed, "shake"_msg},
    {"swing", handling, Family::moving, needed, "swing"_msg},
    {"ring", handling, Family::moving, needed, "ring"_msg},
    {"throw", handling, Family::moving, needed, "throw"_msg},
    {"rub", handling, Family::touching, needed, "rub"_msg},
    {"clean", handling, Family::touching, needed, "clean"_msg},
    {"squeeze", handling, Family::touching, needed, "squeeze"_msg},
    {"blow", handling, Family::music, needed, "blow"_msg},
    {"reach", handling, Family::touching, needed, "reach"_msg},
    {"catch", handling, Family::moving, needed, "catch"_msg},
    {"stir", handling, Family::liquid, needed, "stir"_msg},
    {"oil", handling, Family::mending, needed, "oil"_msg},
    {"cut", handling, Family::force, needed, "cut"_msg},
    {"break", handling, Family::force, needed, "break"_msg},
    {"burn", handling, Family::force, needed, "burn"_msg},
    {"kick", handling, Family::force, needed, "kick"_msg},
    {"tie", handling, Family::mending, needed, "tie"_msg},
    {"untie", handling, Family::mending, needed, "untie"_msg},
    {"fix", handling, Family::mending, needed, "fix"_msg},
    {"pour", handling, Family::liquid, needed, "pour"_msg},
    {"fill", handling, Family::liquid, needed, "fill"_msg},
    {"empty", handling, Family::liquid, needed, "empty"_msg},
    {"water", handling, Family::liquid, needed, "water"_msg},
    {"climb", idle, Family::posture, optional, "climb"_msg},
    {"enter", idle, Family::posture, optional, "enter"_msg},
    {"get off", idle, Family::none, optional, "get_off"_msg},
    {"hide", idle, Family::posture, optional, "hide"_msg},
    {"swim", idle, Family::posture, optional, "swim"_msg},
    {"dig", idle, Family::looking, any_words, "dig"_msg},
    {"play", idle, Family::music, any_words, "play"_msg},
    {"cook", idle, Family::none, any_words, "cook"_msg},
    {"steer", idle, Family::none, any_words, "steer"_msg},
    {"write", idle, Family::none, any_words, "write"_msg},
    {"follow", idle, Family::none, any_words, "follow"_msg},
    {"feed", idle, Family::dealing, needed, "feed"_msg},
    {"buy", idle, Family::dealing, any_words, "buy_without_shop"_msg},
    {"sell", idle, Family::dealing, any_words, "sell_without_shop"_msg},
    {"pay", idle, Family::dealing, any_words, "pay"_msg},
    {"curse", idle, Family::none, any_words, "curse"_msg},
    {"cast", idle, Family::none, any_words, "cast"_msg},
};
// clang-format on

}  // namespace
}  // namespace everyday_table

namespace {

struct EverydayWords {
    explicit EverydayWords(Language language) {
        for (const auto& [name, phrases] : language.pack().table("everyday_verbs").rows) {
            for (const std::string& phrase : phrases) {
                verbs.emplace(plain_phrase(phrase), everyday_verb_named(name));
            }
        }
        for (const auto& [phrase, meanings] : verb_words_of(language).all()) {
            if (const EverydayVerb* verb = everyday_verb_named(meanings.front().verb)) {
                verbs.emplace(phrase, verb);
            }
        }
        for (const auto& [sort, words] : language.pack().table("everyday_nouns").rows) {
            for (const std::string& word : words) {
                sorts[plain_phrase(word)].push_back(sort);
            }
        }
    }

    WordMap<const EverydayVerb*> verbs;
    WordMap<std::vector<std::string>> sorts;
};

}  // namespace

std::span<const EverydayVerb> everyday_verbs() {
    return everyday_table::rows;
}

const EverydayVerb* everyday_verb_named(std::string_view name) {
    const auto* row = std::ranges::find(everyday_table::rows, name, &EverydayVerb::name);
    return row == std::end(everyday_table::rows) ? nullptr : row;
}

const EverydayVerb* find_everyday_verb(const State& state, std::string_view phrase) {
    // A rule's verb is in the world's language, where an English name may mean something else.
    for (const Language language : {state.world().language, state.language(), in_english}) {
        const auto& verbs = per_language<EverydayWords>(language).verbs;
        if (const auto found = verbs.find(phrase); found != verbs.end()) {
            return found->second;
        }
    }
    return everyday_verb_named(phrase);
}

bool is_answered_apart(std::string_view verb) {
    return verb == "show" || verb == "feed" || verb == "taste" || verb == "sleep" ||
           verb == "look under" || verb == "look behind" || verb == "look through";
}

bool has_noun_of_sort(const State& state, std::span<const std::string> words,
                      std::string_view sort) {
    const Tongues tongues(state.language(), state.world().language);
    return std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
        const auto& sorts = per_language<EverydayWords>(lexicon->language()).sorts;
        const auto is_listed = [&](const std::string& word) {
            const auto found = sorts.find(word);
            return found != sorts.end() && std::ranges::count(found->second, sort) > 0;
        };
        return std::ranges::any_of(words, [&](const std::string& word) {
            return is_listed(word) || std::ranges::any_of(lexicon->singulars_of(word), is_listed);
        });
    });
}

// A bread knife is no food, so only the noun of each name counts.
bool is_of_sort(const State& state, Ref thing, std::string_view sort) {
    const bool is_first = lexicon_of(state[thing].language).puts_nouns_first();
    return std::ranges::any_of(state[thing].phrases, [&](std::span<const std::string> phrase) {
        return !phrase.empty() &&
               has_noun_of_sort(state, is_first ? phrase.first(1) : phrase.last(1), sort);
    });
}

}  // namespace stanze::world
