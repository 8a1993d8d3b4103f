#pragma once

#include <random>
#include <string>
#include <vector>

#include <fmt/format.h>

namespace stanze::tests {

// A small world, with rooms r0 to r2, things t0 to t2 and a character, tom.
class RandomWorld {
public:
    explicit RandomWorld(unsigned seed) : random_(seed) {}

    std::string source() {
        const std::string players = one_in(5) ? R"("players": {"min": 2, "max": 2},)" : "";
        std::vector<std::string> rules{fmt::format(
            R"({{"on": {}, "if": [{}], "do": [{{"win": "Won"}}]}})", trigger(), condition())};
        while (!one_in(3) && rules.size() < 5) {
            rules.push_back(fmt::format(R"({{"on": {}, "if": [{}], "once": {}, "do": [{}, {}]}})",
                                        one_in(4) ? fill(R"({"enter": "ROOM"})") : trigger(),
                                        one_in(2) ? condition() : "", one_in(4), effect(),
                                        effect()));
        }
        return fmt::format(
            R"({{"format": 1, "title": "T", "start": "r0", "carry": 3, {}
                "rooms": {{{}, {}, {}}}, "things": {{{}, {}, {}}},
                "characters": {{"tom": {}}}, "rules": [{}]}})",
            players, room(0), room(1), room(2), thing(0), thing(1), thing(2), character(),
            fmt::join(rules, ",\n"));
    }

private:
    bool one_in(unsigned count) { return random_() % count == 0; }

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
        const std::string plain =
            any_of({R"({"flag": "FLAG"})", R"({"has": "THNG"})", R"({"has": "THNG"})",
                    R"({"occupied": "ROOM"})", R"({"in": "ROOM", "who": "THNG"})",
                    R"({"number": "n", "is": 1})"});
        return one_in(5) ? R"({"not": )" + plain + '}' : plain;
    }

    std::string effect() {
        return any_of({R"({"set": "FLAG"})", R"({"set": "FLAG"})", R"({"clear": "FLAG"})",
                       R"({"move": "THNG", "to": "ROOM"})", R"({"move": "THNG", "to": "actor"})",
                       R"({"remove": "THNG"})", R"({"set": "n", "to": 1})", R"({"tell": "Hm"})",
                       R"({"exit": "north", "of": "ROOM", "to": "ROOM"})", R"({"hide": "THNG"})"});
    }

    std::string trigger() {
        return any_of({R"({"verb": "hum"})", R"({"verb": "use", "thing": "THNG"})",
                       R"({"verb": "use", "thing": "THNG", "target": "THNG"})",
                       R"({"verb": "give", "thing": "THNG", "target": "tom"})",
                       R"({"verb": "take", "thing": "THNG"})",
                       R"({"verb": "drop", "thing": "THNG"})"});
    }

    std::string room(int number) {
        const auto exit = [&](int to) {
            return fmt::format(R"({{"to": "r{}", "if": [{}]}})", to % 3,
                               one_in(4) ? condition() : "");
        };
        return fmt::format(
            R"("r{0}": {{"name": "R{0}", "dark": {1}, "exits": {{"east": {2}{3}}}}})", number,
            one_in(10), exit(number + 1), one_in(4) ? "" : R"(, "west": )" + exit(number + 2));
    }

    std::string thing(int number) {
        const std::string place = any_of({"ROOM", "ROOM", "ROOM", number > 0 ? "t0" : "ROOM"});
        return fmt::format(R"("t{0}": {{"name": "t{0}", "in": "{1}"{2}}})", number, place,
                           any_of({"", "", "", R"(, "fixed": true)", R"(, "weight": 2)",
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
        return fmt::format(R"({{{} {} "name": "Tom", "in": "{}"}})", traits,
                           one_in(2) ? dialogue : "", fill("ROOM"));
    }

    std::mt19937 random_;
};

}  // namespace stanze::tests
