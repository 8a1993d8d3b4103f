#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "schema/language/key.hpp"
#include "world/model/world.hpp"
#include "world/rules/action.hpp"
#include "world/rules/refusal.hpp"

// A happening is something that a turn has brought about, as data. The rules never word it: the
// narrator makes events of it, one for each point of view. Each is about the turn's actor, unless
// it names somebody. To add one, name it in Any, and the compiler asks narrator/narrator.cpp to
// word it.
namespace stanze::world::happening {

// The actor has asked for one of these, or is due to see it.
enum class Report : std::uint8_t {
    room,
    inventory,
    players,
    commands,
    choices,
    journal,
    score,
    roles,
    roles_to_choose,
    time,
    status,
    question,  // It is the decision or the question that waits for the actor.
    close_up
};

// The verb of the action is enough to tell of it: "Ada opens the chest."
struct Did {
    Action action;
    bool is_by_rule = false;
    bool in_vain = false;  // It did not end as the verb usually does.
    bool actor_is_told = false;
    const std::string* others = nullptr;  // Onlookers read this text of the rule's instead.
};

// This is news of one thing or person.
struct News {
    enum class What : std::uint8_t { found, finished, made, burnt_out, unharmed, died, came_back };

    What what;
    Ref about;
};

struct Spoke {
    enum class Manner : std::uint8_t { aloud, emote, whisper, in_conversation, from_afar };

    Manner manner;
    Ref speaker;
    std::string words;
    Ref to = none;
    std::string expression;
    std::string voice;
    const DialogueNode* node = nullptr;  // Its portraits are on stage meanwhile.
    bool is_authored = false;            // The author has put these words in the actor's mouth.
    Remark remark = Remark::plain;
    std::string topic;
    std::size_t answer = 0;       // It has a keyword of this answer of the listener's mind, from 1.
    std::vector<Saying> sayings;  // A mind says these in place of the words.
};

// Things were put back within reach, because their owner stays away or by a moderator.
struct Returned {
    Ref from;  // This is the player who had them, if any did.
    std::vector<Ref> things;
    Ref to;
    bool is_by_moderator = false;
};

// The player asked about the crew, or about what one member can be told.
struct AskedAboutCrew {
    enum class Menu : std::uint8_t { orders, shifts, priorities };

    Ref member = none;
    Menu menu = Menu::orders;
};

// This is a stock answer to a command that changes nothing, such as "sit" or "take the sky".
struct Answered {
    Key text;
    Key for_others;  // With none, only the actor learns of it.
    Key for_person;  // The player at whom it is aimed reads this.
    std::string_view verb;
    std::string_view what;  // The text selects by this: "person", "fixed" and so on.
    Ref thing = none;
    Ref target = none;
    bool is_refusal = false;
    std::shared_ptr<const Action> instead;  // The player may have meant this.
};

// clang-format off
struct Joined {};
struct Left {};
struct Quit {};
struct Reset {};
struct TimePassed {};
struct FoundNothing {};
struct Examined { Ref what; };
struct ExaminedDetail { Ref owner; std::string words; };
struct Wondered {  // The direction is the first step towards a place that was asked for.
    enum class Kind : std::uint8_t { where, company, exits };
    Kind kind; Ref what = none; std::string direction;
};
struct ListedTopics { Ref speaker; };
struct LookedTowards { std::string direction; Ref to; };  // `to` is none if no exit leads there.
struct AskedForActions { Ref thing; std::size_t page = 1; };  // With no thing, all are meant.
struct AskedForPage { Ref place; std::size_t page; };  // It is a page of the things there.

struct Went { Ref from; Ref to; std::string direction; };  // A rule gives no direction.
struct Walked { Ref who; Path path; };
struct MovedIndirectly { Ref what; Ref from; Ref to; };  // The command did not name it.
struct AtPortal { std::string portal; };  // Only the server knows whether it is open.
struct SetOff {};
struct Withdrawn { Ref thing; };  // It is about to go off stage, since another world has it.
struct Borrowed { Ref from; Ref thing; };  // It was taken from a player who is away.
struct Missed { std::vector<Ref> things; };  // These were taken while the actor was away.

struct Struck { Ref attacker; Ref victim; };
struct HealthChanged { Ref who; Value by; };
struct Scored { Value points; };
struct AskedToTrade { Ref with; Ref thing; std::size_t page; Value count = 0; };  // The thing is none until it is chosen.
struct Offered { Ref thing; Ref wanted; bool is_reminder = false; };
struct OfferEnded {
    enum class Why : std::uint8_t { settled, withdrawn, replaced, lapsed, interrupted };
    Ref offerer; Ref other; Why why;
};
struct Dealt { Ref keeper; Lot goods; Lot price; bool is_sale = false; };  // In a sale, the shop pays.
struct ListedWares { std::vector<Ref> keepers; bool is_sale; };
struct AmountChanged { Ref holder; Ref thing; Value by; };  // A rule gave or took some.
struct ChoseRole { const Role* role; };
struct GoalAdvanced { const Goal* goal; Progress to; };
struct Hinted { const Goal* goal; std::size_t number; };  // The goal is null if there is no hint.
struct HourStruck { Value hour; };
struct RuleTested { const Rule* rule; bool holds; };  // Only an author who watches learns of it.

struct Cued { const effect::Cue* cue; };
struct Stirred { const effect::Stir* stir; };
struct Silenced { Symbol sound; };
struct SteppedBack { Ref from; };
struct Cancelled {};
struct Decided { const Decision::Option* option; Ref audience; };
struct MaySkip {};
struct AskedToSkip { std::vector<Ref> others; bool is_news; };  // The others have yet to ask.
struct Thought { std::string words; std::vector<Saying> sayings; };
struct Ordered { std::vector<Ref> crew; std::string words; Symbol subject{}; Ref room = none; };
struct Signalled { Ref listener; Event event; };  // With no listener, it is for every mind.
// clang-format on

using Told = effect::Tell;
using Ended = effect::End;

using Any =
    std::variant<Refusal, Wondered, Silenced, SteppedBack, Cancelled, Decided, MaySkip, AskedToSkip,
                 Joined, Left, Quit, Reset, TimePassed, FoundNothing, Report, Examined,
                 LookedTowards, Went, Did, MovedIndirectly, News, Struck, HealthChanged, Scored,
                 Offered, ChoseRole, GoalAdvanced, Hinted, HourStruck, Told, Ended, Spoke,
                 ListedTopics, Walked, Cued, AskedForActions, Stirred, Signalled, Thought, Ordered,
                 AskedAboutCrew, RuleTested, AtPortal, SetOff, AskedForPage, Returned, Borrowed,
                 Missed, Withdrawn, AskedToTrade, Dealt, ListedWares, AmountChanged, OfferEnded,
                 Answered, ExaminedDetail>;

}  // namespace stanze::world::happening
