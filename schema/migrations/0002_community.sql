-- Times are in seconds since 1970. A rank is 0 for a player, 1 for a moderator and 2 for an owner.
-- The row of a deleted account stays, blank and with no address, so that its id is never reused.
ALTER TABLE accounts ADD COLUMN former_name TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN description TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN pronouns    TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN avatar      TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN rank        INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN muted_until INTEGER NOT NULL DEFAULT 0;

-- Whoever comes back to a party is given the seat that they had, if it is free.
ALTER TABLE seats ADD COLUMN last_account INTEGER REFERENCES accounts ON DELETE SET NULL;

-- Game 0 is the lobby.
INSERT INTO games (id) VALUES (0);

CREATE TABLE ignorings (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    other   INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, other)
) STRICT, WITHOUT ROWID;

-- The digests of an account's latest chat messages, so that none is carried out twice.
CREATE TABLE seen_messages (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    digest  INTEGER NOT NULL,
    PRIMARY KEY (account, number)
) STRICT, WITHOUT ROWID;

-- A mode is 0 for tag, 1 for king and 2 for timed; a keyboard 0 for a seat, 1 for everybody and 2
-- for a vote.
CREATE TABLE parties (
    game         INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    name         TEXT NOT NULL,
    host         INTEGER NOT NULL REFERENCES accounts,
    mode         INTEGER NOT NULL,
    keyboard     INTEGER NOT NULL,
    turn_seconds INTEGER NOT NULL,
    seats        INTEGER NOT NULL,
    spectators   INTEGER NOT NULL,
    is_private   INTEGER NOT NULL,
    has_started  INTEGER NOT NULL
) STRICT;

-- The lowest position has waited longest for a seat, or has held one longest.
CREATE TABLE memberships (
    account  INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    follows  INTEGER NOT NULL,
    role     TEXT NOT NULL
) STRICT;

-- Who is invited to a party or, if not, expelled from it.
CREATE TABLE passes (
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    is_welcome INTEGER NOT NULL,
    PRIMARY KEY (game, account)
) STRICT, WITHOUT ROWID;

CREATE TABLE saves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    name TEXT NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (game, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE saved_facts (
    game    INTEGER NOT NULL,
    save    TEXT NOT NULL,
    aspect  TEXT NOT NULL,
    subject TEXT NOT NULL,
    item    TEXT NOT NULL,
    value   BLOB NOT NULL,
    PRIMARY KEY (game, save, aspect, subject, item),
    FOREIGN KEY (game, save) REFERENCES saves ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A party's transcript. The account is of whoever caused the passage.
CREATE TABLE passages (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    account INTEGER REFERENCES accounts ON DELETE CASCADE,
    text    TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- For recaps: the last that players said and did in public in each room. A manner is 0 for a deed,
-- 1 for speech and 2 for an emote.
CREATE TABLE remarks (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    room    TEXT NOT NULL,
    serial  INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    manner  INTEGER NOT NULL,
    name    TEXT NOT NULL,
    words   TEXT NOT NULL,
    text    TEXT NOT NULL,
    PRIMARY KEY (game, room, serial)
) STRICT, WITHOUT ROWID;

-- Where an account was between two serials, which says what it may be told of those remarks.
CREATE TABLE stays (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    since   INTEGER NOT NULL,
    until   INTEGER NOT NULL,
    room    TEXT NOT NULL,
    is_away INTEGER NOT NULL,
    PRIMARY KEY (game, account, since)
) STRICT, WITHOUT ROWID;

-- A list is 0 for bans, 1 for the allow list and 2 for invitations. The key of the first two is a
-- bare JID, or '@' and a domain; an invitation's is its token.
CREATE TABLE listings (
    list  INTEGER NOT NULL,
    key   TEXT NOT NULL,
    until INTEGER NOT NULL,
    note  TEXT NOT NULL,
    PRIMARY KEY (list, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- What moderators did. Account 0 is the command line as an actor, and nobody as a subject.
CREATE TABLE audit (
    id      INTEGER PRIMARY KEY,
    time    INTEGER NOT NULL,
    actor   INTEGER NOT NULL,
    deed    TEXT NOT NULL,
    subject INTEGER NOT NULL,
    details TEXT NOT NULL
) STRICT;
