-- More terms that a table can be opened with.
ALTER TABLE games ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN auto_stand_in INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN friendly_undo INTEGER NOT NULL DEFAULT 0;

-- How many deadlines in a row the seat's player has missed.
ALTER TABLE seats ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;
