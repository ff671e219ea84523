-- Who opened a table, and how its lobby fills. `invited` is a JSON list of user ids.
ALTER TABLE games ADD COLUMN opener_id INTEGER;
ALTER TABLE games ADD COLUMN organised INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN seat_count INTEGER;
ALTER TABLE games ADD COLUMN auto_start INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN invited TEXT NOT NULL DEFAULT '[]';
CREATE INDEX games_by_opener ON games (opener_id) WHERE opener_id IS NOT NULL;
CREATE INDEX games_with_invitations ON games (invited) WHERE invited != '[]';

ALTER TABLE seats ADD COLUMN chosen_for_hints INTEGER NOT NULL DEFAULT 0;

CREATE TABLE server_settings (
    guild_id INTEGER PRIMARY KEY,
    remind_every INTEGER NOT NULL,
    deadline INTEGER,
    threads INTEGER NOT NULL,
    tables_channel_id INTEGER,
    results_channel_id INTEGER,
    lobby_role_id INTEGER
);
