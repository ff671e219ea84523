-- What a person has prepared for their next turn. It is apart from `games` and `seats`, so that
-- planning changes nothing that another player can see.
CREATE TABLE plans (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    planner TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX plans_by_user ON plans (user_id);
