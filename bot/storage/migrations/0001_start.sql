-- Times are Unix seconds. A state is a game's JSON, compressed with zlib.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- AUTOINCREMENT, so that an old button can never name a new game.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    parent_id INTEGER,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    settings TEXT NOT NULL,
    remind_every INTEGER NOT NULL,
    deadline INTEGER,
    hints INTEGER NOT NULL,
    daily TEXT,
    counts INTEGER NOT NULL,
    paused INTEGER NOT NULL,
    rules INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    vote TEXT,
    message_id INTEGER,
    trouble TEXT,
    active_at REAL NOT NULL,
    warned_at REAL,
    wake_at REAL,
    think_at REAL,
    state BLOB
);
CREATE UNIQUE INDEX one_game_a_channel ON games (channel_id)
    WHERE status IN ('lobby', 'playing') AND daily IS NULL;
CREATE INDEX games_by_channel ON games (channel_id, active_at);
CREATE INDEX games_by_guild ON games (guild_id, status, active_at);
CREATE INDEX games_by_day ON games (guild_id, game, daily) WHERE daily IS NOT NULL;
CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_to_think ON games (think_at) WHERE think_at IS NOT NULL;

-- Apart from games, as it holds the seed and is read only for records.
CREATE TABLE setups (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    setup BLOB NOT NULL
);

CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    agent TEXT,
    substitute INTEGER NOT NULL,
    forfeited INTEGER NOT NULL,
    open INTEGER NOT NULL,
    offered_to INTEGER,
    revision INTEGER NOT NULL,
    draft TEXT NOT NULL,
    wait TEXT,
    score INTEGER,
    placing INTEGER,
    picks TEXT NOT NULL,
    -- Copied from games, so that /games skips a long history.
    game_status TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, game_status) WHERE user_id IS NOT NULL;
CREATE INDEX seats_offered ON seats (offered_to) WHERE offered_to IS NOT NULL;

-- Turns, and notes such as an undo, which have no turn number.
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    at REAL NOT NULL,
    text TEXT NOT NULL,
    turn INTEGER,
    seat INTEGER,
    user_id INTEGER,
    move TEXT NOT NULL,
    seen TEXT NOT NULL,
    waited REAL NOT NULL,
    undone INTEGER NOT NULL,
    before BLOB
);
CREATE INDEX log_by_game ON log (game_id);
CREATE INDEX log_by_user ON log (user_id) WHERE user_id IS NOT NULL;

-- The destination is a channel, or for a DM a person. Discord's ids never collide.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    destination INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    post TEXT NOT NULL,
    nonce TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    not_before REAL NOT NULL,
    state BLOB
);
CREATE INDEX outbox_by_destination ON outbox (destination);
CREATE INDEX outbox_by_game ON outbox (game_id);

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    remind_every INTEGER,
    dm INTEGER NOT NULL,
    time_zone TEXT,
    quiet TEXT,
    vacation_until REAL NOT NULL
);

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);

CREATE TABLE achievements (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, key, guild_id)
) WITHOUT ROWID;

-- Daily tries of people who have deleted their data, as a hash, dropped after the day.
CREATE TABLE spent_tries (
    day TEXT NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;

CREATE TABLE deals (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    seed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, day)
) WITHOUT ROWID;
