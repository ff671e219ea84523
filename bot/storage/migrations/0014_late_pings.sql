-- News that a person has yet to be pinged about, because of quiet hours or a vacation.
CREATE TABLE late_pings (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    news TEXT NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (user_id, game_id, news)
) WITHOUT ROWID;
CREATE INDEX late_pings_by_game ON late_pings (game_id);
CREATE INDEX late_pings_by_time ON late_pings (due_at);
