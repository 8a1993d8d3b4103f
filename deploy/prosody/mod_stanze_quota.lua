-- For the Prosody that `stanze serve` starts: bounds what one account keeps there, such as avatars,
-- bookmarks and contacts. An account that is past the limit can still delete things.
local st = require "util.stanza";
local lfs = require "lfs";
local datamanager = require "util.datamanager";

local most_bytes = 4 * 1024 * 1024;
local least_bytes_of_a_file = 4096;
local seconds_between_counts = 5;

local accounts = require "util.cache".new(10000); -- By user: an estimate of `bytes`, and when it was `counted`.

local function bytes_on_disk(user)
	local folder, name = datamanager.getpath(user, module.host, "accounts"):match("^(.*)/accounts/(.*)%.dat$");
	local bytes = 0;
	for store in lfs.dir(folder) do
		for _, ending in ipairs({ "dat", "list" }) do
			local size = lfs.attributes(("%s/%s/%s.%s"):format(folder, store, name, ending), "size");
			bytes = bytes + (size and math.max(size, least_bytes_of_a_file) or 0);
		end
	end
	return bytes;
end

local function adds_data(stanza)
	if stanza.name == "presence" then
		return stanza.attr.type == "subscribe";
	end
	local content = stanza.attr.type == "set" and stanza.tags[1];
	if not content then
		return false;
	elseif content.name == "pubsub" then
		return not (content:get_child("retract") or content:get_child("delete") or content:get_child("purge"));
	elseif content.attr.xmlns == "jabber:iq:roster" then
		return content:find("item@subscription") ~= "remove";
	end
	return content.name == "vCard" or content.attr.xmlns == "jabber:iq:private";
end

-- The estimate only grows, and the files are counted when it reaches the limit.
local function check_quota(event)
	local session, stanza = event.origin, event.stanza;
	if not adds_data(stanza) then
		return;
	end
	local account = accounts:get(session.username);
	local size = math.max(#tostring(stanza), least_bytes_of_a_file);
	local may_count = not (account and account.is_full and os.time() < account.counted + seconds_between_counts);
	if not account or (account.bytes + size > most_bytes and may_count) then
		account = { bytes = bytes_on_disk(session.username), counted = os.time() };
		accounts:set(session.username, account);
	end
	account.is_full = account.bytes + size > most_bytes;
	if account.is_full then
		session.send(st.error_reply(stanza, "wait", "resource-constraint", "An account keeps at most 4 MiB here."));
		return true;
	end
	account.bytes = account.bytes + size;
end

module:hook("pre-iq/bare", check_quota, 50);
module:hook("pre-presence/bare", check_quota, 50);
