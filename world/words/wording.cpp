#include "world/words/wording.hpp"

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/model/amount_words.hpp"
#include "world/model/blanks.hpp"
#include "world/words/english.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {
namespace {

struct NameBlank {
    std::string_view name;
    Ref About::* who;
};

constexpr auto name_blanks = std::to_array<NameBlank>({{"actor", &About::actor},
                                                       {"thing", &About::thing},
                                                       {"target", &About::target},
                                                       {"person", &About::person}});

const std::string* text_under(const OwnWording& wording, std::string_view key) {
    const auto found = wording.find(key);
    return found == wording.end() ? nullptr : &found->second;
}

Ref room_concerned(const State& state, const About& about) {
    if (about.room != none) {
        return about.room;
    }
    for (const Ref ref : {about.actor, about.person, about.thing}) {
        if (ref != none) {
            return state.world().is_room(ref) ? ref : state.room_of(ref);
        }
    }
    return none;
}

std::optional<Value> count_of(const About& about, Ref About::* who) {
    if (who == &About::thing) {
        return about.thing_count;
    }
    return who == &About::target ? about.target_count : std::nullopt;
}

bool append_name(const State& state, const About& about, const Pattern::Blank& blank,
                 std::string& whole) {
    for (const auto& [blank_name, who] : name_blanks) {
        if (blank.name != blank_name) {
            continue;
        }
        const auto count = count_of(about, who);
        const Ref ref = who == &About::target && count == 0 && about.target != none &&
                                state[about.target].counted
                            ? none
                            : about.*who;
        if (ref != none && (!count || !state[ref].counted)) {
            whole += blank.is_capitalised ? english::subject(state, ref) : english::the(state, ref);
            return true;
        }
        const char* nobody = who == &About::actor || who == &About::person ? "somebody" : "nothing";
        const std::string name = ref != none ? amount_name(state[ref], count.value_or(0)) : nobody;
        whole += blank.is_capitalised ? text::capitalised(name) : name;
        return true;
    }
    return false;
}

bool append_blank(const State& state, const About& about, Blanks blanks,
                  const Pattern::Blank& blank, std::string& whole) {
    const auto* given = std::ranges::find(blanks, blank.name, &Blank::name);
    if (given == blanks.end()) {
        return append_name(state, about, blank, whole);
    }
    whole += blank.is_capitalised ? text::capitalised(std::string(given->value)) : given->value;
    return true;
}

void add_after(std::string& text, char separator, std::string_view more) {
    if (!text.empty() && !more.empty()) {
        text += separator;
    }
    text += more;
}

}  // namespace

const std::string* own_wording(const State& state, Key key, const About& about) {
    const std::string_view name = key.name();
    for (const Ref ref :
         {about.thing, about.target, about.person, about.actor, room_concerned(state, about)}) {
        if (ref != none && state[ref].wording) {
            if (const std::string* own = text_under(*state[ref].wording, name)) {
                return own;
            }
        }
    }
    return text_under(state.world().wording, name);
}

std::string worded_as(const State& state, std::string_view text, const About& about,
                      Blanks blanks) {
    return with_blanks_filled(
        state.translated(text), [&](std::string_view blank, std::string& whole) {
            return append_blank(state, about, blanks, Pattern::Blank::read(blank), whole) ||
                   append_placeholder(state, about.actor, blank, whole);
        });
}

std::string worded(const State& state, Key key, const About& about, Blanks blanks) {
    if (const std::string* own = own_wording(state, key, about)) {
        return worded_as(state, *own, about, blanks);
    }
    const auto fill = [&](const Pattern::Blank& blank, std::string& whole) {
        return append_blank(state, about, blanks, blank, whole) ||
               append_placeholder(state, about.actor, blank.name, whole);
    };
    std::string whole;
    state.language().pack().message(key).pattern.append_to(whole, std::cref(fill));
    return whole;
}

void add_sentence(std::string& text, std::string_view sentence) {
    add_after(text, ' ', sentence);
}

void add_line(std::string& text, std::string_view line) {
    add_after(text, '\n', line);
}

}  // namespace stanze::world
