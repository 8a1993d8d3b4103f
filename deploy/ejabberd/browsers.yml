# What ejabberd needs, besides ejabberd.yml, to let browsers play through the proxy of
# Caddyfile.component. Name this file there with `include_config_file`.
listen:
  - module: ejabberd_http
    ip: 127.0.0.1  # It is not encrypted, so only the proxy may reach it.
    port: 5280
    request_handlers:
      /xmpp-websocket: ejabberd_http_ws
websocket_origin: [https://play.example.org]

# The rest is only for `stanze serve --anonymous guests.example.org`, which lets anybody play with
# no account.
hosts: [guests.example.org]
host_config:
  guests.example.org:
    auth_method: [anonymous]
    anonymous_protocol: sasl_anon
