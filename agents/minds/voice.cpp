#include "agents/minds/voice.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "agents/minds/feelings.hpp"
#include "agents/minds/relationships.hpp"
#include "schema/lookup.hpp"
#include "schema/minds/vocabulary.hpp"
#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

constexpr std::size_t lines_kept_in_mind = 24;
constexpr double dislike = -30;

// In a crowd it answers some people promptly, not everybody late.
constexpr std::size_t most_commands_under_way = 8;

const Answer* answer_to(const std::vector<Answer>& answers, const std::string& speech) {
    const auto heard = text::words(speech);
    const Answer* found = find_where(answers, [&](const Answer& answer) {
        return std::ranges::any_of(answer.keywords, [&](const std::string& keyword) {
            return text::has_phrase(heard, text::words(keyword));
        });
    });
    return found != nullptr
               ? found
               : find_where(answers, [](const Answer& any) { return any.keywords.empty(); });
}

// Returns what a mind says on an occasion or in a mood, if its author has written nothing.
const Lines& stock_lines(std::string_view occasion) {
    // clang-format off
    static const std::map<std::string_view, Lines> lines{
        {"obey",       {"Right away.", "On my way.", "Consider it done.", "Yes, {name}.", "Leave it to me."}},
        {"grumble",    {"If I must.", "It's always me.", "All right, all right.", "Don't expect me to enjoy it."}},
        {"refuse",     {"No. Ask somebody else.", "Do it yourself, {name}.", "Not for you, and not today.", "I've done enough."}},
        {"done",       {"That's done.", "Finished.", "All done here."}},
        {"needless",   {"There's no call for that just now.", "I've looked, and there's nothing to be done."}},
        {"taken",      {"Somebody is there already.", "There's no room for me there."}},
        {"unable",     {"I can't get there.", "There's no way through."}},
        {"roster",     {"Noted.", "As you say.", "I'll remember."}},
        {"thanks",     {"Good of you to say so.", "Thank you, {name}.", "I do my best."}},
        {"dismissed",  {"Very well.", "I'll get on, then.", "Right you are."}},
        {"alarm",      {"That's the alarm!", "Here we go!", "Make way!", "To your places!"}},
        {"all clear",  {"That's over, then.", "Is everybody in one piece?", "I could do with a sit down."}},
        {"flee",       {"I'm not staying here!", "Let me out!", "Run!"}},
        {"invite",     {"Got a minute, {name}?", "{name}! Join me?", "Keep me company, {name}."}},
        {"decline",    {"Not now, {name}.", "Another time.", "I'm in the middle of something."}},
        {"small talk", {"Funny sort of day.", "Did you sleep at all?", "I had the oddest dream.", "It could be worse, I suppose.", "You look well, {name}.",
                        "My knee says rain.", "Whose turn is it to wash up?", "I keep meaning to write home.", "What do you make of it all, {name}?"}},
        {"gossip",     {"Did you hear?", "Between ourselves:", "You'll never guess.", "Don't repeat this."}},
        {"fond",       {"I've a lot of time for {name}.", "We're lucky to have {name}.", "{name} is all right, you know."}},
        {"wary",       {"I don't trust {name}.", "Keep an eye on {name}.", "I've had about enough of {name}."}},
        {"letdown",    {"Well, that was a disappointment.", "That looked better than it was."}},
        {"calm",       {"I'm well enough.", "No complaints.", "Can't grumble."}},
        {"cheerful",   {"What a fine day this is.", "I could sing.", "Things are looking up."}},
        {"glum",       {"What's the use?", "I've had better days.", "Nothing goes right."}},
        {"cross",      {"Somebody will be sorry.", "Just one more thing, that's all it would take.", "I'm in no mood."}},
        {"afraid",     {"I don't like this at all.", "What was that?", "I wish I were somewhere else."}},
        {"tired",      {"I'm asleep on my feet.", "I could lie down right here."}},
        {"hungry",     {"I'm starving.", "I can't think on an empty stomach."}}};
    // clang-format on
    return lines.at(occasion);
}

}  // namespace

// Picks a line that was not said lately, or else the one that was said longest ago.
std::string Voice::pick(const Lines& lines) {
    if (lines.empty()) {
        return "";
    }
    const auto age_of = [&](const std::string& line) {
        return std::ranges::find(lately_said_, std::hash<std::string>{}(line)) -
               lately_said_.begin();
    };
    const std::size_t first = mind_.pick_below(lines.size());
    const std::string* best = &lines[first];
    for (std::size_t count = 1; count < lines.size(); ++count) {
        const std::string& line = lines[(first + count) % lines.size()];
        best = age_of(line) > age_of(*best) ? &line : best;
    }
    lately_said_.push_front(std::hash<std::string>{}(*best));
    lately_said_.resize(std::min(lately_said_.size(), lines_kept_in_mind));
    return *best;
}

std::string Voice::line_for(std::string_view occasion, const std::string& name) {
    const auto& phrases = mind_.description().phrases;
    const auto own = std::ranges::find(phrases, occasion, &Phrases::occasion);
    return text::filled(pick(own != phrases.end() ? own->lines : stock_lines(occasion)), "{name}",
                        name);
}

void Voice::send(Command command) {
    if (channel_.unanswered() < most_commands_under_way) {
        channel_.send(std::move(command));
    }
}

void Voice::send_if_watched(const char* verb, std::string words, const EntityId& target) {
    if (!words.empty() && mind_.sees_a_player()) {
        send({.verb = verb, .target = target, .text = std::move(words)});
    }
}

void Voice::remark(std::string_view occasion, const std::string& name) {
    if (mind_.description().personality) {
        send_if_watched(npc_verb::remark, line_for(occasion, name));
    }
}

void Voice::reply(const EntityId& player, std::string_view occasion, const std::string& name) {
    send({.verb = npc_verb::reply, .target = player, .text = line_for(occasion, name)});
}

void Voice::report_to(const EntityId& player) {
    const PersonView* self = mind_.self();
    const std::string doing = self != nullptr && self->busy ? self->busy->text : "between things";
    send({.verb = npc_verb::reply,
          .target = player,
          .text = fmt::format("{}: I'm {}. {}", mind_.view.scene.room.name,
                              mind_.is_asleep() ? "trying to sleep" : doing,
                              line_for(feelings::mood_to_show(mind_, "")))});
}

void Voice::greet(const PersonView& player) {
    if (relationships::opinion_of(mind_, player.id) <= dislike) {
        send_if_watched(npc_verb::gesture, fmt::format("gives {} a cold look.", player.name),
                        player.id);
    } else {
        send_if_watched(npc_verb::remark,
                        text::filled(pick(mind_.description().greetings), "{name}", player.name),
                        player.id);
    }
}

void Voice::answer(const PersonView& player, const Event& speech) {
    if (const Answer* answer = answer_to(mind_.description().answers, speech.words)) {
        const bool whispers = speech.kind == EventKind::whispered;
        send({.verb = whispers ? "whisper" : "say",
              .target = whispers ? player.id : EntityId{},
              .text = text::filled(answer->say, "{name}", player.name)});
    }
}

void Voice::hand_back(const Event& gift) {
    send({.verb = "emote", .text = "has a good look at it."});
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
    const Amenity* place = mind_.briefing.find_amenity(pursuit.place);
    const PersonView* partner = mind_.view.scene.find_person(pursuit.partner);
    std::string emote =
        text::filled(pick(pursuit.activity->emotes), "{it}", place != nullptr ? place->name : "");
    send_if_watched(npc_verb::gesture, text::filled(std::move(emote), "{other}",
                                                    partner != nullptr ? partner->name : ""));
}

void Voice::converse_with(const EntityId& partner) {
    const PersonView* self = mind_.self();
    const PersonView* other = mind_.view.scene.find_person(partner);
    if (self == nullptr || other == nullptr) {
        return;
    }
    const auto rumour = relationships::rumour_for(mind_, partner);
    if (!rumour) {
        remark("small talk", other->name);
        return;
    }
    const auto& [opinion, memory] = *rumour;
    send({.verb = npc_verb::gossip,
          .thing = opinion.of,
          .target = partner,
          .text = memory.empty() ? line_for(opinion.warmth > 0 ? "fond" : "wary", opinion.name)
                                 : line_for("gossip") + ' ' + text::filled(memory, "{me}", "me"),
          .cue = text::filled(memory, "{me}", self->name),
          .amount = static_cast<int>(opinion.warmth)});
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
