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

-- Returns how many filters a session's stanzas pass, and the attribute that its text needs. The
-- WebSocket's filter is left out, since all that it does is to add that attribute to a copy.
local function filters_of(session)
	local filters = session.filters["stanzas/out"];
	if session.filters.stanze_is_websocket then
		return #filters - 1, " xmlns='jabber:client'";
	end
	return filters and #filters or 0, "";
end

local function deliver(origin, recipients, xml)
	local name, rest = xml:match("^(<%l+)(.*)$");
	local stanza;
	for jid in recipients:gmatch("[^\n]+") do
		local session = sessions[jid];
		local takes_text = session and session.rawsend; -- A BOSH session takes only stanzas.
		local filter_count, namespace;
		if takes_text then
			filter_count, namespace = filters_of(session);
		end
		local is_plain = filter_count == 0 and session.conn;
		if not is_plain then
			stanza = stanza or assert(parse(xml));
		end
		if not session then
			-- The router forwards it, or bounces it.
			prosody.core_process_stanza(origin, addressed(stanza, jid));
		elseif is_plain then
			session.stanze_to = session.stanze_to or " to='" .. st.xml_escape(jid) .. "'";
			hold_writes(session.conn);
			session.rawsend(name .. session.stanze_to .. namespace .. rest);
		elseif session.smacks and filter_count == 1 then
			stanza.attr.to = jid; -- Stream management keeps a copy, and changes nothing.
			if session.filters["stanzas/out"][1](stanza, session) then
				session.rawsend(name .. " to='" .. st.xml_escape(jid) .. "'" .. namespace .. rest);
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
