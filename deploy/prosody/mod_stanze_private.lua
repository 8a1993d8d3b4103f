-- For the Prosody that `stanze serve` starts. The coordinator decides who may register (XEP-0445) and
-- who may write to whom, can delete accounts, and hears at once of every client that goes.
local st = require "util.stanza";
local jid = require "util.jid";
local async = require "util.async";
local new_id = require "util.id".medium;
local equals = require "util.hashes".equals;
local usermanager = require "core.usermanager";

local xmlns_host = "urn:stanze:host:1";
local own_token = assert(module:get_option_string("stanze_own_token")); -- For the minds of NPCs.
local coordinator = assert(module:get_option_string("stanze_coordinator"));

module:depends("register_ibr");
module:depends("stanze_quota");

-- Holds up only the session that it is called for. Returns the coordinator's objection, if any.
local function objection_to(question, attributes)
	attributes.xmlns = xmlns_host;
	local request = st.iq({ type = "get", from = module.host, to = coordinator, id = new_id() })
		:tag(question, attributes):up();
	local _, objection = async.wait_for(module:send_iq(request, nil, 10));
	return objection;
end

module:hook("stream-features", function (event)
	if event.origin.type == "c2s_unauthed" and event.origin.secure then
		event.features:tag("register", { xmlns = "urn:xmpp:ibr-token:0" }):up();
	end
end);

module:hook("stanza/iq/urn:xmpp:pars:0:preauth", function (event)
	local session, request = event.origin, event.stanza;
	local token = request.tags[1].attr.token or "";
	local objection = not equals(token, own_token) and objection_to("invitation", { token = token });
	if objection then
		session.send(st.error_reply(request, objection.type, objection.condition, objection.text));
	else
		session.stanze_token = token;
		session.send(st.reply(request));
	end
	return true;
end);

-- A name that exists is left for Prosody to refuse.
module:hook("user-registering", function (event)
	local token = event.session and event.session.stanze_token;
	if not token then
		event.allowed = false;
		event.reason = "Accounts here are made by invitation, or by the host.";
	elseif not equals(token, own_token) and not usermanager.user_exists(event.username, module.host) then
		event.error = objection_to("registration", { token = token, user = event.username, address = event.ip });
		event.allowed = event.allowed and not event.error;
	end
end);

module:hook("iq-set/host/" .. xmlns_host .. ":erase", function (event)
	if event.stanza.attr.from == coordinator then
		local user = event.stanza.tags[1].attr.user;
		if not usermanager.user_exists(user, module.host) or usermanager.delete_user(user, module.host) then
			event.origin.send(st.reply(event.stanza):tag("erased", { xmlns = xmlns_host, user = user }));
		end
		return true;
	end
end);

-- A ban, a mute and an ignore also hold for what one account sends straight to another.
local function check_contact(event)
	local session, stanza = event.origin, event.stanza;
	local user, host = jid.split(stanza.attr.to);
	if not user or host ~= module.host or user == session.username then
		return;
	end
	if objection_to("contact", { sender = jid.bare(session.full_jid), recipient = jid.bare(stanza.attr.to) }) then
		if stanza.attr.type ~= "error" then
			session.send(st.error_reply(stanza, "cancel", "service-unavailable"));
		end
		return true;
	end
end

local function check_contact_if(...)
	local types = require "util.set".new({ ... });
	return function (event)
		return types:contains(event.stanza.attr.type or "") and check_contact(event) or nil;
	end
end

for _, target in ipairs({ "bare", "full" }) do
	module:hook("pre-message/" .. target, check_contact, 100);
	module:hook("pre-presence/" .. target, check_contact_if("subscribe"), 100);
end
module:hook("pre-iq/full", check_contact_if("get", "set"), 100);

-- A player in the direct chat sends no presence, so Prosody itself would say nothing.
module:hook("resource-unbind", function (event)
	module:send(st.presence({ type = "unavailable", from = event.session.full_jid, to = coordinator }));
end);
