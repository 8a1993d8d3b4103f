-- What a Prosody needs for `stanze serve --component world.example.org`. Merge it into your own
-- configuration: these settings go above the first VirtualHost.
plugin_paths = { "/usr/share/stanze/prosody" }
component_interfaces = { "127.0.0.1" }
component_ports = { 5347 }

-- The default collector cannot keep up with a busy room. This one takes more memory, and is six
-- times as fast. Lua 5.4 counts its speed otherwise, and at 200 would pause for most of a second.
-- Prosody 13 keeps Lua's own names in `Lua`, which 0.12 lacks.
gc = { mode = "incremental", threshold = 300, speed = (Lua or _G)._VERSION == "Lua 5.4" and 4 or 200 }
network_settings = { nagle = false, tcp_backlog = 1024 }

-- By default, stream management asks for an acknowledgement after every burst.
smacks_max_unacked_stanzas = 10

VirtualHost "example.org"
	modules_enabled = { "stanze_fanout" }
	stanze_components = { "world.example.org" }

Component "world.example.org"
	component_secret = "the text of the secret file"
	-- So that a coordinator that has lost its link need not wait for the old one to time out.
	component_conflict_resolve = "kick_old"
