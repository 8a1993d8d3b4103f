-- How often the game has not understood a line, for the world's author. There is no account, no
-- time and no order of arrival. A kind is 0 for an unknown verb, 1 for a noun, 2 for a place and 3
-- for anything else. The line is empty unless it was clearly a command.
CREATE TABLE misunderstandings (
    room     TEXT NOT NULL,
    language TEXT NOT NULL,
    kind     INTEGER NOT NULL,
    line     TEXT NOT NULL,
    words    TEXT NOT NULL,
    thing    TEXT NOT NULL,
    count    INTEGER NOT NULL,
    PRIMARY KEY (room, language, kind, line, words, thing)
) STRICT, WITHOUT ROWID;
