#include "world/parser/responses.hpp"

#include <algorithm>
#include <set>

#include "world/matching/choice_weighing.hpp"
#include "world/parser/conversation.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/listeners.hpp"
#include "world/verbs/orders.hpp"
#include "world/verbs/topics.hpp"
#include "world/words/notions.hpp"

namespace stanze::world {
namespace {

using MaybeResponse = std::optional<Response>;

MaybeResponse by_doing(Action action) {
    return Response{.actions = {std::move(action)}};
}

// Of several sentences, the question at the end says most about what is wanted.
std::optional<TopicMatch> topic_heard(const State& state, const Idiom& idiom,
                                      const Hearing& hearing) {
    const Utterance& said = hearing.said;
    std::size_t last = 0;
    while (said.has_question_mark() && said.next_stop(last) < said.size()) {
        last = said.next_stop(last);
    }
    auto topic = topic_in(state, hearing.actor, hearing.listener, idiom, said.words_from(last));
    return topic || last == 0
               ? topic
               : topic_in(state, hearing.actor, hearing.listener, idiom, said.words());
}

class Responder {
public:
    Responder(const State& state, const Idiom& idiom, const Hearing& hearing)
        : state_(state),
          idiom_(idiom),
          hearing_(hearing),
          said_(hearing.said),
          courtesy_(courtesy_in(idiom, said_.words())),
          topic_(topic_heard(state, idiom, hearing)) {}

    MaybeResponse respond() const {
        using Step = MaybeResponse (Responder::*)() const;
        for (const Step step :
             {&Responder::by_spoken_keyword, &Responder::by_named_topic, &Responder::by_choice,
              &Responder::by_order, &Responder::by_courtesy, &Responder::by_rule,
              &Responder::by_price, &Responder::by_opening_choice, &Responder::by_topic,
              &Responder::by_keyword, &Responder::by_ware, &Responder::by_kindred_topic,
              &Responder::by_opening_courtesy, &Responder::by_opening_dialogue}) {
            if (MaybeResponse response = (this->*step)()) {
                return response;
            }
        }
        return std::nullopt;
    }

private:
    const Entity& listener() const { return state_[hearing_.listener]; }
    bool is_in_dialogue() const {
        return dialogue_partner(state_, hearing_.actor) == hearing_.listener;
    }
    bool has_rule_for_talk() const {
        return !state_.world().rules.matching(verb::talk, hearing_.listener).empty();
    }

    // A topic's effects need more than a chance word or a "don't".
    MaybeResponse asking(const Topic& topic, bool is_sure) const {
        const bool is_harmless =
            topic.effects == Script::empty && !is_risky_to_ask(state_, hearing_.listener);
        if (!is_harmless && (!is_sure || !hearing_.is_meant)) {
            return Response{.remark = Remark::unclear, .topic = topic.name};
        }
        return by_doing({.verb = verb::ask, .thing = hearing_.listener, .text = topic.name});
    }

    // "Why won't you open the gate?" asks about the gate, but "don't open the gate" forbids it.
    bool is_forbidding() const {
        const WordSpan rest = said_.words_from(courtesy_.end);
        const std::size_t start =
            idiom_.after(rest, idiom_.length_at(rest, Phrase::question), Phrase::hailing);
        // "Haven't you a lamp?" asks for one.
        const bool asks_in_the_negative = said_.has_question_mark() &&
                                          idiom_.length_at(said_.words(), Phrase::request) > 1 &&
                                          !idiom_.is_negated(said_.words_from(1));
        return ((idiom_.is_negated(said_.words()) && !asks_in_the_negative) ||
                idiom_.length_at(rest.subspan(start), Phrase::forbidding) > 0) &&
               idiom_.length_at(rest, Phrase::question_word) == 0 &&
               !(topic_ && std::ranges::any_of(topic_->topic->phrases, [&](const Words& phrase) {
                     return idiom_.is_negated(phrase) && idiom_.mentions(said_.words(), phrase);
                 }));
    }

    MaybeResponse by_keyword() const {
        return answer_with_keyword(state_, hearing_.listener, joined(said_.words())) > 0
                   ? MaybeResponse(Response{Remark::plain})
                   : std::nullopt;
    }

    MaybeResponse by_spoken_keyword() const {
        return hearing_.is_aloud && !by_choice() && !by_order() ? by_keyword() : std::nullopt;
    }

    MaybeResponse by_named_topic() const {
        return topic_ && topic_->strength == TopicMatch::Strength::named
                   ? asking(*topic_->topic, /*is_sure=*/true)
                   : std::nullopt;
    }

    MaybeResponse by_choice() const {
        auto choice = is_in_dialogue() && hearing_.is_meant
                          ? choice_meant(state_, hearing_.actor, idiom_, said_, Evidence::slight)
                          : std::nullopt;
        return choice ? by_doing(std::move(*choice)) : std::nullopt;
    }

    MaybeResponse by_order() const {
        if (!hearing_.is_meant || !state_.world().society.has_crew ||
            !state_.is_played(hearing_.listener) ||
            why_no_order(state_, hearing_.actor, hearing_.listener)) {
            return std::nullopt;
        }
        auto words = order_among(state_, hearing_.listener, idiom_, said_.words());
        return words ? by_doing({.verb = order_verb,
                                 .thing = hearing_.listener,
                                 .text = std::move(*words)})
                     : std::nullopt;
    }

    // "Thanks for your help" is thanks, but "thanks, where is the key?" goes on to something else.
    MaybeResponse by_courtesy() const {
        const WordSpan rest = said_.words_from(courtesy_.end);
        const bool runs_on = !said_.follows_pause(courtesy_.end) &&
                             courtesy_.kind >= Remark::farewell &&
                             courtesy_.kind <= Remark::apology &&
                             idiom_.length_at(rest, Phrase::question_word) == 0 &&
                             idiom_.length_at(rest, Phrase::question) == 0;
        if (courtesy_.end == 0 || (!rest.empty() && !runs_on)) {
            return std::nullopt;
        }
        MaybeResponse choice = rest.empty() ? std::nullopt : by_opening_choice();
        return choice ? choice : by_opening_courtesy();
    }

    MaybeResponse by_opening_courtesy() const {
        if (courtesy_.end == 0 ||
            (courtesy_.kind == Remark::agreement && courtesy_.end < said_.size())) {
            return std::nullopt;
        }
        if (const Topic* own = topic_for_courtesy()) {
            return asking(*own, /*is_sure=*/true);
        }
        if (opens_dialogue()) {
            return by_doing({verb::talk, hearing_.listener});
        }
        MaybeResponse answer = by_keyword();
        return answer ? answer : Response{courtesy_.kind};
    }

    // A topic called "hello" answers "good morning" too.
    const Topic* topic_for_courtesy() const {
        const auto is_alike = [&](const Words& phrase) {
            const Courtesy own = courtesy_in(idiom_, phrase);
            return own.end == phrase.size() && own.kind == courtesy_.kind;
        };
        const auto spoken = topic_in(state_, hearing_.actor, hearing_.listener, idiom_,
                                     said_.words_from(0).first(courtesy_.end));
        if (spoken && spoken->strength == TopicMatch::Strength::named) {
            return spoken->topic;
        }
        for (const Topic& topic : listener().topics) {
            if (courtesy_.kind != Remark::agreement && is_alike(topic.phrases.front())) {
                const auto open = topic_in(state_, hearing_.actor, hearing_.listener, idiom_,
                                           topic.phrases.front());
                if (open && open->topic == &topic) {
                    return &topic;
                }
            }
        }
        return nullptr;
    }

    bool opens_dialogue() const;

    // A rule may be for asking the character about a thing that is at hand.
    MaybeResponse by_rule() const {
        if (!hearing_.is_meant || is_forbidding()) {
            return std::nullopt;
        }
        for (const Rule* rule : state_.world().rules.about(hearing_.listener)) {
            const Ref thing = rule->on.target;
            if (thing != none && std::ranges::count(rule->on.verbs, verb::ask) > 0 &&
                is_live(state_, hearing_.actor, *rule) &&
                is_in_sight(state_, hearing_.actor, thing) &&
                std::ranges::any_of(state_[thing].phrases, [&](const Words& phrase) {
                    return idiom_.mentions(said_.words(), phrase);
                })) {
                return by_doing({.verb = verb::ask,
                                 .thing = hearing_.listener,
                                 .target = thing,
                                 .text = joined(said_.words())});
            }
        }
        return std::nullopt;
    }

    MaybeResponse by_topic() const {
        if (!topic_) {
            return std::nullopt;
        }
        return asking(*topic_->topic,
                      topic_->strength == TopicMatch::Strength::mentioned && !is_forbidding());
    }

    // A question about a torch is one about the topic "lamp".
    MaybeResponse by_kindred_topic() const {
        const std::vector<Notion> typed = notions_in(idiom_, said_.words());
        const auto is_kindred = [&](const Words& phrase) {
            const std::vector<Notion> own = notions_in(idiom_, phrase);
            return own.size() == 1 && std::ranges::any_of(typed, [&](const Notion& notion) {
                       return notion.is_telling && notion.is_akin_to(own.front()) &&
                              !idiom_.is(said_.words()[notion.position], Phrase::vague);
                   });
        };
        for (const Topic& topic : listener().topics) {
            const auto open = std::ranges::any_of(topic.phrases, is_kindred)
                                  ? topic_in(state_, hearing_.actor, hearing_.listener, idiom_,
                                             topic.phrases.front())
                                  : std::nullopt;
            if (open && open->topic == &topic) {
                return asking(topic, is_request(idiom_, said_) && !is_forbidding());
            }
        }
        return std::nullopt;
    }

    MaybeResponse by_price() const {
        return listener().shop && idiom_.has(said_.words(), Phrase::pricing) &&
                       (!topic_ || by_ware())
                   ? by_doing(listing_of_wares(state_, hearing_.listener))
                   : std::nullopt;
    }

    MaybeResponse by_ware() const {
        return hearing_.is_meant && mentions_ware(state_, hearing_.listener, idiom_, said_.words())
                   ? by_doing(listing_of_wares(state_, hearing_.listener))
                   : std::nullopt;
    }

    // "Grice, let me in" is one of the things that his dialogue would offer.
    MaybeResponse by_opening_choice() const {
        if (!hearing_.is_meant && !hearing_.is_alone) {
            return std::nullopt;
        }
        auto actions = by_way_of_talk(state_, idiom_, hearing_,
                                      hearing_.is_meant ? Evidence::slight : Evidence::fair);
        return actions.empty() ? std::nullopt
                               : MaybeResponse(Response{.actions = std::move(actions)});
    }

    // Words that may be one of the choices bring up the list of them.
    MaybeResponse by_opening_dialogue() const {
        return hearing_.is_meant && !is_in_dialogue() && !has_rule_for_talk() &&
                       is_like_an_opening_choice(state_, hearing_.actor, hearing_.listener, idiom_,
                                                 said_)
                   ? by_doing({verb::talk, hearing_.listener})
                   : std::nullopt;
    }

    const State& state_;
    const Idiom& idiom_;
    const Hearing& hearing_;
    const Utterance& said_;
    Courtesy courtesy_;
    std::optional<TopicMatch> topic_;
};

// A greeting does what "talk to" does, unless the author has worded an answer to it.
bool Responder::opens_dialogue() const {
    const auto& wording = listener().wording;
    if (courtesy_.kind != Remark::greeting || is_in_dialogue() ||
        (wording && wording->contains("reply_to_greeting"_msg.name()))) {
        return false;
    }
    const Symbol first = listener().first_node;
    if (hearing_.is_meant) {
        return first != Symbol::empty || has_rule_for_talk() || listener().shop;
    }
    return first != Symbol::empty && state_.world().nodes.at(first).effects == Script::empty &&
           !has_rule_for_talk() && !is_risky_to_ask(state_, hearing_.listener);
}

}  // namespace

std::optional<Response> response_to(const State& state, const Idiom& idiom,
                                    const Hearing& hearing) {
    return hearing.said.size() == 0 ? std::nullopt : Responder(state, idiom, hearing).respond();
}

std::vector<Action> by_way_of_talk(const State& state, const Idiom& idiom, const Hearing& hearing,
                                   Evidence least) {
    auto choice = state.world().rules.matching(verb::talk, hearing.listener).empty()
                      ? opening_choice_meant(state, hearing.actor, hearing.listener, idiom,
                                             hearing.said, least)
                      : std::nullopt;
    if (!choice) {
        return {};
    }
    return {{.verb = verb::talk, .thing = hearing.listener, .remark = Remark::followed},
            std::move(*choice)};
}

std::optional<std::string> order_among(const State& state, Ref member, const Idiom& idiom,
                                       WordSpan words) {
    const std::set starts{std::size_t{0}, idiom.after(words, 0, Phrase::greeting),
                          courtesy_in(idiom, words).end};
    for (const std::size_t start : starts) {
        if (std::string order = joined(words.subspan(start));
            understand_order(state, member, order)) {
            return order;
        }
    }
    return std::nullopt;
}

bool is_risky_to_ask(const State& state, Ref character) {
    return !state.world().rules.matching(verb::ask, character).empty() ||
           state.world().regions.contains(state.place_of(character));
}

Action ask_in_vain(Ref character) {
    return {.verb = verb::ask, .thing = character, .text = "?"};
}

}  // namespace stanze::world
