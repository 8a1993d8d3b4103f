-- The world that this data folder belongs to (its "id", or else its title), and the domain that
-- its private XMPP server last had.
CREATE TABLE world (
    only_row    INTEGER PRIMARY KEY CHECK (only_row = 1),
    identity    TEXT NOT NULL,
    home_domain TEXT
) STRICT;

-- A person or a program. An NPC's mind has no name of its own.
CREATE TABLE accounts (
    id   INTEGER PRIMARY KEY,
    name TEXT UNIQUE
) STRICT;

-- What finds an account: a bare JID, or "mind:" and a character's id.
CREATE TABLE addresses (
    address TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- One playing of the world. Game 1 is the one that is open to all.
CREATE TABLE games (
    id INTEGER PRIMARY KEY
) STRICT;
INSERT INTO games (id) VALUES (1);

-- Somebody in a game who can be played. The body is the author's id, or '@' || id.
CREATE TABLE characters (
    id   INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    body TEXT NOT NULL,
    UNIQUE (game, body)
) STRICT;

-- The right to play a character. It outlasts whoever holds it.
CREATE TABLE seats (
    id        INTEGER PRIMARY KEY,
    character INTEGER NOT NULL UNIQUE REFERENCES characters ON DELETE CASCADE,
    account   INTEGER REFERENCES accounts ON DELETE SET NULL
) STRICT;

-- How a game differs from its beginning. Only the game knows what the facts mean.
CREATE TABLE facts (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    aspect  TEXT NOT NULL,
    subject TEXT NOT NULL,
    item    TEXT NOT NULL,
    value   BLOB NOT NULL,
    PRIMARY KEY (game, aspect, subject, item)
) STRICT, WITHOUT ROWID;

-- The last order of each recent client that was carried out. The lowest recency is forgotten first.
CREATE TABLE receipts (
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    client     TEXT NOT NULL,
    last_order INTEGER NOT NULL,
    recency    INTEGER NOT NULL,
    PRIMARY KEY (account, client)
) STRICT, WITHOUT ROWID;

-- Who is connected, since a client is not told when the coordinator stops and starts again.
CREATE TABLE screens (
    door    TEXT NOT NULL,
    jid     TEXT NOT NULL,
    address TEXT NOT NULL REFERENCES addresses ON DELETE CASCADE,
    PRIMARY KEY (door, jid)
) STRICT, WITHOUT ROWID;
