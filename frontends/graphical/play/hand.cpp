#include "frontends/graphical/play/hand.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr std::size_t most_verbs = 10;

std::string label_for(const std::string& verb) {
    static const std::map<std::string, std::string> labels{
        {"examine", "Look"}, {"step out of", "Step out"}, {"order", "Order…"}, {"crew", "Crew…"}};
    return text::capitalised(labels.contains(verb) ? labels.at(verb) : verb);
}

}  // namespace

bool Hand::offer(const Hotspot& hotspot, const ThingView* carried) {
    const auto item = carried != nullptr ? std::optional(*carried) : std::nullopt;
    const Deed inspect = [this, hotspot] {
        if (!let_go()) {
            send_(Command{.verb = hotspot.id.empty() ? "look" : "examine",
                          .thing = hotspot.id,
                          .direction = hotspot.direction});
        }
    };
    const bool is_hot = studio_.targets.add(
        {.id = hotspot.id.empty() ? "exit " + hotspot.direction : "thing " + hotspot.id.value,
         .box = hotspot.box,
         .act = [this, hotspot, item] { touch(hotspot, item ? &*item : nullptr); },
         .inspect = inspect,
         .area = hotspot.area,
         .is_scenery = carried == nullptr});
    if (is_hot) {
        pointed_at_ = hotspot;
    }
    return is_hot;
}

void Hand::touch(const Hotspot& hotspot, const ThingView* carried) {
    const auto held = std::exchange(held_, std::nullopt);
    if (hotspot.id.empty()) {
        send_(Command{.verb = "go", .direction = hotspot.direction});
    } else if (!held) {
        ask_about(hotspot, carried);
    } else if (held->thing.id != hotspot.id) {
        send_(Command{held->verb, held->thing.id, hotspot.id});
    }
}

// Only the server knows which verbs apply.
void Hand::ask_about(const Hotspot& hotspot, const ThingView* carried) {
    const Targets& targets = studio_.targets;
    question_ = {hotspot,
                 targets.is_by_keys() || !hotspot.box.contains(targets.pointer())
                     ? hotspot.box.middle()
                     : targets.pointer(),
                 carried != nullptr ? std::optional(*carried) : std::nullopt};
    awaited_.insert(hotspot.id);
    send_(Command{"actions", hotspot.id});
}

bool Hand::take_verbs(const Event& options) {
    const auto awaited = awaited_.find(options.thing);
    if (awaited == awaited_.end()) {
        return false;
    }
    awaited_.erase(awaited);
    if (!question_ || question_->about.id != options.thing) {
        return true;  // The player has gone on to something else.
    }
    const auto click = std::ranges::find_if(
        options.options, [](const Option& option) { return option.command.verb == "click"; });
    if (click != options.options.end()) {
        send_(click->command);
    }
    // What answers a click has no need of a ring that offers only to look and search.
    if (click == options.options.end() ||
        std::ranges::any_of(options.options, [](const Option& option) {
            return option.command.verb != "click" && option.command.verb != "examine" &&
                   option.command.verb != "search";
        })) {
        ring_ = ring_for(*question_, options.options);
    }
    question_.reset();
    return true;
}

Ring Hand::ring_for(const Question& question, const std::vector<Option>& options) {
    Ring ring{question.about.name, question.at};
    std::vector<Option> topics;
    std::vector<Option> others;
    bool has_roles = false;
    for (const auto& [text, command] : options) {
        if (command.verb == "ask") {
            topics.push_back({command.text, command});
        } else if (command.verb == "become") {
            has_roles = true;
        } else if (ring.verbs.size() == most_verbs) {
            others.push_back({text, command});
        } else if (command.verb != "click") {
            ring.verbs.push_back(
                {command.verb, label_for(command.verb), [this, order = command] { send_(order); }});
        }
    }
    if (!topics.empty()) {
        ring.verbs.push_back({"ask", "Ask about…", [this, topics, name = ring.title] {
                                  pages_.open_options(fmt::format("Ask {} about", name), topics);
                              }});
    }
    if (has_roles) {
        ring.verbs.push_back({"become", "Become…", [this] { send_(Command{"roles"}); }});
    }
    if (!others.empty()) {
        ring.verbs.push_back(
            {"other", "More…", [this, others] { pages_.open_options("You could", others); }});
    }
    if (const auto& thing = question.carried) {
        ring.verbs.push_back(
            {"arrow", "Use on…", [this, held = Held{*thing, "use"}] { held_ = held; }});
        ring.verbs.push_back(
            {"give", "Give to…", [this, held = Held{*thing, "give"}] { held_ = held; }});
    }
    return ring;
}

bool Hand::let_go() {
    const bool had_any = ring_ || held_;
    question_.reset();
    ring_.reset();
    held_.reset();
    return had_any;
}

std::string Hand::sentence_for(const std::string& name) const {
    return held_ ? fmt::format("{} {} {} {}", label_for(held_->verb), held_->thing.name,
                               held_->verb == "give" ? "to" : "on", name)
                 : name;
}

void Hand::draw(Wardrobe& wardrobe) {
    const auto pointed_at = std::exchange(pointed_at_, std::nullopt);
    if (ring_) {
        ring_->draw(studio_, [this] { ring_.reset(); });
        return;
    }
    const bool is_by_keys = studio_.targets.is_by_keys();
    const Target* hot = studio_.targets.hot();
    const Vec at = is_by_keys && hot != nullptr
                       ? Box::around(hot->box.middle(), {48, 48}).kept_within(whole_window).middle()
                       : studio_.targets.pointer();
    if (is_by_keys && pointed_at && at.y < stage.bottom()) {
        studio_.canvas.disc(at, 20, palette::lamp.faded(0.45));
        studio_.canvas.disc(at, 11, palette::ink);
        studio_.canvas.disc(at, 9, palette::lamp);
    }
    if (held_) {
        studio_.pictures.draw_within({wardrobe.icon_of(held_->thing)},
                                     Box::at(at + Vec{10, 10}, {60, 60}));
    }
    const bool is_exit = pointed_at && pointed_at->id.empty();
    if (pointed_at || held_) {
        const bool has_object = pointed_at && (!held_ || held_->thing.id != pointed_at->id);
        const std::string doing =
            has_object && !held_ && !pointed_at->doing.empty() ? ", " + pointed_at->doing : "";
        studio_.tag(is_exit ? "Go " + pointed_at->name
                            : sentence_for(has_object ? pointed_at->name + doing : "…"),
                    studio_.prose(20), {at.x, std::min(at.y - 40, stage.bottom() - 14)},
                    is_exit ? palette::lamp : palette::cream);
    }
}

}  // namespace stanze::graphical
