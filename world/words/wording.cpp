#include "world/words/wording.hpp"

#include "schema/text/text.hpp"
#include "world/model/amount_words.hpp"
#include "world/model/blanks.hpp"
#include "world/words/english.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {
namespace {

struct NameBlank {
    std::string_view within_sentence;
    std::string_view at_start;
    Ref About::* who;
};

constexpr auto name_blanks = std::to_array<NameBlank>({{"actor", "Actor", &About::actor},
                                                       {"thing", "Thing", &About::thing},
                                                       {"target", "Target", &About::target},
                                                       {"person", "Person", &About::person}});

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

bool append_name(const State& state, const About& about, std::string_view blank,
                 std::string& whole) {
    for (const auto& [within_sentence, at_start, who] : name_blanks) {
        if (blank != within_sentence && blank != at_start) {
            continue;
        }
        const auto count = count_of(about, who);
        const Ref ref = who == &About::target && count == 0 && about.target != none &&
                                state[about.target].counted
                            ? none
                            : about.*who;
        if (ref != none && (!count || !state[ref].counted)) {
            whole += blank == at_start ? english::subject(state, ref) : english::the(state, ref);
            return true;
        }
        const char* nobody = who == &About::actor || who == &About::person ? "somebody" : "nothing";
        const std::string name = ref != none ? amount_name(state[ref], count.value_or(0)) : nobody;
        whole += blank == at_start ? text::capitalised(name) : name;
        return true;
    }
    return false;
}

void add_after(std::string& text, char separator, std::string_view more) {
    if (!text.empty() && !more.empty()) {
        text += separator;
    }
    text += more;
}

}  // namespace

std::span<const StockText> stock_texts() {
    return stock_table;
}

const StockText* find_stock_text(std::string_view key) {
    const auto* row = std::ranges::find(stock_table, key, &StockText::key);
    return row == stock_table.end() ? nullptr : row;
}

std::vector<std::string> blanks_of(const StockText& row) {
    std::vector<std::string> blanks;
    const auto add = [&](std::string_view blank) {
        if (std::ranges::count(blanks, blank) == 0 && !read_placeholder(blank)) {
            blanks.emplace_back(blank);
        }
    };
    for (const std::string_view text : {row.text, row.more_blanks, std::string_view("{actor}")}) {
        for_each_blank(text, [&](std::string_view blank) {
            const auto* name = std::ranges::find_if(name_blanks, [&](const NameBlank& any) {
                return blank == any.within_sentence || blank == any.at_start;
            });
            add(name == name_blanks.end() ? blank : name->within_sentence);
            add(name == name_blanks.end() ? blank : name->at_start);
        });
    }
    return blanks;
}

bool is_about_a_thing(const StockText& row) {
    return std::ranges::any_of(blanks_of(row), [](const std::string& blank) {
        return blank == "thing" || blank == "target";
    });
}

const std::string* own_wording(const State& state, Stock key, const About& about) {
    const std::string_view name = key.row().key;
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
    return with_blanks_filled(text, [&](std::string_view blank, std::string& whole) {
        if (const auto* given = std::ranges::find(blanks, blank, &Blank::name);
            given != blanks.end()) {
            whole += given->value;
            return true;
        }
        return append_name(state, about, blank, whole) ||
               append_placeholder(state, about.actor, blank, whole);
    });
}

std::string worded(const State& state, Stock key, const About& about, Blanks blanks) {
    const std::string* own = own_wording(state, key, about);
    return worded_as(state, own != nullptr ? std::string_view(*own) : key.row().text, about,
                     blanks);
}

void add_sentence(std::string& text, std::string_view sentence) {
    add_after(text, ' ', sentence);
}

void add_line(std::string& text, std::string_view line) {
    add_after(text, '\n', line);
}

}  // namespace stanze::world
