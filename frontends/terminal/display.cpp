#include "frontends/terminal/display.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <sys/ioctl.h>
#include <unistd.h>

#include "frontends/terminal/frontend.hpp"
#include "schema/colours.hpp"

// These come last, since their macros have names such as "erase" and "lines".
#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace stanze::terminal {
namespace {

using Edit = LineEditor::Edit;

constexpr short default_colour = -1;
constexpr wint_t escape = 0x1B;

struct Look {
    short colour;
    attr_t attributes;
};

// These are in the order of Style.
constexpr auto looks = std::to_array<Look>({
    {default_colour, A_NORMAL},
    {COLOR_YELLOW, A_BOLD},
    {default_colour, A_DIM},
    {default_colour, A_BOLD},
    {COLOR_CYAN, A_NORMAL},
    {COLOR_MAGENTA, A_NORMAL},
    {COLOR_GREEN, A_NORMAL},
    {COLOR_RED, A_NORMAL},
    {COLOR_YELLOW, A_NORMAL},
    {COLOR_GREEN, A_BOLD},
    {default_colour, A_NORMAL},
    {default_colour, A_REVERSE},
});
static_assert(looks.size() == static_cast<std::size_t>(Style::bar) + 1);

struct Binding {
    wint_t code;
    Key key;
};

constexpr wint_t control(char letter) {
    return static_cast<wint_t>(letter - 'A' + 1);
}

constexpr auto function_keys = std::to_array<Binding>({
    {KEY_LEFT, Edit::left},
    {KEY_RIGHT, Edit::right},
    {KEY_HOME, Edit::home},
    {KEY_END, Edit::end},
    {KEY_BACKSPACE, Edit::erase_before},
    {KEY_DC, Edit::erase_after},
    {KEY_UP, Edit::older},
    {KEY_DOWN, Edit::newer},
    {KEY_ENTER, Control::enter},
    {KEY_PPAGE, Control::page_up},
    {KEY_NPAGE, Control::page_down},
    {KEY_F(7), Control::link},
});

constexpr auto control_characters = std::to_array<Binding>({
    {control('A'), Edit::home},
    {control('B'), Edit::left},
    {control('D'), Control::end_of_input},
    {control('E'), Edit::end},
    {control('F'), Edit::right},
    {control('H'), Edit::erase_before},
    {control('K'), Edit::erase_to_end},
    {control('L'), Control::redraw},
    {control('N'), Edit::newer},
    {control('P'), Edit::older},
    {control('U'), Edit::erase_to_start},
    {control('W'), Edit::erase_word},
    {'\x7F', Edit::erase_before},
    {'\t', Control::complete},
    {'\n', Control::enter},
    {'\r', Control::enter},
});

std::optional<Key> bound_to(wint_t code, const auto& bindings) {
    const auto* found = std::ranges::find(bindings, code, &Binding::code);
    return found == bindings.end() ? std::nullopt : std::optional(found->key);
}

bool wants_colour() {
    const char* no_colour = std::getenv("NO_COLOR");
    return no_colour == nullptr || *no_colour == '\0';
}

// Where a terminal has no italics, underlining is the custom.
attr_t with_emphasis(attr_t attributes, agents::Emphasis emphasis) {
    const attr_t italic = (termattrs() & A_ITALIC) != 0 ? A_ITALIC : A_UNDERLINE;
    return attributes | (emphasis.bold ? A_BOLD : A_NORMAL) |
           (emphasis.italic ? italic : A_NORMAL) | (emphasis.reverse ? A_REVERSE : A_NORMAL);
}

}  // namespace

bool has_full_screen() {
    int status = 0;
    if (::isatty(STDIN_FILENO) == 0 || ::isatty(STDOUT_FILENO) == 0 ||
        setupterm(nullptr, STDOUT_FILENO, &status) != OK) {
        return false;
    }
    const bool can_move_cursor = cursor_address != nullptr;
    del_curterm(cur_term);
    return can_move_cursor;
}

struct CursesTerminal::Curses {
    WINDOW* window = initscr();
    bool has_colour = wants_colour() && has_colors();
};

CursesTerminal::CursesTerminal() {
    constexpr int escape_delay_ms = 25;
    use_utf8_locale();
    curses_ = std::make_unique<Curses>();
    cbreak();
    noecho();
    keypad(curses_->window, true);
    nodelay(curses_->window, true);
    set_escdelay(escape_delay_ms);
    if (curses_->has_colour) {
        start_color();
        use_default_colors();
        for (std::size_t pair = 1; pair < looks.size(); ++pair) {
            init_pair(static_cast<short>(pair), looks.at(pair).colour, default_colour);
        }
        // Themes change the first sixteen colours, but not these two.
        constexpr short pure_black = 16;
        constexpr short pure_white = 231;
        const bool has_them = COLORS == 256;
        init_pair(static_cast<short>(Style::picture), has_them ? pure_white : COLOR_WHITE,
                  has_them ? pure_black : COLOR_BLACK);
    }
}

CursesTerminal::~CursesTerminal() {
    endwin();
}

int CursesTerminal::width() const {
    return getmaxx(curses_->window);
}

int CursesTerminal::height() const {
    return getmaxy(curses_->window);
}

void CursesTerminal::reset() {
    if (winsize size{}; ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    keypad(curses_->window, true);  // Stopping the program has turned it off.
    clearok(curses_->window, true);
}

std::optional<Key> CursesTerminal::read_key() {
    wint_t code = 0;
    for (int kind = 0; (kind = wget_wch(curses_->window, &code)) != ERR;) {
        if (const auto key = kind == KEY_CODE_YES ? bound_to(code, function_keys)
                                                  : bound_to(code, control_characters)) {
            return key;
        }
        if (kind != KEY_CODE_YES && code == escape) {
            // Alt and a letter is not that letter.
            if (wget_wch(curses_->window, &code) == ERR) {
                return Control::escape;
            }
        } else if (kind != KEY_CODE_YES) {
            return static_cast<char32_t>(code);
        }
    }
    return std::nullopt;
}

// Bars are in reverse video, and colours 16 to 231 are a cube of six levels each.
void CursesTerminal::colour_bars(std::string_view colour) {
    constexpr int first_of_cube = 16;
    constexpr short last_of_cube = 231;
    const auto rgb = rgb_of(colour);
    if (!curses_->has_colour || COLORS != 256 || !rgb) {
        init_pair(static_cast<short>(Style::bar), default_colour, default_colour);
        return;
    }
    const auto level = [](int part) { return std::max(part - 35, 0) / 40; };
    init_pair(static_cast<short>(Style::bar),
              static_cast<short>(first_of_cube + (36 * level(rgb->red)) + (6 * level(rgb->green)) +
                                 level(rgb->blue)),
              contrast(*rgb, {}) > contrast(*rgb, {255, 255, 255}) ? first_of_cube : last_of_cube);
}

void CursesTerminal::erase() {
    werase(curses_->window);
}

void CursesTerminal::put(int row, int column, const StyledLine& line, int width) {
    const auto pair = static_cast<std::size_t>(line.style);
    std::u32string text = clipped(line.text, width);
    if (line.style == Style::bar) {
        text.append(static_cast<std::size_t>(std::max(width - width_of(text), 0)), U' ');
    }
    if (wmove(curses_->window, row, column) == ERR) {
        return;
    }
    const auto emphasis_at = [&](std::size_t at) {
        return at < line.emphases.size() ? line.emphases[at] : agents::Emphasis{};
    };
    for (std::size_t at = 0; at < text.size();) {
        const agents::Emphasis emphasis = emphasis_at(at);
        std::wstring run;
        for (; at < text.size() && emphasis_at(at) == emphasis; ++at) {
            run += static_cast<wchar_t>(text[at]);
        }
        wattr_set(curses_->window, with_emphasis(looks.at(pair).attributes, emphasis),
                  static_cast<short>(curses_->has_colour ? pair : 0), nullptr);
        waddwstr(curses_->window, run.c_str());
    }
}

void CursesTerminal::show(int cursor_row, int cursor_column) {
    wmove(curses_->window, cursor_row, cursor_column);
    wrefresh(curses_->window);
}

}  // namespace stanze::terminal
