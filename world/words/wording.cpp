#include "world/words/wording.hpp"

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/model/blanks.hpp"
#include "world/words/naming.hpp"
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

Referent referent_of(const State& state, const About& about, Ref About::* who) {
    using As = Referent::As;
    const bool is_object = who == &About::thing || who == &About::target;
    Referent referent{.what = about.*who, .object_case = about.object_case};
    if (is_object) {
        referent.count = who == &About::thing ? about.thing_count : about.target_count;
    }
    if (who == &About::target && referent.count == 0 && referent.what != none &&
        state[referent.what].counted) {
        referent.what = none;
    }
    if (referent.what == none) {
        referent.as = is_object ? As::nothing : As::somebody;
    } else if (about.is_deed && is_object && referent.what == about.actor) {
        referent.as = about.reader == about.actor ? As::yourself : As::themselves;
    } else if (about.is_deed && is_object && referent.what == about.reader) {
        referent.as = As::you;
    }
    return referent;
}

void capitalise_from(std::string& whole, std::size_t start) {
    if (start < whole.size()) {
        const std::size_t size =
            text::first_character(std::string_view(whole).substr(start)).second;
        whole.replace(start, size, text::capitalised(whole.substr(start, size)));
    }
}

// A player's name is never changed, not even at the start of a sentence.
bool append_blank(const State& state, const About& about, Blanks blanks,
                  const Pattern::Blank& blank, std::string& whole) {
    const std::size_t start = whole.size();
    bool takes_a_capital = blank.is_capitalised;
    if (const auto* given = std::ranges::find(blanks, blank.name, &Blank::name);
        given == blanks.end()) {
        const auto* named = std::ranges::find(name_blanks, blank.name, &NameBlank::name);
        if (named == name_blanks.end()) {
            return false;
        }
        const Referent referent = referent_of(state, about, named->who);
        append_mention(whole, state, referent, blank.form);
        takes_a_capital = takes_a_capital &&
                          (referent.as != Referent::As::itself || !state.is_player(referent.what));
    } else if (given->by_form) {
        given->by_form(blank.form, whole);
    } else {
        whole += given->value;
    }
    if (takes_a_capital) {
        capitalise_from(whole, start);
    }
    return true;
}

// In an author's wording, "{plural points|point|points}" goes by one of the sentence's own blanks.
bool append_plural_of_blank(Blanks blanks, std::string_view written, Language language,
                            std::string& whole) {
    const auto placeholder = read_placeholder(written);
    if (!placeholder || placeholder->words.empty()) {
        return false;
    }
    const auto* given = std::ranges::find(blanks, placeholder->id, &Blank::name);
    if (given != blanks.end()) {
        whole += word_for_number(placeholder->words, given->value, language);
    }
    return given != blanks.end();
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
    const ShownText shown = shown_text(state, text);
    return with_blanks_filled(shown.text, [&](std::string_view blank, std::string& whole) {
        return append_blank(state, about, blanks, Pattern::Blank::read(blank), whole) ||
               append_plural_of_blank(blanks, blank, shown.language, whole) ||
               append_placeholder(state, about.actor, blank, shown.language, whole);
    });
}

std::string stock_worded(const State& state, Key key, const About& about, Blanks blanks) {
    constexpr std::size_t usual_length = 63;
    const auto fill = [&](const Pattern::Blank& blank, std::string& whole) {
        return append_blank(state, about, blanks, blank, whole) ||
               append_placeholder(state, about.actor, blank.name, whole);
    };
    std::string whole;
    whole.reserve(usual_length);
    state.language().pack().message(key).pattern.append_to(whole, std::cref(fill));
    return whole;
}

std::string worded(const State& state, Key key, const About& about, Blanks blanks) {
    const std::string* own = own_wording(state, key, about);
    return own != nullptr ? worded_as(state, *own, about, blanks)
                          : stock_worded(state, key, about, blanks);
}

// An author's text for several does for one too, but only if it agrees with its number.
std::string worded(const State& state, Key key, const About& about, std::string_view blank,
                   Value number) {
    const std::string digits = std::to_string(number);
    const Blanks blanks = {{blank, digits}};
    const std::string* own = own_wording(state, key, about);
    if (const std::string& for_one = key_for_one(key.name()); number == 1 && !for_one.empty()) {
        const bool suits_one = own != nullptr && own->find("{plural ") != std::string::npos;
        const std::string* apart = own_wording(state, Key(for_one), about);
        own = apart == nullptr && suits_one ? own : apart;
    }
    return own != nullptr ? worded_as(state, *own, about, blanks)
                          : stock_worded(state, key, about, blanks);
}

void add_sentence(std::string& text, std::string_view sentence) {
    add_after(text, ' ', sentence);
}

void add_line(std::string& text, std::string_view line) {
    add_after(text, '\n', line);
}

}  // namespace stanze::world
