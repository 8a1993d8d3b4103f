-- Copies stanzas from a Stanze coordinator to many players each. They come as text, so that they
-- need be neither parsed nor serialised here, which is why only listed components may send them.
-- Enable it on the VirtualHost, and list the coordinators' domains in `stanze_components`.
local st = require "util.stanza";
local parse = require "util.xml".parse;

local xmlns = "urn:stanze:fanout:1";
local sessions = prosody.full_sessions;
local trusted;

function module.load()
	trusted = module:get_option_set("stanze_components", {});
end
module:hook_global("config-reloaded", module.load);

module:depends("disco");
module:add_feature(xmlns);

-- All that a player gets from one read of the coordinator's link goes out in one write, at the end
-- of that read. Left to Prosody, each write would also cost a timer and two calls to epoll.
local bytes_in_a_read = 256 * 1024;
local held; -- The connections with such a write to come. Nil between reads.

local function hold_writes(conn)
	if held and conn.onwritable and not conn._write_lock then
		conn:pause_writes();
		held[#held + 1] = conn;
	end
end

local function write_after_each_read(component)
	local read = component.data;
	function component.data(...)
		held = {};
		local succeeded, fault = pcall(read, ...);
		local conns = held;
		held = nil;
		for _, conn in ipairs(conns) do
			if conn.conn then
				conn:onwritable();
				conn:resume_writes();
			end
		end
		assert(succeeded, fault);
	end
	component.conn:set_mode(bytes_in_a_read);
	component.stanze_reads = true;
end

local function addressed(stanza, jid)
	local copy = st.clone(stanza);
	copy.attr.to = jid;
	return copy;
end

-- The mark is on the filters because they stay with the connection when a stream is resumed.
module:hook_global("websocket-session", function (event)
	event.session.filters.stanze_is_websocket = true;
end);

-- Returns how many filters a session's stanzas pass. The WebSocket's own is left out, since all
-- that it does is to add a namespace, which send_text does too.
local function count_filters(session)
	local filters = session.filters["stanzas/out"];
	return (filters and #filters or 0) - (session.filters.stanze_is_websocket and 1 or 0);
end

local websocket_namespace = " xmlns='jabber:client'";

-- What begins a text frame of this length (RFC 6455), for the lengths that take two bytes.
local frame_heads = setmetatable({}, { __index = function (heads, length)
	heads[length] = string.char(0x81, 126, math.floor(length / 256), length % 256);
	return heads[length];
end });

local function send_text(session, jid, name, rest)
	session.stanze_to = session.stanze_to or " to='" .. st.xml_escape(jid) .. "'";
	local to = session.stanze_to;
	if not session.filters.stanze_is_websocket then
		return session.rawsend(name .. to .. rest);
	end
	local length = #name + #to + #websocket_namespace + #rest;
	if length < 126 or length > 0xFFFF or session.filters["bytes/out"][2] or not session.conn then
		return session.rawsend(name .. to .. websocket_namespace .. rest);
	end
	session.conn:write(frame_heads[length] .. name .. to .. websocket_namespace .. rest);
end

local function deliver(origin, recipients, xml)
	local name, rest = xml:match("^(<%l+)(.*)$");
	local stanza;
	for jid in recipients:gmatch("[^\n]+") do
		local session = sessions[jid];
		-- A BOSH session takes only stanzas, and no text.
		local filter_count = session and session.rawsend and count_filters(session);
		local is_plain = filter_count == 0 and session.conn;
		if not is_plain then
			stanza = stanza or assert(parse(xml));
		end
		if not session then
			-- The router forwards it, or bounces it.
			prosody.core_process_stanza(origin, addressed(stanza, jid));
		elseif is_plain then
			hold_writes(session.conn);
			send_text(session, jid, name, rest);
		elseif session.smacks and filter_count == 1 then
			stanza.attr.to = jid; -- Stream management keeps a copy, and changes nothing.
			if session.filters["stanzas/out"][1](stanza, session) then
				send_text(session, jid, name, rest);
			end
		else
			session.send(addressed(stanza, jid));
		end
	end
end

module:hook("message/host", function (event)
	local origin, stanza = event.origin, event.stanza;
	local copies = stanza:get_child_text("copies", xmlns);
	if not copies or stanza.attr.type == "error" then
		return;
	end
	if origin.type ~= "component" or not trusted:contains(origin.host) then
		origin.send(st.error_reply(stanza, "auth", "forbidden", "Not listed in stanze_components."));
		return true;
	end
	if not origin.stanze_reads then
		write_after_each_read(origin);
	end
	-- A line for each recipient, and then one with the stanza. No address begins with "<".
	for recipients, xml in copies:gmatch("(.-)\n(<[^\n]+)\n") do
		deliver(origin, recipients, xml);
	end
	return true;
end, 10);
