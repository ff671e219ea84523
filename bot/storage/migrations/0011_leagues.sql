-- A league's id is random, so that after a restore an old button can't name a new league.
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    organiser_id INTEGER,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    settings TEXT NOT NULL,
    table_size INTEGER NOT NULL,
    remind_every INTEGER NOT NULL,
    deadline INTEGER NOT NULL,
    created_at REAL NOT NULL,
    status TEXT NOT NULL,
    swiss_rounds INTEGER NOT NULL,
    message_id INTEGER,
    trouble TEXT
);
CREATE INDEX leagues_by_guild ON leagues (guild_id, created_at);
CREATE INDEX leagues_by_organiser ON leagues (organiser_id);

CREATE TABLE league_entrants (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    withdrawn INTEGER NOT NULL,
    PRIMARY KEY (league_id, number)
) WITHOUT ROWID;
CREATE INDEX league_entrants_by_user ON league_entrants (user_id);

CREATE TABLE league_matches (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    seating TEXT NOT NULL,
    status TEXT NOT NULL,
    game_id INTEGER REFERENCES games ON DELETE SET NULL,
    results TEXT NOT NULL,
    PRIMARY KEY (league_id, number)
) WITHOUT ROWID;
CREATE INDEX league_matches_by_game ON league_matches (game_id);

CREATE TABLE league_jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    kind TEXT NOT NULL,
    match_number INTEGER NOT NULL,
    text TEXT NOT NULL,
    nonce TEXT NOT NULL,
    message_id INTEGER,
    attempts INTEGER NOT NULL,
    not_before REAL NOT NULL
);
CREATE INDEX league_jobs_by_league ON league_jobs (league_id);

ALTER TABLE games ADD COLUMN league_id INTEGER;
