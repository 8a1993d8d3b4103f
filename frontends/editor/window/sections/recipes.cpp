#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/recipes/adding.hpp"
#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

// This section asks a recipe's questions, and lists what the recipe will add or has added.
class RecipeSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        const std::vector<Recipe>& all = recipes(language_of(state.root()));
        if (const Recipe& same = *std::ranges::find(all, recipe_->id, &Recipe::id);
            &same != recipe_) {
            begin(same);  // The world's language has changed.
        }
        draw_list(all);
        if (before_adding_.is_same(state.root())) {
            added_.clear();  // It has been undone, and the answers are there to be mended.
        }
        const bool is_added = !added_.empty();
        if (!is_added) {
            update_preview();
        }
        {
            const ui::Pane pane("questions", ui::width_left() * 0.54F);
            ui::heading(recipe_->title);
            ui::text(recipe_->help);
            ImGui::Separator();
            if (is_added) {
                draw_another_button();
            } else {
                draw_questions();
            }
        }
        const ui::Pane pane("outcome");
        if (is_added) {
            draw_added();
        } else {
            draw_preview();
        }
    }

private:
    using Asked = Recipe::Question::Type;

    struct Line {
        JsonPath path;
        std::string where;
        std::string what;  // Only a rule has this.
    };

    void draw_list(const std::vector<Recipe>& all) {
        const ui::Pane pane("shelf", ui::em(12.5));
        for (const Recipe& recipe : all) {
            if (ui::row("recipe " + recipe.id, recipe.title, &recipe == recipe_)) {
                begin(recipe);
            }
        }
    }

    void give(const Recipe::Question& question, RecipeAnswer answer) {
        given_[question.key] = std::move(answer);
        previewed_ = {};
    }

    void begin(const Recipe& recipe) {
        recipe_ = &recipe;
        given_.clear();
        added_.clear();
        previewed_ = {};
    }

    void draw_another_button() {
        ui::text("It is in your world. Press F5 to try it.", ui::good);
        if (ui::button("Make another", "another")) {
            begin(*recipe_);
        }
    }

    void update_preview() {
        const std::string here = state.selected("rooms");
        if (previewed_.is_same(state.root()) && here == here_) {
            return;
        }
        previewed_ = state.root();
        here_ = here;
        answers_ = with_defaults(state.names(), *recipe_, given_, here);
        outcome_ = with_recipe(state.names(), *recipe_, answers_);
        lines_.clear();
        if (outcome_) {
            const NameIndex names(*outcome_);
            for (const Difference& difference : differences(previewed_, *outcome_)) {
                lines_.push_back(line_for(names, difference));
            }
        }
    }

    static Line line_for(const NameIndex& names, const Difference& difference) {
        const JsonPath& path = difference.path;
        return {path, whereabouts_of(names, path) + (difference.is_new ? "" : " (changed)"),
                path.front() == "rules" ? sentence_of_rule(names, position_in(path.back())) : ""};
    }

    void draw_questions() {
        for (const Recipe::Question& question : recipe_->questions) {
            const float start = ImGui::GetCursorPosX() + ui::em(8);
            ui::label(question.label, ui::muted);
            ImGui::SameLine();
            ImGui::SetCursorPosX(std::max(start, ImGui::GetCursorPosX()));
            ImGui::BeginGroup();
            draw_answer(question);
            if (!question.help.empty()) {
                ui::text(question.help, ui::muted);
            }
            ImGui::EndGroup();
        }
        ImGui::Separator();
        if (ui::button("Add to the world", "add recipe", outcome_.has_value()) && outcome_) {
            state.project.history().end_gesture();
            state.edit("Add " + recipe_->title, *outcome_);
            state.set_status(fmt::format("Added: {}.", recipe_->title));
            before_adding_ = state.root();
            added_ = lines_;
        }
        if (!outcome_) {
            ui::text(outcome_.error(), ui::bad);
            ui::test_id("refusal " + outcome_.error());
        }
    }

    void draw_answer(const Recipe::Question& question) {
        const std::string name = "answer " + question.key;
        std::string typed = answers_.at(question.key).text;
        if (question.takes_an_id()) {
            draw_entries(question, name);
        } else if (question.type == Asked::choice || question.type == Asked::image) {
            draw_options(question, name);
        } else if (question.type == Asked::text || question.type == Asked::pages
                       ? ui::prose_field(name, typed, ui::width_left())
                       : ui::line_field(name, typed, ui::width_left())) {
            give(question, {std::move(typed)});
        }
    }

    void draw_entries(const Recipe::Question& question, const std::string& name) {
        const auto all = [&] { return candidates_for(state.names(), question, answers_); };
        const auto& [text, is_id] = answers_.at(question.key);
        const std::string shown =
            is_id ? state.root()[collection_for(question)][text]["name"].text() : text + " (new)";
        const auto chosen =
            ui::dropdown(name, shown, ui::width_left(), {all, question.makes_an_entry()});
        if (!chosen) {
            return;
        }
        const std::vector<LabelledId> known = all();
        const auto same = std::ranges::find_if(known, [&](const LabelledId& one) {
            return one.id == *chosen || text::folded(one.label) == text::folded(*chosen);
        });
        const bool is_an_id = std::ranges::count(known, *chosen, &LabelledId::id) > 0;
        const bool is_known = same != known.end();
        give(question, {is_known && !is_an_id ? same->id : *chosen, is_known});
    }

    void draw_options(const Recipe::Question& question, const std::string& name) {
        constexpr const char* no_image = "Stock art";
        const auto all = [&] {
            std::vector<LabelledId> options;
            options.reserve(question.defaults.size());
            for (const std::string& word : question.defaults) {
                options.push_back({word, word.empty() ? no_image : word});
            }
            if (question.type == Asked::image) {
                for (const std::string& file : state.assets.files(Medium::image)) {
                    options.push_back({file, file});
                }
            }
            return options;
        };
        const std::string& now = answers_.at(question.key).text;
        if (const auto chosen =
                ui::dropdown(name, now.empty() ? no_image : now, ui::width_left(), {all})) {
            give(question, {*chosen});
        }
    }

    static void draw_sentence_of(const Line& line) {
        if (!line.what.empty()) {
            const ui::Indent indent;
            ui::text(line.what, ui::muted);
        }
    }

    void draw_preview() const {
        ui::heading("It will add");
        for (const Line& line : lines_) {
            ui::text(line.where);
            draw_sentence_of(line);
        }
    }

    void draw_added() {
        ui::heading("It has added");
        ui::text("Click a line to edit it. Undo takes them all out.", ui::muted);
        for (const Line& line : added_) {
            if (!state.root().at(line.path)) {
                continue;
            }
            if (ui::row("added " + text::join(line.path, "/"), line.where, false, ui::cool)) {
                state.go_to(line.path);
            }
            draw_sentence_of(line);
        }
    }

    const Recipe* recipe_ = &recipes().front();
    RecipeAnswers given_;    // These are the answers that the author has changed.
    RecipeAnswers answers_;  // These have the defaults too.
    Json previewed_;
    std::string here_;
    Result<Json> outcome_;
    std::vector<Line> lines_;
    Json before_adding_;
    std::vector<Line> added_;
};

}  // namespace

const Tab recipes_tab{
    SectionId::recipes, "Recipes", make_section<RecipeSection>,
    "A recipe adds a working puzzle in one step. Choose one, change the answers that you care "
    "about, and add it.\n"
    "Where a list offers what the world has, you can also type a name, to make a new one.\n"
    "What it adds are ordinary things and rules, which you edit like any others."};

}  // namespace stanze::editor
