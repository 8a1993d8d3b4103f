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
    int side_x;
    int side_width;
    std::string_view words;  // A thing with one of these in its name is worn there.
    bool front_only = false;
};

// They fit the first stock figure, and are in the order of drawing.
constexpr auto fittings = std::to_array<Fitting>({
    {BodyPart::body, {50, 61}, {58, 39}, 49, 70, ""},
    {BodyPart::feet,
     {53, 92},
     {34, 17},
     53,
     100,
     "boots boot shoes shoe slippers sandals socks wellingtons skates"},
    {BodyPart::hand,
     {67, 71},
     {14, 11},
     50,
     100,
     "ring glove gloves bracelet watch gauntlet mittens shield"},
    {BodyPart::neck, {50, 50}, {28, 19}, 51, 75, "scarf shawl collar"},
    {BodyPart::neck,
     {50, 50},
     {28, 19},
     54,
     60,
     "necklace chain amulet pendant medal tie badge locket",
     true},
    {BodyPart::face,
     {50, 31},
     {34, 10},
     58,
     55,
     "mask glasses spectacles goggles monocle beard moustache",
     true},
    {BodyPart::head,
     {50, 16},
     {50, 24},
     50,
     100,
     "hat cap crown helmet bonnet hood tiara wig coronet"},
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
                         fitting->at, fitting->size, fitting->side_x, fitting->side_width,
                         fitting->front_only});
    }
    return views;
}

void fit_to_stock_figure(WornView& worn, std::size_t figure) {
    struct Build {
        int head_drop;  // Its head is so much lower than that of the first figure.
        int breadth;
    };
    constexpr auto builds = std::to_array<Build>({{0, 0}, {4, 4}, {0, 8}, {8, 0}});
    constexpr int shoulders = 55;
    constexpr int waist = 65;
    constexpr int knees = 80;
    const auto [head_drop, breadth] = builds.at(figure);
    if (worn.at.y < shoulders) {
        worn.at.y += head_drop;
    } else if (worn.at.y < waist) {
        worn.at.y += (head_drop / 2) + (breadth / 4);
        worn.size = {worn.size.x + (2 * breadth), worn.size.y + breadth};
        worn.side_width += breadth;
    } else if (worn.at.y < knees) {
        worn.at.x += breadth;
    }
}

}  // namespace stanze::world
