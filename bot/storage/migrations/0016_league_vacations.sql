-- In a league game, the seconds for which vacations have stopped the seat's clock so far.
ALTER TABLE seats ADD COLUMN vacation_used REAL NOT NULL DEFAULT 0;
