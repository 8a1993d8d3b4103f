-- The values of over 1 KiB, which a game and its saves share. A fact that has a blob has an empty
-- value. A blob belongs to one game, and goes with the last fact that uses it.
CREATE TABLE blobs (
    id    INTEGER PRIMARY KEY,
    bytes BLOB NOT NULL
) STRICT;
ALTER TABLE facts ADD COLUMN blob INTEGER;
ALTER TABLE saved_facts ADD COLUMN blob INTEGER;

CREATE TEMP TABLE large AS
    SELECT game, NULL AS save, aspect, subject, item FROM facts WHERE length(value) > 1024
    UNION ALL
    SELECT game, save, aspect, subject, item FROM saved_facts WHERE length(value) > 1024;
INSERT INTO blobs
    SELECT large.rowid, value FROM large CROSS JOIN facts USING (game, aspect, subject, item)
    WHERE save IS NULL
    UNION ALL
    SELECT large.rowid, value
    FROM large CROSS JOIN saved_facts USING (game, save, aspect, subject, item);
REPLACE INTO facts (game, aspect, subject, item, value, blob)
    SELECT game, aspect, subject, item, x'', rowid FROM large WHERE save IS NULL;
REPLACE INTO saved_facts (game, save, aspect, subject, item, value, blob)
    SELECT game, save, aspect, subject, item, x'', rowid FROM large WHERE save IS NOT NULL;
DROP TABLE large;

CREATE INDEX facts_with_blobs ON facts (game, blob) WHERE blob IS NOT NULL;
CREATE INDEX saved_facts_with_blobs ON saved_facts (game, blob) WHERE blob IS NOT NULL;

CREATE TRIGGER fact_deleted AFTER DELETE ON facts WHEN old.blob IS NOT NULL BEGIN
    DELETE FROM blobs WHERE id = old.blob
        AND NOT EXISTS (SELECT 1 FROM saved_facts WHERE game = old.game AND blob = old.blob);
END;
CREATE TRIGGER saved_fact_deleted AFTER DELETE ON saved_facts WHEN old.blob IS NOT NULL BEGIN
    DELETE FROM blobs WHERE id = old.blob
        AND NOT EXISTS (SELECT 1 FROM facts WHERE game = old.game AND blob = old.blob)
        AND NOT EXISTS (SELECT 1 FROM saved_facts WHERE game = old.game AND blob = old.blob);
END;

-- The size of a save's rows, without its blobs.
ALTER TABLE saves ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;
UPDATE saves SET bytes = (
    SELECT coalesce(sum(length(aspect) + length(subject) + length(item) + length(value)), 0)
    FROM saved_facts WHERE game = saves.game AND save = saves.name);

-- A passage's number becomes the transcript's size in bytes up to its end, so that the oldest can
-- be dropped by size. What lay beyond the last 8 MiB could never be exported.
--
-- Its readers are the accounts that could read it, with a space before and after each, or '*' for
-- every member. The full record is what an owner exports, and anybody once the game has ended. The
-- other passages are the same happenings as some of the members saw them.
CREATE TABLE sized_passages (
    game           INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number         INTEGER NOT NULL,
    account        INTEGER REFERENCES accounts ON DELETE CASCADE,
    readers        TEXT NOT NULL,
    in_full_record INTEGER NOT NULL,
    text           TEXT NOT NULL,
    UNIQUE (game, number)
) STRICT;
INSERT INTO sized_passages
    SELECT game, up_to_end, account, '*', 1, text FROM (
        SELECT game, number,
            sum(bytes) OVER (PARTITION BY game ORDER BY number) AS up_to_end,
            sum(bytes) OVER (PARTITION BY game ORDER BY number DESC) AS from_start
        FROM (SELECT game, number, length(CAST(text AS BLOB)) AS bytes FROM passages
              WHERE text != ''))
    JOIN passages USING (game, number) WHERE from_start <= 8388608;
DROP TABLE passages;
ALTER TABLE sized_passages RENAME TO passages;

-- The table of listings gains list 3: the addresses whose XMPP accounts are still to be deleted.
