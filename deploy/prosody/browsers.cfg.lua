-- What a Prosody needs, besides stanze.cfg.lua, to let browsers play through the proxy of
-- Caddyfile.component. These settings go above the first VirtualHost.
http_interfaces = { "127.0.0.1" }
http_ports = { 5280 }
https_ports = { }
http_default_host = "example.org"

-- Also add "websocket" to the modules_enabled of the VirtualHost "example.org". Leave
-- consider_websocket_secure off, so that only what the proxy reports as https can log in.

-- Only for `stanze serve --anonymous guests.example.org`, which lets anybody play with no account.
VirtualHost "guests.example.org"
	authentication = "anonymous"
	modules_enabled = { "stanze_fanout" }
	stanze_components = { "world.example.org" }
