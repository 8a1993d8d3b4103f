# One node of an ejabberd cluster that holds the connections for `stanze serve --component`.
# Every node has the same file, but for its addresses. Put your domain for example.org.
define_macro:
  SECRET: the text of the secret file
  CERTIFICATE: /etc/ejabberd/ejabberd.pem
  CLIENT_ADDRESS: "::"
  CLIENT_PORT: 5222
  COMPONENT_ADDRESS: 127.0.0.1  # The link is not encrypted, so this must be a private address.
  COMPONENT_PORT: 5347

hosts: [example.org]
certfiles: [CERTIFICATE]
acme:
  auto: false
loglevel: warning
auth_password_format: scram
s2s_access: none

listen:
  - module: ejabberd_c2s
    ip: CLIENT_ADDRESS
    port: CLIENT_PORT
    starttls_required: true
    backlog: 1024
    max_stanza_size: 262144
    shaper: player
  - module: ejabberd_service
    ip: COMPONENT_ADDRESS
    port: COMPONENT_PORT
    hosts:
      world.example.org:
        password: SECRET

shaper:
  player: 40960  # Bytes a second.

acl:
  coordinator:
    server: world.example.org

access_rules:
  coordinator_only:
    allow: coordinator

modules:
  mod_disco: {}
  mod_ping: {}
  mod_roster: {}
  mod_multicast:
    access: coordinator_only  # By default any client may use it.
  mod_stream_mgmt:
    resume_timeout: 30  # For so many seconds, a player who has vanished is still in the room.
