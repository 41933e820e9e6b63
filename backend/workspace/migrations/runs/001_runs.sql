CREATE TABLE runs (
    number  INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    started TEXT NOT NULL,
    subject TEXT NOT NULL, -- the question or statement, with personal values as tokens
    status  TEXT NOT NULL,
    request TEXT NOT NULL, -- JSON
    calls   TEXT NOT NULL, -- JSON: all that the run read
    answer  TEXT NOT NULL  -- JSON
) STRICT;

-- Large, stable inputs of runs, such as the data's catalogue, stored once.
CREATE TABLE blobs (
    hash TEXT PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;

CREATE TABLE conversations (
    name  TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    focus TEXT -- JSON: what a follow-up question edits
) STRICT;

CREATE TABLE turns (
    conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    run          INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    PRIMARY KEY (conversation, run)
) STRICT, WITHOUT ROWID;
