#include "agents/minds/voice.hpp"

#include <algorithm>

#include "agents/minds/feelings.hpp"
#include "agents/minds/relationships.hpp"
#include "schema/language/pack.hpp"
#include "schema/lookup.hpp"
#include "schema/minds/vocabulary.hpp"
#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

constexpr std::size_t lines_kept_in_mind = 24;
constexpr double dislike = -30;

// In a crowd it answers some people promptly, not everybody late.
constexpr std::size_t most_commands_under_way = 8;

// The game has looked for the keywords, since only it knows them in every language.
const Answer* answer_to(const std::vector<Answer>& answers, const Event& speech) {
    if (speech.amount > 0 && speech.amount <= std::ssize(answers)) {
        return &answers[static_cast<std::size_t>(speech.amount) - 1];
    }
    return find_where(answers, [](const Answer& any) { return any.keywords.empty(); });
}

}  // namespace

// Picks a line that was not said lately, or else the one that was said longest ago.
std::size_t Voice::pick_among(std::span<const std::string> lines) {
    const auto age_of = [&](std::size_t line) {
        return std::ranges::find(lately_said_, std::hash<std::string>{}(lines[line])) -
               lately_said_.begin();
    };
    const std::size_t first = mind_.pick_below(lines.size());
    std::size_t best = first;
    for (std::size_t count = 1; count < lines.size(); ++count) {
        const std::size_t line = (first + count) % lines.size();
        best = age_of(line) > age_of(best) ? line : best;
    }
    lately_said_.push_front(std::hash<std::string>{}(lines[best]));
    lately_said_.resize(std::min(lately_said_.size(), lines_kept_in_mind));
    return best;
}

Sayings Voice::pick(const Lines& lines, const EntityId& person) {
    return lines.empty() ? Sayings{}
                         : Sayings{{.text = lines[pick_among(lines)], .person = person}};
}

Sayings Voice::line_for(std::string_view occasion, const EntityId& person) {
    const auto& phrases = mind_.description().phrases;
    if (const auto own = std::ranges::find(phrases, occasion, &Phrases::occasion);
        own != phrases.end()) {
        return pick(own->lines, person);
    }
    const std::size_t variant = pick_among(in_english.pack().table("mind_lines")[occasion]);
    return {
        {.stock = std::string(occasion), .variant = static_cast<int>(variant), .person = person}};
}

void Voice::send(Command command) {
    if (channel_.unanswered() < most_commands_under_way) {
        channel_.send(std::move(command));
    }
}

void Voice::send_if_watched(const char* verb, Sayings sayings, const EntityId& target) {
    if (!sayings.empty() && mind_.sees_a_player()) {
        send({.verb = verb, .target = target, .sayings = std::move(sayings)});
    }
}

void Voice::remark(std::string_view occasion, const EntityId& person) {
    if (mind_.description().personality) {
        send_if_watched(npc_verb::remark, line_for(occasion, person));
    }
}

void Voice::reply(const EntityId& player, std::string_view occasion) {
    reply(player, line_for(occasion, player));
}

void Voice::reply(const EntityId& player, Sayings sayings) {
    send({.verb = npc_verb::reply, .target = player, .sayings = std::move(sayings)});
}

void Voice::report_to(const EntityId& player) {
    Sayings report = line_for(feelings::mood_to_show(mind_, ""), player);
    report.insert(report.begin(), {Saying{"whereabouts"}, Saying{"doing"}});
    reply(player, std::move(report));
}

void Voice::greet(const PersonView& player) {
    if (relationships::opinion_of(mind_, player.id) <= dislike) {
        send_if_watched(npc_verb::gesture, {{.stock = "cold look", .person = player.id}},
                        player.id);
    } else {
        send_if_watched(npc_verb::remark, pick(mind_.description().greetings, player.id),
                        player.id);
    }
}

void Voice::answer(const PersonView& player, const Event& speech) {
    if (const Answer* answer = answer_to(mind_.description().answers, speech)) {
        const bool whispers = speech.kind == EventKind::whispered;
        send({.verb = whispers ? "whisper" : "say",
              .target = whispers ? player.id : EntityId{},
              .sayings = {{.text = answer->say, .person = player.id}}});
    }
}

void Voice::hand_back(const Event& gift) {
    send({.verb = "emote", .sayings = {{.stock = "inspects", .thing = gift.thing}}});
    send({.verb = "give", .thing = gift.thing, .target = gift.actor});
}

void Voice::think_of_need(std::string_view id) {
    if (const Need* need = find_by(mind_.briefing.needs, id, &Need::id)) {
        send_if_watched(npc_verb::think, pick(need->thoughts));
    }
}

void Voice::announce_choice(const Candidate& chosen) {
    if (chosen.pursuit.aim == Pursuit::Aim::flee) {
        remark("flee");
    } else if (!chosen.reasons.empty() && chosen.pursuit.room != mind_.here()) {
        think_of_need(std::ranges::max(chosen.reasons, {}, &Candidate::Reason::points).why);
    }
}

void Voice::announce_start(const Pursuit& pursuit) {
    Sayings emote = pick(pursuit.activity->emotes, mind_.view.self);
    for (Saying& saying : emote) {
        saying.thing = pursuit.place;
        saying.other = pursuit.partner;
    }
    send_if_watched(npc_verb::gesture, std::move(emote));
}

void Voice::converse_with(const EntityId& partner) {
    const PersonView* self = mind_.self();
    const PersonView* other = mind_.view.scene.find_person(partner);
    if (self == nullptr || other == nullptr) {
        return;
    }
    const auto rumour = relationships::rumour_for(mind_, partner);
    if (!rumour) {
        remark("small talk", partner);
        return;
    }
    const auto& [opinion, memory, saying] = *rumour;
    Command gossip{.verb = npc_verb::gossip,
                   .thing = opinion.of,
                   .target = partner,
                   .cue = text::filled(memory, "{me}", self->name),
                   .amount = static_cast<int>(opinion.warmth),
                   .sayings = memory.empty()
                                  ? line_for(opinion.warmth > 0 ? "fond" : "wary", opinion.of)
                                  : line_for("gossip", partner)};
    if (saying != Saying{}) {
        gossip.sayings.push_back(saying);
    } else {
        gossip.text = text::filled(memory, "{me}", "me");
    }
    send(std::move(gossip));
}

void Voice::think_aloud() {
    const PersonView* self = mind_.self();
    if (self == nullptr) {
        return;
    }
    const Activity* activity =
        self->busy ? mind_.briefing.find_activity(self->busy->activity) : nullptr;
    const Measure* need = feelings::worst_need(mind_);
    const bool is_troubled = !mind_.is_asleep() && mind_.happens(0.5);
    if (is_troubled && need != nullptr && need->amount >= feelings::pressing_need &&
        (activity == nullptr || amount_of(activity->satisfies, need->of) <= 0)) {
        think_of_need(need->of);
    } else if (is_troubled && !self->mood.empty() && self->mood != moods.front().name) {
        send_if_watched(npc_verb::think, line_for(feelings::mood_to_show(mind_, self->mood)));
    } else if (activity != nullptr) {
        const bool speaks = activity->thoughts.empty() ||
                            (!activity->remarks.empty() &&
                             mind_.happens(0.5 + (0.4 * mind_.trait(&Personality::extraversion))));
        send_if_watched(speaks ? npc_verb::remark : npc_verb::think,
                        pick(speaks ? activity->remarks : activity->thoughts));
    }
}

void Voice::show_mood() {
    const PersonView* self = mind_.self();
    if (self != nullptr && mind_.description().personality && channel_.unanswered() == 0) {
        if (const std::string_view mood = feelings::mood_to_show(mind_, self->mood);
            mood != self->mood) {
            send({.verb = npc_verb::show, .cue = std::string(mood)});
        }
    }
}

}  // namespace stanze::agents
