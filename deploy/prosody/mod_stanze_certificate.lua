-- For the Prosody that `stanze serve` starts: the host's own certificate is shown on a port of its
-- own, so that renewing it never changes the key that invitations name.
local create_context = require "core.certmanager".create_context;

local port = module:get_option_number("stanze_chat_port");
local context;

function module.load()
	local renewed, fault = create_context(module.host, "server", module:get_option("stanze_chat_ssl"));
	context = assert(renewed or context, fault);
end
module:hook_global("config-reloaded", module.load);

-- Before mod_tls, which keeps a context that is already set.
module:hook("stream-features", function (event)
	if tonumber(event.origin.conn:serverport()) == port then
		event.origin.ssl_ctx = context;
	end
end, 10);
