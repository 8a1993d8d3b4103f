-- For the Prosody that `stanze serve` starts: a client can change its own password (XEP-0077), and
-- a password that the host has replaced keeps nobody connected.
local st = require "util.stanza";

module:depends("user_account_management");

local function guard(event)
	local query = event.stanza.tags[1];
	local reason;
	if query:get_child("remove") then
		reason = "An account here is deleted in the game, so that its character goes with it.";
	elseif event.stanza.attr.type == "set" and query:get_child_text("password") == "" then
		reason = "A password cannot be empty.";
	end
	if reason then
		event.origin.send(st.error_reply(event.stanza, "cancel", "not-allowed", reason));
		return true;
	end
end

module:hook("iq/self/jabber:iq:register:query", guard, 10);
module:hook("iq/host/jabber:iq:register:query", guard, 10);

-- mod_stanze_account runs in another process, and leaves a note here for each password that it sets.
local replaced = module:open_store("stanze_replaced");

local function end_old_sessions(user)
	if replaced:get(user) then
		replaced:set(user, nil);
		prosody.events.fire_event("user-password-changed", { username = user, host = module.host });
	end
end

-- So that a client with the new password is not taken for one with the old.
module:hook("pre-resource-bind", function (event)
	end_old_sessions(event.session.username);
end);

local seconds_between_looks = 2;
module:add_timer(seconds_between_looks, function ()
	for user in replaced:users() do
		end_old_sessions(user);
	end
	return seconds_between_looks;
end);
