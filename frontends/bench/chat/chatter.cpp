#include "frontends/bench/chat/chatter.hpp"

#include <fmt/core.h>

namespace stanze::bench {

std::string servers_own_room(int room) {
    return fmt::format("room{}@rooms.localhost", room);
}

Talker::Script xmpp_login(bool has_stream_management) {
    const Talker::Step greeting{
        "<stream:stream to='localhost' version='1.0' xmlns='jabber:client' "
        "xmlns:stream='http://etherx.jabber.org/streams'>",
        "</stream:features>"};
    Talker::Script script{
        greeting,
        {"<auth xmlns='urn:ietf:params:xml:ns:xmpp-sasl' mechanism='ANONYMOUS'/>", "<success"},
        greeting,
        {"<iq type='set' id='b'><bind xmlns='urn:ietf:params:xml:ns:xmpp-bind'/></iq>", "</iq>"}};
    if (has_stream_management) {
        script.push_back({"<enable xmlns='urn:xmpp:sm:3'/>", "<enabled"});
    }
    return script;
}

Talker::Step join(const std::string& room, int player) {
    return {fmt::format(
                "<presence to='{}/player{}'><x xmlns='http://jabber.org/protocol/muc'/></presence>",
                room, player),
            "code='110'"};
}

// With an id, as real clients send it. The coordinator then stores that it has seen the message.
std::string group_message(const std::string& room, const std::string& body) {
    static std::uint64_t count = 0;
    return fmt::format("<message to='{}' type='groupchat' id='{:016}'><body>{}</body></message>",
                       room, ++count, body);
}

void assemble(agents::EventLoop& loop, std::deque<Talker>& talkers, int count,
              const std::function<void(int player)>& add) {
    constexpr int at_a_time = 10;
    for (int player = 0; player < count + at_a_time; ++player) {
        if (player >= at_a_time) {
            const Talker& earliest = talkers.at(player - at_a_time);
            if (!loop.run_until([&] { return earliest.is_ready(); }, std::chrono::seconds(60))) {
                throw Failure(fmt::format("A client waited in vain for {}", earliest.awaited()));
            }
        }
        if (player < count) {
            add(player);
        }
    }
}

}  // namespace stanze::bench
