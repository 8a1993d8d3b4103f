#include "world/view/worn.hpp"

#include <algorithm>
#include <array>

#include "world/model/inflection.hpp"
#include "world/view/looks.hpp"
#include "world/view/picture_words.hpp"

namespace stanze::world {
namespace {

struct Fitting {
    BodyPart part;
    Point at;
    Point size;
    int side_x;
    int side_width;
    std::string_view name;  // The packs list the things that are worn there under this.
    bool front_only = false;
};

// They fit the first stock figure, and are in the order of drawing.
constexpr auto fittings = std::to_array<Fitting>({
    {BodyPart::body, {50, 61}, {58, 39}, 49, 70, ""},
    {BodyPart::feet, {53, 92}, {34, 17}, 53, 100, "feet"},
    {BodyPart::hand, {67, 71}, {14, 11}, 50, 100, "hand"},
    {BodyPart::neck, {50, 50}, {28, 19}, 51, 75, "neck"},
    {BodyPart::neck, {50, 50}, {28, 19}, 54, 60, "chest", true},
    {BodyPart::face, {50, 31}, {34, 10}, 58, 55, "face", true},
    {BodyPart::head, {50, 16}, {50, 24}, 50, 100, "head"},
});

const Fitting& fitting_of(const State& state, Ref what) {
    const Entity& thing = state[what];
    const PictureWords words(as_written(thing.name, original_name_of(state, what)));
    const auto* found =
        thing.worn_on == BodyPart::by_name
            ? std::ranges::find(fittings, words.first_row(Picked::fitting), &Fitting::name)
            : std::ranges::find(fittings, thing.worn_on, &Fitting::part);
    return found != fittings.end() ? *found : fittings.front();
}

}  // namespace

std::vector<WornView> worn_among(const State& state, std::span<const Ref> things) {
    std::vector<std::pair<const Fitting*, Ref>> worn;
    for (const Ref thing : things) {
        if (state[thing].wearable && state.is(Aspect::worn, thing)) {
            worn.emplace_back(&fitting_of(state, thing), thing);
        }
    }
    std::ranges::sort(worn);
    std::vector<WornView> views;
    views.reserve(worn.size());
    for (const auto& [fitting, thing] : worn) {
        views.push_back({state[thing].id, listed_name(state[thing]), look_of(state, thing).image,
                         fitting->at, fitting->size, fitting->side_x, fitting->side_width,
                         fitting->front_only, original_name_of(state, thing)});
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
