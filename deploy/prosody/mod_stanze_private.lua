-- For the Prosody that `stanze serve` starts: accounts are made only with the invitation's token
-- (XEP-0445), and the coordinator hears at once of every client that goes away.
local st = require "util.stanza";
local equals = require "util.hashes".equals;

local token = assert(module:get_option_string("stanze_invitation_token"));
local coordinator = assert(module:get_option_string("stanze_coordinator"));

module:depends("register_ibr");

module:hook("stream-features", function (event)
	if event.origin.type == "c2s_unauthed" and event.origin.secure then
		event.features:tag("register", { xmlns = "urn:xmpp:ibr-token:0" }):up();
	end
end);

module:hook("stanza/iq/urn:xmpp:pars:0:preauth", function (event)
	local session, request = event.origin, event.stanza;
	session.stanze_invited = equals(request.tags[1].attr.token or "", token);
	if session.stanze_invited then
		session.send(st.reply(request));
	else
		session.send(st.error_reply(request, "cancel", "forbidden", "the invitation is not valid"));
	end
	return true;
end);

module:hook("user-registering", function (event)
	if not (event.session and event.session.stanze_invited) then
		event.allowed = false;
		event.reason = "Accounts here are made by invitation, or by the host.";
	end
end);

-- A player in the direct chat sends no presence, so Prosody itself would say nothing.
module:hook("resource-unbind", function (event)
	module:send(st.presence({ type = "unavailable", from = event.session.full_jid, to = coordinator }));
end);
