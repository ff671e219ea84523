-- The clock of a seat's last turn, as JSON, so that an undo does not restart the deadline.
ALTER TABLE seats ADD COLUMN last_wait TEXT;
