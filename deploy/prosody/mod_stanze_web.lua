-- For the Prosody that `stanze serve` starts: decides where browsers can connect and which requests
-- are answered, and serves the page's files. It opens the ports itself, so that they can change
-- while Prosody runs.
local create_context = require "core.certmanager".create_context;
local portmanager = require "core.portmanager";
local http = require "net.http.server";
local net = require "net.server";
local ip = require "util.ip";
local json = require "util.json";
local lfs = require "lfs";

local folder = assert(module:get_option_string("stanze_web_folder"));
local port = assert(module:get_option_number("stanze_web_port"));
local names = module:get_option_set("stanze_web_names", {});
local proxy_origin, proxy_path = module:get_option_string("stanze_web_url", ""):match("^(https://[^/]+)(.*)/$");
local is_open; -- Whether other machines are let in.

-- Words

-- build.js takes these from the language packs.
local function read_messages()
	local file = io.open(folder .. "/site.json", "rb");
	if not file then
		return {};
	end
	local messages = json.decode(file:read("*a"));
	file:close();
	return messages or {};
end

local messages_by_language = read_messages();

-- Words a message in the language that the request likes best.
local function t(key, request)
	local best, best_weight = messages_by_language.en or {}, 0;
	for wish in (request and request.headers.accept_language or ""):lower():gmatch("[^,]+") do
		local tag, weight = wish:match("[%w-]+") or "", tonumber(wish:match(";%s*q=([%d.]+)") or 1) or 0;
		local messages = messages_by_language[tag] or messages_by_language[tag:match("^%w*")];
		if messages and weight > best_weight then
			best, best_weight = messages, weight;
		end
	end
	return best[key] or key;
end

-- Listening

local listeners = {}; -- By scheme and address.

local function close_listener(key)
	listeners[key].server:close();
	portmanager.get_active_services():remove("http", listeners[key].address, port);
	listeners[key] = nil;
end

local function open_listener(key, address, context)
	local server, fault = net.listen(address, port, http.listener, { tls_ctx = context, tls_direct = context ~= nil });
	if not server then
		return ("Cannot listen on %s port %d: %s."):format(address, port, fault);
	end
	listeners[key] = { server = server, address = address, service = portmanager.get_service("http") };
	portmanager.get_active_services():add("http", address, port, listeners[key]);
end

local function listen()
	local wanted, fault = {}, nil;
	for _, address in ipairs(module:get_option_array("stanze_web_http", {})) do
		wanted["http " .. address] = { address = address };
	end
	for _, address in ipairs(module:get_option_array("stanze_web_https", {})) do
		local context = create_context("stanze_web", "server", module:get_option("stanze_chat_ssl"));
		if not context and not listeners["https " .. address] then
			return "The certificate or its key cannot be read.";
		end
		wanted["https " .. address] = { address = address, context = context };
	end
	for key in pairs(listeners) do
		if not wanted[key] then
			close_listener(key);
		end
	end
	for key, wish in pairs(wanted) do
		if not listeners[key] then
			fault = open_listener(key, wish.address, wish.context) or fault;
		elseif wish.context then
			listeners[key].server.tls_ctx = wish.context; -- Prosody's set_sslctx has no effect here.
		end
	end
	return fault;
end

local function drop_other_machines()
	for _, session in pairs(module:shared("/*/c2s/sessions")) do
		if session.websocket_request and session.websocket_request.stanze_is_remote then
			session:close({ condition = "policy-violation", text = t("page.site.now_closed", session.websocket_request) });
		end
	end
end

-- server/prosody/private_prosody.cpp waits for this file, which is empty if all went well.
local function report(fault)
	local name = prosody.paths.data .. "/web.report";
	local file = assert(io.open(name .. ".new", "w"));
	file:write(fault or "");
	file:close();
	assert(os.rename(name .. ".new", name));
end

local function configure()
	is_open = module:get_option_boolean("stanze_web_open");
	local fault = listen();
	if not is_open then
		drop_other_machines();
	end
	report(fault);
end

-- Who is let in

local function range_test(...)
	local ranges = {};
	for index, range in ipairs({ ... }) do
		ranges[index] = { ip.parse_cidr(range) };
	end
	return function (text)
		local address = ip.new_ip((text:gsub("%%.*", "")));
		for _, range in ipairs(address and ranges or {}) do
			if address.proto == range[1].proto and ip.match(address, range[1], range[2]) then
				return true;
			end
		end
		return false;
	end
end

local is_loopback = range_test("127.0.0.0/8", "::1/128");
local is_private = range_test("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16",
	"fc00::/7", "fe80::/10");

-- A proxy adds to the end of these headers, and its client may have written the rest.
local function last_of(header)
	return header and header:match("([^%s,]+)%s*$");
end

local function note_path_of(request)
	local headers = request.headers;
	request.ip = request.conn:ip();
	request.stanze_is_remote = not is_loopback(request.ip);
	request.stanze_is_plain = request.stanze_is_remote and not request.conn:ssl();
	request.stanze_is_local = not request.stanze_is_remote;
	if request.stanze_is_remote then
		return;
	end
	local client, scheme = last_of(headers.x_forwarded_for), last_of(headers.x_forwarded_proto);
	if proxy_origin then
		request.ip = client and ip.new_ip(client) and client or request.ip;
		request.stanze_is_plain = scheme ~= nil and scheme ~= "https";
		request.stanze_is_local = not (client or scheme or headers.origin == proxy_origin);
	elseif client or scheme then
		-- Nothing is known of a proxy that the host has not named, so it may be plain http.
		request.stanze_is_plain, request.stanze_is_local = true, false;
	end
end

-- Another site can point its own name at this machine, but cannot do so with an IP address, and
-- has no certificate of ours.
local function is_our_name(request)
	local name = (request.headers.host or ""):lower():gsub(":%d+$", "");
	return request.conn:ssl() or names:contains(name) or ip.new_ip(name:match("^%[(.*)%]$") or name) ~= nil;
end

-- Only browsers send an Origin, and only they can be made to connect by another site.
local function is_our_origin(request)
	local origin = request.headers.origin;
	local own = (request.conn:ssl() and "https://" or "http://") .. (request.headers.host or "");
	return origin == nil or origin == proxy_origin or origin:lower() == own:lower();
end

local function objection_to(request)
	if request.stanze_is_remote and not is_open then
		return t("page.site.closed", request);
	elseif request.stanze_is_remote and request.stanze_is_plain and not is_private(request.ip) then
		return t("page.site.only_local", request);
	elseif not is_our_name(request) then
		return t("page.site.wrong_name", request);
	elseif not is_our_origin(request) then
		return t("page.site.other_site", request);
	end
end

-- Answers

local policy = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
local page_policy = policy .. "; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'"
	.. "; connect-src 'self'; img-src 'self' blob: data:; media-src blob:";

local usual_headers = {
	content_security_policy = policy .. "; sandbox",
	cache_control = "no-store",
	content_type = "text/plain; charset=utf-8",
	cross_origin_resource_policy = "same-origin",
	permissions_policy = "camera=(), geolocation=(), microphone=()",
	referrer_policy = "no-referrer",
	x_content_type_options = "nosniff",
	x_frame_options = "DENY",
};

local types = {
	css = "text/css; charset=utf-8",
	html = "text/html; charset=utf-8",
	js = "text/javascript; charset=utf-8",
	json = "application/json",
	png = "image/png",
	svg = "image/svg+xml",
	txt = "text/plain; charset=utf-8",
	wasm = "application/wasm",
	woff2 = "font/woff2",
};

local function add_usual_headers(response)
	for name, value in pairs(usual_headers) do
		response.headers[name] = value;
	end
end

local function refuse(response, status, sentence)
	response.status_code = status;
	return sentence .. "\n";
end

local function accepts_gzip(request)
	local weight = (request.headers.accept_encoding or ""):match("%f[%w]gzip%f[%W]([^,]*)");
	return weight ~= nil and tonumber(weight:match("q=([%d.]+)") or 1) ~= 0;
end

local function regular_file(name)
	local attributes = lfs.symlinkattributes(name);
	return attributes and attributes.mode == "file" and attributes or nil;
end

local function send_file(request, response, path)
	local name, content_type = folder .. path, types[path:match("%.(%w+)$") or ""];
	local attributes = content_type and not path:find("[^%w/._-]") and not path:find("/%.") and regular_file(name);
	if not attributes then
		return refuse(response, 404, t("page.site.no_page", request));
	end
	local headers = response.headers;
	local compressed = accepts_gzip(request) and regular_file(name .. ".gz");
	if compressed then
		name, attributes, headers.content_encoding = name .. ".gz", compressed, "gzip";
	end
	if content_type == types.html or content_type == types.js then
		headers.content_security_policy = page_policy;
	end
	headers.content_type, headers.vary = content_type, "Accept-Encoding";
	headers.content_length = ("%d"):format(attributes.size);
	-- build.js names all that is in this folder after its content.
	headers.cache_control = path:find("^/parts/") and "max-age=31536000, immutable" or "no-cache";
	headers.etag = ('"%x-%x-%x"'):format(attributes.change, attributes.ino, attributes.size);
	if request.headers.if_none_match == headers.etag then
		response.status_code, response.is_head_request = 304, true;
	end
	return response:send_file(assert(io.open(name, "rb"))) or true;
end

-- A proxy may or may not take its own part off the path.
local function own_path(request)
	local path = request.path;
	if proxy_path and path:sub(1, #proxy_path + 1) == proxy_path .. "/" then
		path = path:sub(#proxy_path + 1);
	end
	return path == "/" and "/index.html" or path;
end

-- Otherwise a client that asks and never reads could fill the memory with answers.
local most_requests_of_a_connection = 500;

local function answer(event, handlers)
	local request, response = event.request, event.response;
	note_path_of(request);
	local objection, path = objection_to(request), own_path(request);
	local wants_socket = path == "/xmpp-websocket" and request.method == "GET" and request.headers.sec_websocket_key;
	if wants_socket and not objection and not request.partial then
		return handlers("GET " .. module.host .. path, event);
	end
	add_usual_headers(response);
	request.conn.stanze_requests = (request.conn.stanze_requests or 0) + 1;
	if request.partial or request.conn.stanze_requests >= most_requests_of_a_connection then
		response.persistent, response.headers.connection = false, "close";
	end
	if objection then
		return refuse(response, 403, objection);
	elseif request.method ~= "GET" and request.method ~= "HEAD" then
		response.headers.allow = "GET, HEAD";
		return refuse(response, 405, t("page.site.only_read", request));
	elseif path == "/xmpp-websocket" then
		return t("page.site.no_socket", request) .. "\n"; -- The page asks so.
	end
	return send_file(request, response, path);
end

module:depends("http");
module:wrap_object_event(http._events, false, function (handlers, name, event)
	if name ~= "http-error" then
		return answer(event, handlers);
	end
	if event.response then
		add_usual_headers(event.response);
	end
	return t("page.site.bad_request", event.request) .. "\n";
end);

configure();
module:hook_global("config-reloaded", configure);
module:depends("websocket");
