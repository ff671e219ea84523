-- Sent messages that are deleted, or lose their buttons, once they have been answered.
CREATE TABLE open_posts (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    seat INTEGER,
    subject INTEGER NOT NULL,
    PRIMARY KEY (game_id, message_id)
) WITHOUT ROWID;
