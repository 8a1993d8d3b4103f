-- A command for prosodyctl, behind `stanze account`. Its input has a line each for the action ("add",
-- "passwd", or "set" for either), the user, the domain and the password. Of prosodyctl's own commands,
-- "register" shows the password in the process list, and from Prosody 13 the others need a server.
local storagemanager = require "core.storagemanager";
local usermanager = require "core.usermanager";

-- server/prosody/accounts.cpp knows these. Prosody itself fails with 1.
local status = { done = 0, failed = 1, exists = 10, missing = 11 };

function module.command()
	local action, user, host, password = io.read("*l", "*l", "*l", "*l");
	storagemanager.initialize_host(host);
	usermanager.initialize_host(host);
	local exists = usermanager.user_exists(user, host);
	if action == "add" and exists then
		return status.exists;
	elseif action == "passwd" and not exists then
		return status.missing;
	end
	local is_done, fault = usermanager.create_user(user, password, host);
	if is_done and exists then
		is_done, fault = storagemanager.open(host, "stanze_replaced"):set(user, { at = os.time() });
		storagemanager.open(host, "stanze_overheard"):set(user, nil);
	end
	if not is_done then
		print(fault);
	end
	return is_done and status.done or status.failed;
end
