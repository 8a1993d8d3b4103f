-- For the Prosody that `stanze serve` starts: marks the connections on which the coordinator honours
-- no rank. Whoever has read a password on plain http could use it over TLS too, so from then on
-- its account is marked everywhere but on this machine, until the password is replaced from here.
local new_id = require "util.id".short;

local mark = "overheard."; -- server/state/overheard.hpp knows it.
local overheard = module:open_store("stanze_overheard");

local function is_plain(session)
	return session.websocket_request and session.websocket_request.stanze_is_plain;
end

local function is_local(session)
	if session.websocket_request then
		return session.websocket_request.stanze_is_local;
	end
	return session.ip == session.conn.sockname or session.ip:find("^127%.") ~= nil;
end

local function is_marked(resource)
	return resource:sub(1, #mark) == mark;
end

local function note(user, session)
	if session and is_plain(session) and not overheard:get(user) then
		overheard:set(user, { at = os.time() });
	end
end

module:hook("user-registered", function (event)
	overheard:set(event.username, nil);
	note(event.username, event.session);
end);

module:hook("authentication-success", function (event)
	note(event.session.username, event.session);
end);

module:hook("user-password-changed", function (event)
	local account = event.resource and prosody.hosts[module.host].sessions[event.username];
	local session = account and account.sessions[event.resource];
	if session and is_local(session) then
		overheard:set(event.username, nil);
	elseif session then
		note(event.username, session);
	end
end);

module:hook("pre-resource-bind", function (event)
	local session = event.session;
	if is_plain(session) or (not is_local(session) and overheard:get(session.username)) then
		local resource = event.resource or new_id();
		event.resource = is_marked(resource) and resource or mark .. resource;
	end
end, -10);
