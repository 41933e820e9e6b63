-- The originals behind personal tokens. Only package privacy reads this table.
-- A row is never changed or deleted, so a token in an old answer always means the same value.
CREATE TABLE personal_values (
    key      TEXT PRIMARY KEY, -- the form that all spellings of the value share
    kind     TEXT NOT NULL,
    number   INTEGER NOT NULL, -- counts from 1 within the kind
    original TEXT              -- the first spelling seen, or NULL if that is the key
) STRICT, WITHOUT ROWID;
