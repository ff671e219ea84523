-- The verdict on each turn that has been reviewed. `user_id` is the person who played the turn.
CREATE TABLE verdicts (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    PRIMARY KEY (game_id, turn)
) WITHOUT ROWID;
CREATE INDEX verdicts_by_person ON verdicts (user_id);
