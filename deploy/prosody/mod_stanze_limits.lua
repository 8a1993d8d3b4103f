-- For the Prosody that `stanze serve` starts: one account cannot take the time or the memory that
-- the others need.
local bytes_per_second = module:get_option_number("stanze_upload_rate"); -- 0 for no limit.
local most_unread_bytes = module:get_option_number("stanze_unread_bytes");

local accounts = prosody.hosts[module.host].sessions;

-- An account's connections share its rate. What they send beyond it waits in their own sockets.
local function share_rate(event)
	local account = accounts[event.session.username];
	local sessions = account and account.sessions or {};
	local count = 0;
	for _ in pairs(sessions) do
		count = count + 1;
	end
	for _, session in pairs(sessions) do
		session.conn:setlimit(bytes_per_second / count);
	end
end

module:hook("resource-bind", share_rate);
module:hook("resource-unbind", share_rate);

local function unread_bytes(conn)
	if type(conn.writebuffer) ~= "table" then
		return #(conn.writebuffer or "");
	end
	local bytes = 0;
	for _, piece in ipairs(conn.writebuffer) do
		bytes = bytes + #piece;
	end
	return bytes;
end

-- Prosody itself would keep any amount for a client that asks and never reads.
local seconds_between_rounds = 2;
module:add_timer(seconds_between_rounds, function ()
	for _, session in pairs(prosody.full_sessions) do
		local conn = session.conn;
		if conn.writebuffer and unread_bytes(conn) > most_unread_bytes then
			module:log("warn", "Dropping %s, which has stopped reading", session.full_jid);
			conn.writebuffer = nil;
			conn:close();
		end
	end
	return seconds_between_rounds;
end);
