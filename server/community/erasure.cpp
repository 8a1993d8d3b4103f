#include "server/community/erasure.hpp"

#include "server/coordinator/usher.hpp"
#include "server/parties/joining.hpp"

namespace stanze::server {

void erase_player(Errand& errand, const Member& member) {
    House& house = errand.house;
    const AccountId account = member.account;
    errand.audit("erase", account);
    leave_party(errand, account);
    for (auto& [game, party] : house.parties.all()) {
        party.passes.erase(account);
        if (party.host == account && party.members.empty()) {
            end_party(errand, party);
        } else {
            party.replace_host(account, errand.writes());
        }
    }
    Usher(house, errand.entry)
        .send_away(member.address, notice("Your data here has been deleted."));
    errand.afterwards([&house, &entry = errand.entry, account, address = member.address,
                       character = member.character] {
        Venue& open = house.venue(open_game);
        open.publish(open.game().forget(character), entry);
        for (auto& [game, venue] : house.venues) {
            venue.chronicle().forget(account);
        }
        house.roster.erase(account, entry.writes);
        if (!house.rules.home_domain.empty() && address.ends_with('@' + house.rules.home_domain)) {
            house.gate.put({Listing::List::erasures, address}, entry.writes);
        }
        entry.deliveries.push_back({.reply = [&outlet = house.outlet, address](const Update&) {
            outlet.erased(address);
        }});
    });
}

}  // namespace stanze::server
