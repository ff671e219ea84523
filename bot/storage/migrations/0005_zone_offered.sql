-- Whether a person has been asked for their time zone, which happens once.
ALTER TABLE people ADD COLUMN zone_offered INTEGER NOT NULL DEFAULT 0;
