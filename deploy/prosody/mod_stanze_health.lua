-- For the Prosody that `stanze serve` starts, which would run on without a module that it could not
-- load: a visitor can ask whether all of ours are there.
local st = require "util.stanza";
local is_loaded = require "core.modulemanager".is_loaded;

module:hook("stanza/iq/urn:stanze:host:1:modules", function (event)
	local missing = {};
	for name in module:get_option_set("modules_enabled") do
		if not is_loaded(module.host, name) then
			missing[#missing + 1] = "mod_" .. name;
		end
	end
	if missing[1] then
		event.origin.send(st.error_reply(event.stanza, "cancel", "item-not-found", table.concat(missing, ", ")));
	else
		event.origin.send(st.reply(event.stanza));
	end
	return true;
end);
