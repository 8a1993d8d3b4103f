#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <vector>

#include <fmt/format.h>

namespace stanze::tests {

// A small world, with rooms r0 to r2, things t0 to t2 and a character, tom.
class RandomWorld {
public:
    // Each theme but the first has fewer things to carry about, and rules of its own.
    enum class Theme : std::uint8_t { plain, clocks, chance, answers, leaving, goods };

    explicit RandomWorld(unsigned seed, Theme theme = Theme::plain)
        : random_(seed), theme_(theme) {}

    std::string source() {
        const std::string players = party();
        std::vector<std::string> rules{fmt::format(
            R"({{"on": {}, "if": [{}], "do": [{{"win": "Won"}}]}})", trigger(), condition())};
        while (!one_in(3) && rules.size() < 5) {
            rules.push_back(fmt::format(R"({{"on": {}, "if": [{}], "once": {}, "do": [{}, {}]}})",
                                        one_in(4) ? fill(R"({"enter": "ROOM"})") : trigger(),
                                        one_in(2) ? condition() : "", one_in(4), effect(),
                                        effect()));
        }
        for (int more = theme_ == Theme::plain ? 0 : 2; more > 0; --more) {
            rules.push_back(fmt::format(R"({{"on": {}, "if": [{}], "once": {}, "do": [{}, {}]}})",
                                        trigger(), one_in(3) ? condition() : "", one_in(3),
                                        effect(), effect()));
        }
        if (theme_ == Theme::clocks && one_in(3)) {
            rules.emplace_back(R"({"on": {"after": 5000}, "do": [{"wait": 2}, {"lose": "Late"}]})");
        }
        return fmt::format(
            R"({{"format": 1, "title": "T", "start": "r0", "carry": 3, {}
                "rooms": {{{}, {}, {}}}, "things": {{{}, {}, {}{}}},
                "characters": {{"tom": {}}}, "rules": [{}]}})",
            players, room(0), room(1), room(2), thing(0), thing(1), thing(2), more_things(),
            character(), fmt::join(rules, ",\n"));
    }

private:
    bool one_in(unsigned count) { return random_() % count == 0; }

    std::string party() {
        const int least =
            theme_ != Theme::leaving && one_in(theme_ == Theme::plain ? 5 : 8) ? 2 : 1;
        return fmt::format(R"("players": {{"min": {}, "max": {}}}, {})", least,
                           theme_ == Theme::leaving ? 2 : least,
                           theme_ != Theme::clocks
                               ? ""
                               : any_of({R"("timers": {"t": {"seconds": 3}},)",
                                         R"("timers": {"t": {"seconds": 4, "running": true}},)",
                                         R"("timers": {"t": {"seconds": 3, "repeats": true}},)"}));
    }

    std::string more_things() {
        if (theme_ == Theme::goods) {
            return any_of({R"(, "coin": {"name": "coin", "count": {"actor": 2}})",
                           R"(, "coin": {"name": "coin", "count": {"ROOM": 3}})",
                           R"(, "coin": {"name": "coin", "count": {"actor": 1, "ROOM": 2}})"}) +
                   R"(, "gem": {"name": "gem"}, "pie": {"name": "pie"})";
        }
        return theme_ == Theme::leaving ? any_of({R"(, "door": {"name": "door", "key": "t1"})",
                                                  R"(, "door": {"name": "door", "open": true})"})
                                        : "";
    }

    // Returns one of the forms for this world's theme, or nothing.
    std::string of_theme(const std::map<Theme, std::vector<std::string>>& forms) {
        return forms.contains(theme_) && one_in(2) ? any_of(forms.at(theme_)) : "";
    }

    std::string fill(std::string text) {
        for (const auto& [blank, stem] : {std::pair{"ROOM", 'r'}, {"THNG", 't'}, {"FLAG", 'f'}}) {
            while (text.find(blank) != std::string::npos) {
                text.replace(text.find(blank), 4,
                             fmt::format("{}{}", stem, random_() % (stem == 'f' ? 2 : 3)));
            }
        }
        return text;
    }

    std::string any_of(const std::vector<std::string>& forms) {
        return fill(forms[random_() % forms.size()]);
    }

    std::string condition() {
        if (std::string own = of_theme(
                {{Theme::clocks,
                  {R"({"flag": "FLAG"})", R"({"not": {"flag": "FLAG"}})", R"({"flag": "f0"})",
                   R"({"running": "t"})", R"({"timer": "t", "at_most": 2})"}},
                 {Theme::chance, {R"({"flag": "FLAG"})", R"({"not": {"flag": "FLAG"}})"}},
                 {Theme::answers,
                  {R"({"flag": "FLAG"})", R"({"number": "n", "is": {"number": "m"}})"}},
                 {Theme::leaving, {R"({"has": "t1"})", R"({"flag": "FLAG"})", R"({"points": 5})"}},
                 {Theme::goods,
                  {R"({"has": "gem"})", R"({"has": "gem"})",
                   R"({"count": "coin", "at_least": 2})"}}});
            !own.empty()) {
            return own;
        }
        const std::string plain =
            any_of({R"({"flag": "FLAG"})", R"({"has": "THNG"})", R"({"has": "THNG"})",
                    R"({"occupied": "ROOM"})", R"({"in": "ROOM", "who": "THNG"})",
                    R"({"number": "n", "is": 1})"});
        return one_in(5) ? R"({"not": )" + plain + '}' : plain;
    }

    std::string effect() {
        if (std::string own = of_theme(
                {{Theme::clocks,
                  {R"({"wait": 1})", R"({"wait": 3})",
                   R"({"set": "FLAG"}, {"wait": 2}, {"clear": "FLAG"})", R"({"start": "t"})",
                   R"({"pause": "t"})", R"({"resume": "t"})", R"({"extend": "t", "by": -1})"}},
                 {Theme::chance,
                  {R"({"if": [{"chance": 50}], "then": [{"set": "FLAG"}]})",
                   R"({"if": [{"chance": 50}], "then": [{"set": "FLAG"}], "else": [{"remove": "THNG"}]})"}},
                 {Theme::answers,
                  {R"({"add": "m", "at_most": 2})",
                   R"({"decide": "Well?", "choices": [{"say": "A", "do": [{"set": "FLAG"}]},
                       {"say": "B", "if": [{"flag": "FLAG"}], "do": [{"remove": "THNG"}]}]})"}},
                 {Theme::goods, {R"({"take": "coin", "count": 1})", R"({"set": "FLAG"})"}}});
            !own.empty()) {
            return own;
        }
        return any_of({R"({"set": "FLAG"})", R"({"set": "FLAG"})", R"({"clear": "FLAG"})",
                       R"({"move": "THNG", "to": "ROOM"})", R"({"move": "THNG", "to": "actor"})",
                       R"({"remove": "THNG"})", R"({"set": "n", "to": 1})", R"({"tell": "Hm"})",
                       R"({"exit": "north", "of": "ROOM", "to": "ROOM"})", R"({"hide": "THNG"})"});
    }

    std::string trigger() {
        if (std::string own = of_theme(
                {{Theme::clocks,
                  {R"({"after": 3})", R"({"every": 2})", R"({"every": 3})", R"({"timer": "t"})",
                   R"({"timer": "t", "left": 1})", R"({"verb": "hum"})"}},
                 {Theme::chance,
                  {R"({"verb": "hum"})", R"({"verb": "hum"})", R"({"start": true})"}},
                 {Theme::answers,
                  {R"({"verb": "dial", "thing": "THNG", "answer": ["12"]})",
                   R"({"verb": "dial", "thing": "THNG", "answer": ["034", "12"]})",
                   R"({"verb": "dial", "thing": "THNG"})",
                   R"({"verb": "say", "answer": ["friend"]})"}},
                 {Theme::leaving, {R"({"verb": "hum"})"}},
                 {Theme::goods, {R"({"verb": "hum"})"}}});
            !own.empty()) {
            return own;
        }
        return any_of({R"({"verb": "hum"})", R"({"verb": "use", "thing": "THNG"})",
                       R"({"verb": "use", "thing": "THNG", "target": "THNG"})",
                       R"({"verb": "give", "thing": "THNG", "target": "tom"})",
                       R"({"verb": "take", "thing": "THNG"})",
                       R"({"verb": "drop", "thing": "THNG"})"});
    }

    std::string room(int number) {
        const auto exit = [&](int to) {
            return fmt::format(
                R"({{"to": "r{}", "if": [{}]{}}})", to % 3, one_in(4) ? condition() : "",
                theme_ == Theme::leaving && number + (to % 3) == 1 ? R"(, "door": "door")" : "");
        };
        return fmt::format(
            R"("r{0}": {{"name": "R{0}", "dark": {1}, "exits": {{"east": {2}{3}}}}})", number,
            one_in(10), exit(number + 1), one_in(4) ? "" : R"(, "west": )" + exit(number + 2));
    }

    std::string thing(int number) {
        const std::string place = any_of({"ROOM", "ROOM", "ROOM", number > 0 ? "t0" : "ROOM"});
        const auto with = [&](const std::string& traits) {
            return fmt::format(R"("t{0}": {{"name": "t{0}", "in": "{1}"{2}}})", number, place,
                               traits);
        };
        if (theme_ != Theme::plain &&
            (number != 1 || theme_ == Theme::goods || (theme_ == Theme::clocks && one_in(2)))) {
            return with(R"(, "fixed": true)");
        }
        if (std::string own = of_theme({{Theme::clocks, {R"(, "light": true, "burns": 2)", ""}},
                                        {Theme::leaving, {R"(, "points": 5)"}}});
            !own.empty()) {
            return with(own);
        }
        return with(any_of({"", "", "", R"(, "fixed": true)", R"(, "weight": 2)",
                            R"(, "weight": 2)", R"(, "hidden": true)", R"(, "food": {})",
                            R"(, "light": true)", R"(, "container": true, "open": false)"}));
    }

    std::string character() {
        const std::string traits = any_of({"", "", R"("guards": ["east"], "likes": ["THNG"],)",
                                           R"("guards": ["east"], "weakness": "THNG",)"});
        const std::string dialogue = fmt::format(
            R"("dialogue": {{"a": {{"say": "A", "choices": [{{"say": "B", "if": [{}], "do": [{}], "goto": "b"}}]}},
                "b": {{"say": "C", "choices": [{{"say": "D", "if": [{}], "once": {}, "do": [{}]}}]}}}},)",
            condition(), effect(), condition(), one_in(2), effect());
        const std::string shop =
            theme_ == Theme::goods
                ? any_of(
                      {R"("shop": {"money": "coin", "sells": {"gem": 2}},)",
                       R"("shop": {"money": "coin", "sells": {"gem": 2, "pie": 1}},)",
                       R"("shop": {"money": "coin", "sells": {"gem": 2, "pie": 1}, "buys": {"pie": 1}},)"})
                : "";
        return fmt::format(R"({{{} {} {} "name": "Tom", "in": "{}"}})", traits, shop,
                           one_in(theme_ == Theme::plain ? 2 : 6) ? dialogue : "", fill("ROOM"));
    }

    std::mt19937 random_;
    Theme theme_;
};

}  // namespace stanze::tests
