#include "world/edits/respelling.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/protocol/codec.hpp"
#include "schema/text/text.hpp"
#include "world/edits/fit.hpp"
#include "world/file/implied_ids.hpp"
#include "world/model/blanks.hpp"

namespace stanze::world {
namespace {

constexpr std::string_view replaced_mark = " (replaced)";

// The text must be the id, or begin with it and then one of the separators.
std::string with_new_start(const std::string& text, const std::string& from, const std::string& to,
                           std::string_view separators = "") {
    const auto begins_with = [&](const std::string& id) {
        if (!text.starts_with(id)) {
            return false;
        }
        std::string_view rest = std::string_view(text).substr(id.size());
        while (rest.starts_with(replaced_mark)) {
            rest.remove_prefix(replaced_mark.size());
        }
        return rest.empty() || separators.find(rest.front()) != std::string_view::npos;
    };
    if (from == to) {
        return text;
    }
    if (begins_with(from)) {
        const std::string rest = text.substr(from.size());
        return rest.starts_with(replaced_mark) ? from + rest.substr(replaced_mark.size())
                                               : to + rest;
    }
    return begins_with(to) ? to + std::string(replaced_mark) + text.substr(to.size()) : text;
}

std::string_view kind_named_by(Placeholder::Sort sort) {
    switch (sort) {
        case Placeholder::Sort::number:
        case Placeholder::Sort::text:
            return "variable";
        case Placeholder::Sort::timer:
            return "timer";
        case Placeholder::Sort::count:
            return "entity";
        case Placeholder::Sort::name:
            break;
    }
    return "";
}

// A state's name means something only beside its owner. That is marked meanwhile, so that taking
// the mark off sorts the conditions again.
std::string with_state_renamed(const std::string& rule, const Renaming& renaming) {
    const std::string stand_in = renaming.owner + '\n';
    const auto swap = [](const std::string& id, const std::string& from, const std::string& to) {
        return with_ids_changed(id, [&](std::string_view kind, const std::string& named) {
            return kind == "entity" && named == from ? to : named;
        });
    };
    const auto condition = [&](const std::string& state) {
        return fmt::format("(is={},state={})", state, stand_in);
    };
    return swap(text::filled(swap(rule, renaming.owner, stand_in), condition(renaming.from),
                             condition(renaming.to)),
                stand_in, renaming.owner);
}

// Returns where " wait 2", " decision 1" or " cut-scene 1 wait 2" begins at the end of a name.
std::size_t end_of_owner(std::string_view name) {
    for (const std::string_view word : {" wait ", " decision ", " cut-scene "}) {
        const std::size_t start = name.rfind(word);
        if (start != std::string_view::npos &&
            name.find_first_not_of("0123456789", start + word.size()) == std::string_view::npos) {
            const std::string_view before = name.substr(0, start);
            return word == " wait " && before.find(" cut-scene ") != std::string_view::npos
                       ? end_of_owner(before)
                       : start;
        }
    }
    return name.size();
}

// This knows where each kind of fact holds ids.
class Speller {
public:
    explicit Speller(const Renaming& renaming) : renaming_(renaming) {}

    void respell_fact(Fact& fact) const {
        if (fact.aspect == "memo") {
            respell("entity", fact.subject);
            respell_memo(fact.value);
            return;
        }
        const AspectFormat* format = format_even_if_aside(fact);
        if (format == nullptr || !fact.value) {
            return;
        }
        std::string& value = *fact.value;
        respell_item(format->aspect, fact.subject, fact.item);
        respell_value(format->aspect, fact.subject, value);
        for (const auto& [encoding, text] : {std::pair(format->subject, &fact.subject),
                                             {format->item, &fact.item},
                                             {format->value, &value}}) {
            if (encoding == Encoding::entity || encoding == Encoding::marked_entity) {
                respell("entity", *text);
            }
        }
    }

private:
    void respell(std::string_view kind, std::string& id, std::string_view owner = "") const {
        id = respelt(renaming_, kind, id, owner);
    }

    void respell(EntityId& id) const { respell("entity", id.value); }

    // A path is "ROOM/FLOOR", "SPEAKER/NODE", "SPEAKER/NODE/CHOICE" or "SPEAKER?TOPIC".
    void respell_path(std::initializer_list<std::string_view> kinds, std::string& path) const {
        const auto& [kind, owner, from, to] = renaming_;
        if (kind == "entity") {
            path = with_new_start(path, from, to, "/?");
        } else if (std::ranges::count(kinds, kind) > 0) {
            path = with_new_start(path, owner + '/' + from, owner + '/' + to, "/");
        }
    }

    void respell_blanks(std::string& words) const {
        words = with_blanks_filled(words, [&](std::string_view blank, std::string& whole) {
            const auto placeholder = read_placeholder(blank);
            if (!placeholder || placeholder->id != renaming_.from ||
                kind_named_by(placeholder->sort) != renaming_.kind) {
                return false;
            }
            const auto start = static_cast<std::size_t>(placeholder->id.data() - blank.data());
            whole += fmt::format("{{{}{}{}}}", blank.substr(0, start), renaming_.to,
                                 blank.substr(start + placeholder->id.size()));
            return true;
        });
    }

    void respell_talk(std::string& path) const {
        respell_path({"node", "choice"}, path);
        respell_blanks(path);
    }

    void respell_rule(std::string& id) const {
        respell("rule", id);
        if (renaming_.kind == "state") {
            id = with_state_renamed(id, renaming_);
        } else if (renaming_.kind != "rule") {
            id = with_ids_changed(id, [&](std::string_view kind, const std::string& named) {
                return respelt(renaming_, kind, named);
            });
        }
    }

    void respell_after(std::string_view start, std::string_view kind, std::string& text,
                       std::string_view owner = "") const {
        if (text.starts_with(start)) {
            text = std::string(start) + respelt(renaming_, kind, text.substr(start.size()), owner);
        }
    }

    // A point, a decision and a cut-scene are named after whatever has the effects.
    void respell_wait(std::string& point) const {
        const std::size_t end = end_of_owner(point);
        std::string owner = point.substr(0, end);
        respell_after("goal ", "goal", owner);
        respell_after("activity ", "activity", owner);
        respell_rule(owner);
        if (!owner.starts_with('(') && owner.find_first_of("/?") != std::string::npos) {
            respell_talk(owner);
        }
        point.replace(0, end, owner);
    }

    void respell_item(Aspect aspect, const std::string& subject, std::string& item) const {
        if (is_one_of<Aspect::flag, Aspect::number, Aspect::text>(aspect)) {
            respell("variable", item);
        } else if (is_one_of<Aspect::spent, Aspect::switched>(aspect)) {
            respell_rule(item);
        } else if (is_one_of<Aspect::goal, Aspect::hints>(aspect)) {
            respell("goal", item);
        } else if (aspect == Aspect::route) {
            respell("exit", item, subject);
        } else if (aspect == Aspect::heard) {
            respell_talk(item);
        } else if (aspect == Aspect::priority) {
            respell("job", item);
        } else if (is_one_of<Aspect::waiting, Aspect::deciding, Aspect::held, Aspect::skipping>(
                       aspect)) {
            respell_wait(item);
        } else if (is_one_of<Aspect::timer, Aspect::time_used, Aspect::timer_run>(aspect)) {
            respell("timer", item);
        }
    }

    void respell_value(Aspect aspect, const std::string& subject, std::string& value) const {
        if (is_one_of<Aspect::role, Aspect::costume, Aspect::expression, Aspect::shift>(aspect)) {
            respell(format_of(aspect).name, value);
        } else if (is_one_of<Aspect::activity, Aspect::intent>(aspect)) {
            respell("activity", value);
        } else if (is_one_of<Aspect::conversation, Aspect::listed>(aspect)) {
            respell_talk(value);
        } else if (aspect == Aspect::own_state) {
            respell("state", value, subject);
        } else if (aspect == Aspect::answering) {
            respell_rule(value);
        } else if (aspect == Aspect::floor) {
            respell_path({"floor"}, value);
        } else if (is_one_of<Aspect::text, Aspect::name>(aspect)) {
            respell_blanks(value);
        }
    }

    void respell_beliefs(Beliefs& beliefs) const {
        for (Doubt& doubt : beliefs.doubts) {
            for (const char* start : {"", "seat ", "attempt "}) {
                respell_after(start, "activity", doubt.of);
            }
            respell_after("way ", "exit", doubt.of, doubt.at.value);
            respell(doubt.at);
        }
        for (Measure& worth : beliefs.worth) {
            respell("entity", worth.of);
        }
        for (Sighting& sighting : beliefs.sightings) {
            respell(sighting.of);
            respell(sighting.room);
        }
        respell(beliefs.danger);
    }

    // The memo of somebody's own program may be any text, and is left as it is.
    void respell_memo(std::optional<std::string>& memo) const {
        const Result<MindState> before = protocol::decode_mind_state(memo.value_or(""));
        if (!before) {
            return;
        }
        MindState mind = *before;
        for (Measure& need : mind.feelings.needs) {
            respell("need", need.of);
        }
        for (Measure& boredom : mind.feelings.boredom) {
            respell("activity", boredom.of);
        }
        for (Opinion& opinion : mind.relationships.opinions) {
            respell(opinion.of);
        }
        for (Memory& memory : mind.relationships.memories) {
            respell(memory.about);
            respell(memory.saying.person);
            respell(memory.saying.other);
            respell(memory.saying.thing);
        }
        respell_beliefs(mind.beliefs);
        if (mind.assignment) {
            respell("activity", mind.assignment->activity);
            respell(mind.assignment->room);
            respell(mind.assignment->from);
        }
        respell(mind.body);
        if (mind != *before) {
            memo = protocol::encode(mind);
        }
    }

    const Renaming& renaming_;
};

}  // namespace

std::string respelt(const Renaming& renaming, std::string_view kind, const std::string& id,
                    std::string_view owner) {
    return renaming.kind == kind && renaming.owner == owner
               ? with_new_start(id, renaming.from, renaming.to)
               : id;
}

void respell(const Renaming& renaming, Fact& fact) {
    Speller(renaming).respell_fact(fact);
}

}  // namespace stanze::world
