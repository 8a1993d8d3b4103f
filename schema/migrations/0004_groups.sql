-- A party with no host is a group that a moderator has dealt.
CREATE TABLE parties_with_any_host (
    game         INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    name         TEXT NOT NULL,
    host         INTEGER REFERENCES accounts,
    mode         INTEGER NOT NULL,
    keyboard     INTEGER NOT NULL,
    turn_seconds INTEGER NOT NULL,
    seats        INTEGER NOT NULL,
    spectators   INTEGER NOT NULL,
    is_private   INTEGER NOT NULL,
    has_started  INTEGER NOT NULL
) STRICT;
INSERT INTO parties_with_any_host SELECT * FROM parties;
DROP TABLE parties;
ALTER TABLE parties_with_any_host RENAME TO parties;

-- A moderator who only looks in goes back to this game afterwards. It is 0 for any other member.
ALTER TABLE memberships ADD COLUMN home INTEGER NOT NULL DEFAULT 0;

-- How each game has gone, for moderators. An ending is 0 for none, 1 for won, 2 for lost and 3 for
-- one that may be either. Aids are the things and goals that moderators have given.
CREATE TABLE game_tallies (
    game                INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    seconds             INTEGER NOT NULL,
    seconds_at_progress INTEGER NOT NULL,
    goals_done          INTEGER NOT NULL,
    ending              INTEGER NOT NULL,
    losses              INTEGER NOT NULL,
    hints               INTEGER NOT NULL,
    aids                INTEGER NOT NULL
) STRICT;

CREATE TABLE player_tallies (
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    commands   INTEGER NOT NULL,
    refusals   INTEGER NOT NULL,
    goals_done INTEGER NOT NULL,
    room       TEXT NOT NULL,
    PRIMARY KEY (game, account)
) STRICT, WITHOUT ROWID;
