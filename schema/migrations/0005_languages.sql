-- A player's own choice of language, and those that their client last asked for, as codes with a
-- space between them. Either may be empty.
ALTER TABLE accounts ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN locales  TEXT NOT NULL DEFAULT '';
