-- Who held a seat before it changed hands, as a JSON list.
ALTER TABLE seats ADD COLUMN former TEXT NOT NULL DEFAULT '[]';
CREATE INDEX seats_handed_over ON seats (game_id, former) WHERE former != '[]';

-- Format 1 did not keep their names. All that the log says of a seat before its present holder
-- took over goes to one nameless player.
UPDATE seats SET former = json_array(json_object(
    'user_id', NULL,
    'name', 'Earlier player',
    'until_entry', coalesce((
        SELECT min(id) - 1 FROM log
        WHERE game_id = seats.game_id AND text LIKE '{' || seats.number || '} took over seat%'
        AND id > (
            SELECT coalesce(max(id), 0) FROM log
            WHERE game_id = seats.game_id AND seat = seats.number AND user_id != seats.user_id
        )
    ), 0)
)) WHERE substitute;

-- Format 1 did not keep a thread's type, so its threads are taken to be private.
ALTER TABLE games ADD COLUMN private_thread INTEGER NOT NULL DEFAULT 0;
UPDATE games SET private_thread = 1 WHERE parent_id IS NOT NULL;
