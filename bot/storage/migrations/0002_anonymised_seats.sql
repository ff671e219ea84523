-- Marks a seat whose player deleted their data, which otherwise looks like a computer player's.
ALTER TABLE seats ADD COLUMN anonymised INTEGER NOT NULL DEFAULT 0;

-- Format 1 marked such a seat only by this name.
UPDATE seats SET anonymised = 1 WHERE user_id IS NULL AND name = 'Former player';
