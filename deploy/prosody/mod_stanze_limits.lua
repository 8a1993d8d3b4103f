-- For the Prosody that `stanze serve` starts: one account cannot take the time or the memory that
-- the others need.
local bytes_per_second = module:get_option_number("stanze_upload_rate"); -- 0 for no limit.
local most_unread_bytes = module:get_option_number("stanze_unread_bytes");
local most_elements = module:get_option_number("c2s_max_child_elements");

local accounts = prosody.hosts[module.host].sessions;

-- Prosody reads c2s_max_child_elements, but does not always hand it to its parser.
module:hook("stream-features", function (event)
	local session = event.origin;
	if session.stream and session.stanza_size_limit then
		session.stream:set_stanza_size_limit(session.stanza_size_limit, most_elements);
	end
end);

-- A BOSH session has none, and nor has one that is waiting to be resumed.
local function own_connection(session)
	return session.rawsend and session.conn;
end

-- An account's connections share its rate. What they send beyond it waits in their own sockets.
local function share_rate(event)
	local account = accounts[event.session.username];
	local conns = {};
	for _, session in pairs(account and account.sessions or {}) do
		if own_connection(session) then
			conns[#conns + 1] = session.conn;
		end
	end
	for _, conn in ipairs(conns) do
		conn:setlimit(bytes_per_second / #conns);
	end
end

module:hook("resource-bind", share_rate);
module:hook("resource-unbind", share_rate);

-- It is a string, or else a list of them in Prosody 0.12 and an object with a length in 13.
local function unread_bytes(conn)
	if type(conn.writebuffer) == "string" or getmetatable(conn.writebuffer) then
		return #conn.writebuffer;
	end
	local bytes = 0;
	for _, piece in ipairs(conn.writebuffer) do
		bytes = bytes + #piece;
	end
	return bytes;
end

-- Prosody 0.12 would keep any amount for a client that asks and never reads.
local seconds_between_rounds = 2;
module:add_timer(seconds_between_rounds, function ()
	for _, session in pairs(module:shared("/*/c2s/sessions")) do
		local conn = own_connection(session);
		if conn and conn.writebuffer and unread_bytes(conn) > most_unread_bytes then
			module:log("warn", "Dropping %s, which has stopped reading", session.full_jid or session.ip);
			conn.writebuffer = nil;
			conn:close();
		end
	end
	return seconds_between_rounds;
end);
