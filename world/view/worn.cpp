#include "world/view/worn.hpp"

#include <algorithm>
#include <array>

#include "schema/text/text.hpp"
#include "world/view/looks.hpp"

namespace stanze::world {
namespace {

struct Fitting {
    BodyPart part;
    Point at;
    Point size;
    std::string_view words;  // A thing with one of these in its name is worn there.
};

// They fit the stock figures, and are in the order of drawing.
constexpr auto fittings = std::to_array<Fitting>({
    {BodyPart::body, {50, 60}, {56, 36}, ""},
    {BodyPart::feet,
     {50, 92},
     {44, 16},
     "boots boot shoes shoe slippers sandals socks wellingtons skates"},
    {BodyPart::hand,
     {70, 68},
     {18, 12},
     "ring glove gloves bracelet watch gauntlet mittens shield"},
    {BodyPart::neck,
     {50, 50},
     {28, 16},
     "scarf necklace chain amulet pendant medal tie collar badge locket"},
    {BodyPart::face, {50, 29}, {40, 14}, "mask glasses spectacles goggles monocle beard moustache"},
    {BodyPart::head, {50, 12}, {56, 24}, "hat cap crown helmet bonnet hood tiara wig coronet"},
});

const Fitting& fitting_of(const Entity& thing) {
    const Words words = text::plain_words(thing.name);
    const auto* found = std::ranges::find_if(fittings, [&](const Fitting& fitting) {
        const auto known = text::split(fitting.words, ' ');
        return thing.worn_on == BodyPart::by_name
                   ? std::ranges::find_first_of(words, known) != words.end()
                   : thing.worn_on == fitting.part;
    });
    return found != fittings.end() ? *found : fittings.front();
}

}  // namespace

std::vector<WornView> worn_among(const State& state, std::span<const Ref> things) {
    std::vector<std::pair<const Fitting*, Ref>> worn;
    for (const Ref thing : things) {
        if (state[thing].wearable && state.is(Aspect::worn, thing)) {
            worn.emplace_back(&fitting_of(state[thing]), thing);
        }
    }
    std::ranges::sort(worn);
    std::vector<WornView> views;
    views.reserve(worn.size());
    for (const auto& [fitting, thing] : worn) {
        views.push_back({state[thing].id, state[thing].name, look_of(state, thing).image,
                         fitting->at, fitting->size});
    }
    return views;
}

}  // namespace stanze::world
