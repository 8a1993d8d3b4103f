-- For the Prosody that `stanze serve` starts: accounts are made only with a token that the
-- coordinator accepts (XEP-0445), it can delete them, and it hears at once of every client that goes.
local st = require "util.stanza";
local new_id = require "util.id".medium;
local equals = require "util.hashes".equals;
local usermanager = require "core.usermanager";

local xmlns_host = "urn:stanze:host:1";
local own_token = assert(module:get_option_string("stanze_own_token")); -- For the minds of NPCs.
local coordinator = assert(module:get_option_string("stanze_coordinator"));

module:depends("register_ibr");

module:hook("stream-features", function (event)
	if event.origin.type == "c2s_unauthed" and event.origin.secure then
		event.features:tag("register", { xmlns = "urn:xmpp:ibr-token:0" }):up();
	end
end);

module:hook("stanza/iq/urn:xmpp:pars:0:preauth", function (event)
	local session, request = event.origin, event.stanza;
	local token = request.tags[1].attr.token or "";
	local function accept()
		session.stanze_invited = true;
		session.send(st.reply(request));
	end
	local function refuse()
		local reason = "the invitation is not valid: it may have run out or been revoked";
		session.send(st.error_reply(request, "cancel", "forbidden", reason));
	end
	if equals(token, own_token) then
		accept();
	else
		local question = st.iq({ type = "get", from = module.host, to = coordinator, id = new_id() })
			:tag("invitation", { xmlns = xmlns_host, token = token }):up();
		module:send_iq(question, nil, 10):next(accept, refuse);
	end
	return true;
end);

module:hook("iq-set/host/" .. xmlns_host .. ":erase", function (event)
	if event.stanza.attr.from == coordinator then
		local user = event.stanza.tags[1].attr.user;
		event.origin.send(st.reply(event.stanza));
		usermanager.delete_user(user, module.host);
		return true;
	end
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
