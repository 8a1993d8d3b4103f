#include "agents/minds/stock_lines.hpp"

#include <map>

namespace stanze::agents {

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

}  // namespace stanze::agents
