#include "world/translation/translation_builder.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/lookup.hpp"
#include "schema/text/text.hpp"
#include "world/file/sections.hpp"
#include "world/model/directions.hpp"
#include "world/model/lists.hpp"
#include "world/model/names.hpp"
#include "world/model/verb_words.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

template <class Item>
void add_missing(std::vector<Item>& list, const std::vector<Item>& more) {
    for (const Item& item : more) {
        if (std::ranges::count(list, item) == 0) {
            list.push_back(item);
        }
    }
}

std::shared_ptr<const NameForms> shared_forms(const Rendering& rendering) {
    return rendering.forms.empty() ? nullptr : std::make_shared<const NameForms>(rendering.forms);
}

bool has_verb(const Rule& rule, const std::string& verb) {
    return std::ranges::count(rule.on.verbs, verb) > 0;
}

// Says whether one word for both verbs would leave it open which of two rules is meant.
bool are_rivals(const RuleBook& rules, const std::string& verb, const std::string& other) {
    std::vector<const Rule*> own;
    std::vector<const Rule*> others;
    for (const Rule& rule : rules.all()) {
        if (has_verb(rule, verb) != has_verb(rule, other)) {
            (has_verb(rule, verb) ? own : others).push_back(&rule);
        }
    }
    // Nobody could do without these for any thing.
    const bool is_needed = is_among(other, "go,look,examine,search,take,drop,open,talk");
    return std::ranges::any_of(own, [&](const Rule* rule) {
        return is_needed || (rule->on.thing == none && verb_named(other) != nullptr) ||
               std::ranges::any_of(others, [&](const Rule* rival) {
                   return rival->on.thing == rule->on.thing && rival->on.target == rule->on.target;
               });
    });
}

Problem clash_at(SourcePosition place, const TextUse& use, const std::string& words,
                 const std::string& rival) {
    return {place,
            fmt::format("{} is not used for {}, since it is already {}. Choose another word.",
                        Reader::quote(words), Reader::quote(use.written), rival)};
}

}  // namespace

TranslationBuilder::TranslationBuilder(const World& world, Language language)
    : world_(world), translation_{.language = language, .entities = world.entities} {}

void TranslationBuilder::add(const SourceText& source, const Rendering& rendering,
                             SourcePosition place) {
    for (const TextUse& use : source.uses) {
        add_use(source.sort, use, rendering, place);
    }
}

void TranslationBuilder::add_use(TextSort sort, const TextUse& use, const Rendering& rendering,
                                 SourcePosition place) {
    const std::vector<std::string>& words = rendering.words;
    const std::string original = text::single_line(use.written);
    switch (sort) {
        case TextSort::text:
        case TextSort::value:
            add_text(use, words.front());
            break;
        case TextSort::name:
            add_name(use.entity, rendering);
            break;
        case TextSort::new_name:
            add_new_name(use, rendering);
            break;
        case TextSort::plural:
            plurals_[use.entity] = words;
            break;
        case TextSort::alias:
        case TextSort::topic:
            add_topic(use, rendering);
            break;
        case TextSort::detail:
            add_detail(use, rendering);
            break;
        case TextSort::exit:
            exits_.push_back({&use, words, place});
            break;
        case TextSort::verb:
        case TextSort::synonym:
            (sort == TextSort::verb ? verbs_ : synonyms_).push_back({&use, words, place});
            break;
        case TextSort::answer:
            add_missing(translation_.answers[use.rule], words);
            break;
        case TextSort::order:
            topic_names_.emplace(original, words.front());
            [[fallthrough]];
        case TextSort::keyword:
            add_missing(translation_.keywords[original], words);
            break;
    }
}

// The loader makes one line of some texts, and keeps the line breaks of others.
void TranslationBuilder::add_text(const TextUse& use, const std::string& translated) {
    const bool is_a_name = use.path == "title" || is_among(use.key, "name,doing");
    translation_.texts[text::printable(use.written)] =
        is_a_name ? text::single_line(translated) : translated;
    if (std::string line = text::single_line(use.written); !translation_.texts.contains(line)) {
        translation_.texts[std::move(line)] = text::single_line(translated);
    }
}

void TranslationBuilder::add_name(Ref ref, const Rendering& rendering) {
    Entity& entity = translation_.entities[index_of(ref)];
    const bool keeps_gender = rendering.gender == Gender::unknown &&
                              entity.kind == Kind::character &&
                              entity.name == rendering.words.front();
    entity.name = rendering.words.front();
    entity.language = translation_.language;
    entity.gender = keeps_gender ? entity.gender : rendering.gender;
    entity.forms = shared_forms(rendering);
    entity.phrases = phrases_of(rendering.words);
    if (!rendering.plural.empty()) {
        plurals_.try_emplace(ref, std::vector{rendering.plural});
    }
}

void TranslationBuilder::add_new_name(const TextUse& use, const Rendering& rendering) {
    const std::string original = text::single_line(use.written);
    NewName name{rendering.words.front(), rendering.gender, shared_forms(rendering),
                 phrases_of(std::span(rendering.words).subspan(1))};
    name.phrases.push_back(noun_phrase(original, world_.language));
    translation_.new_names[{use.entity, world_.symbols.find(original).value_or(Symbol::empty)}] =
        std::move(name);
}

// An alias is a topic's if it stands within one.
void TranslationBuilder::add_topic(const TextUse& use, const Rendering& rendering) {
    std::vector<Words> phrases = phrases_of(rendering.words);
    Topic* topic =
        find_by(translation_.entities[index_of(use.entity)].topics, use.part, &Topic::name);
    if (topic == nullptr) {
        add_missing(aliases_[use.entity], phrases);
    } else if (use.holder == "topic") {
        add_missing(topic->phrases, phrases);
    } else {
        topic_names_.emplace(topic->name, rendering.words.front());
        add_missing(phrases, topic->phrases);
        topic->phrases = std::move(phrases);
    }
}

void TranslationBuilder::add_detail(const TextUse& use, const Rendering& rendering) {
    auto& shared = translation_.entities[index_of(use.entity)].details;
    if (!shared) {
        return;
    }
    const std::vector<Detail>& originals = *world_[use.entity].details;
    std::vector<Detail> details = *shared;
    for (std::size_t index = 0; index < details.size(); ++index) {
        if (originals[index].name == use.key) {
            details[index].name = text::join(rendering.words, ", ");
            details[index].phrases = phrases_of(rendering.words);
            add_missing(details[index].phrases, originals[index].phrases);
        }
    }
    shared = std::make_shared<const std::vector<Detail>>(std::move(details));
}

std::vector<Words> TranslationBuilder::phrases_of(std::span<const std::string> names) const {
    return transformed(
        names, [&](const std::string& name) { return noun_phrase(name, translation_.language); });
}

// A name and its plural are in one language, so a plural by itself is only typed.
void TranslationBuilder::finish_counted(Ref thing) {
    Entity& entity = translation_.entities[index_of(thing)];
    const std::vector<std::string> plurals = value_under(plurals_, thing);
    Counted counted = *entity.counted;
    if (entity.language == translation_.language) {
        counted.plural = plurals.empty() ? "" : plurals.front();
        counted.plural_phrases.clear();
        add_plurals(entity, counted);
    }
    add_missing(entity.phrases, phrases_of(plurals));
    if (plurals.size() > 1 || entity.language != translation_.language) {
        add_missing(counted.plural_phrases, phrases_of(plurals));
    }
    entity.counted = std::make_shared<const Counted>(std::move(counted));
}

// Returns what else the phrase means, where that would get in the verb's way.
std::string TranslationBuilder::rival_of_verb(const std::string& phrase,
                                              const std::string& verb) const {
    const Language language = translation_.language;
    const std::string filed = filed_verb(phrase, false, language);
    if (canonical_verb(filed, true) == canonical_verb(verb, true)) {
        return "";
    }
    if (verb_named(filed) != nullptr &&
        (verb_named(verb) != nullptr || are_rivals(world_.rules, verb, filed))) {
        return "a word for " + Reader::quote(filed);
    }
    const auto first = translation_.synonyms.lower_bound(phrase);
    const auto last = translation_.synonyms.lower_bound(phrase + '\v');  // It follows '\n'.
    for (auto known = first; known != last; ++known) {
        if (known->second != verb && are_rivals(world_.rules, verb, known->second)) {
            const std::string* written = find_under(world_.written_verbs, known->second);
            return "the translation of " +
                   Reader::quote(written != nullptr ? *written : known->second);
        }
    }
    return compass_of(phrase, language) != nullptr ? "a way to go" : "";
}

void TranslationBuilder::finish_verb(const Typed& verb, std::vector<Problem>& faults) {
    const std::string& filed = verb.use->part;
    for (const std::string& written : verb.words) {
        const std::string phrase = plain_phrase(written);
        if (const std::string rival = rival_of_verb(phrase, filed); !rival.empty()) {
            faults.push_back(clash_at(verb.place, *verb.use, written, rival));
            continue;
        }
        if (translation_.synonyms.try_emplace(phrase, filed).first->second != filed) {
            translation_.synonyms[fmt::format("{}\n{}", phrase, filed)] = filed;
        }
        if (world_.written_verbs.contains(filed)) {
            translation_.written_verbs.try_emplace(filed,
                                                   verb_as_shown(written, translation_.language));
        }
    }
}

void TranslationBuilder::finish_exit(const Typed& exit, std::vector<Problem>& faults) {
    std::vector<Exit>& exits = translation_.entities[index_of(exit.use->entity)].exits;
    const std::string& label = exit.words.front();
    const Words words = noun_phrase(label, translation_.language);
    const Direction* compass = compass_of(label, translation_.language);
    const Exit* rival = find_where(exits, [&](const Exit& other) {
        return other.direction != exit.use->part &&
               (other.compass != nullptr ? other.compass == compass : other.words == words);
    });
    if (rival != nullptr) {
        faults.push_back(clash_at(exit.place, *exit.use, label,
                                  "the name of the exit " + Reader::quote(rival->direction)));
    } else if (Exit* own = find_by(exits, exit.use->part, &Exit::direction)) {
        own->label = label;
        own->words = words;
    }
}

Translation TranslationBuilder::finish(std::vector<Problem>& faults) && {
    for (const auto& [ref, phrases] : aliases_) {
        add_missing(translation_.entities[index_of(ref)].phrases, phrases);
    }
    for (const Ref thing : world_.counted_things) {
        finish_counted(thing);
    }
    translation_.texts.insert(topic_names_.begin(), topic_names_.end());
    std::set<std::pair<std::string, SourcePosition>> done;
    for (const auto* list : {&verbs_, &synonyms_}) {
        for (const Typed& verb : *list) {
            if (done.emplace(verb.use->part, verb.place).second) {
                finish_verb(verb, faults);
            }
        }
    }
    for (const Typed& exit : exits_) {
        finish_exit(exit, faults);
    }
    std::ranges::sort(faults);
    faults.erase(std::unique(faults.begin(), faults.end()), faults.end());
    return std::move(translation_);
}

}  // namespace stanze::world
