ALTER TABLE outbox ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_in_trouble ON games (trouble, guild_id) WHERE trouble IS NOT NULL;
