#include "frontends/bench/chat/scripts.hpp"

#include <fmt/core.h>

namespace stanze::bench {

std::string servers_own_room(int room) {
    return fmt::format("room{}@rooms.localhost", room);
}

RawClient::Script xmpp_login(bool has_stream_management) {
    const RawClient::Step greeting{
        "<stream:stream to='localhost' version='1.0' xmlns='jabber:client' "
        "xmlns:stream='http://etherx.jabber.org/streams'>",
        "</stream:features>"};
    RawClient::Script script{
        greeting,
        {"<auth xmlns='urn:ietf:params:xml:ns:xmpp-sasl' mechanism='ANONYMOUS'/>", "<success"},
        greeting,
        {"<iq type='set' id='b'><bind xmlns='urn:ietf:params:xml:ns:xmpp-bind'/></iq>", "</iq>"}};
    if (has_stream_management) {
        script.push_back({"<enable xmlns='urn:xmpp:sm:3'/>", "<enabled"});
    }
    return script;
}

RawClient::Step join(const std::string& room, int player) {
    return {fmt::format(
                "<presence to='{}/player{}'><x xmlns='http://jabber.org/protocol/muc'/></presence>",
                room, player),
            "code='110'"};
}

// The message has an id, as a real client's does, so the coordinator stores that it has seen it.
std::string group_message(const std::string& room, const std::string& body) {
    static std::uint64_t count = 0;
    return fmt::format("<message to='{}' type='groupchat' id='{:016}'><body>{}</body></message>",
                       room, ++count, body);
}

void connect_all(agents::EventLoop& loop, std::deque<RawClient>& clients, int count,
                 const std::function<void(int player)>& add) {
    constexpr int at_a_time = 10;
    for (int player = 0; player < count + at_a_time; ++player) {
        if (player >= at_a_time) {
            const RawClient& earliest = clients.at(player - at_a_time);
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
