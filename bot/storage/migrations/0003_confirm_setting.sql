-- Whether a person is asked to confirm a turn that has no warning.
ALTER TABLE people ADD COLUMN confirms INTEGER NOT NULL DEFAULT 1;
