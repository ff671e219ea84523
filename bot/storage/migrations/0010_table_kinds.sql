-- What kind of table it is. Only the kind 'channel' occupies a channel.
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'channel';
UPDATE games SET kind = 'daily' WHERE daily IS NOT NULL;
DROP INDEX one_game_a_channel;
CREATE UNIQUE INDEX one_game_a_channel ON games (channel_id)
    WHERE status IN ('lobby', 'playing') AND kind = 'channel';
