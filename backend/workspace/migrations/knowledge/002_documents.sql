-- An id is never used twice, so an old citation cannot open another document.
CREATE TABLE documents (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    title         TEXT NOT NULL,
    type          TEXT NOT NULL,
    effective     TEXT NOT NULL, -- 2017-11-05, or '' if unknown
    jurisdiction  TEXT NOT NULL, -- '' for the whole country
    shipped       INTEGER NOT NULL,
    path          TEXT NOT NULL,
    hash          TEXT NOT NULL,
    original      TEXT NOT NULL, -- its name among the originals, or '' for a shipped guide
    passages      INTEGER NOT NULL,
    length        INTEGER NOT NULL, -- of all its passages, in bytes
    scanned       TEXT NOT NULL, -- JSON arrays of page numbers
    read_by_model TEXT NOT NULL
) STRICT;
CREATE INDEX documents_by_hash ON documents (hash);

-- A passage's id is its document's id << 20 plus its position, so the index can be filtered by
-- document with no join.
CREATE TABLE passages (
    id      INTEGER PRIMARY KEY,
    locator TEXT NOT NULL,
    chapter TEXT NOT NULL,
    text    TEXT NOT NULL
) STRICT;

-- Each passage's characters and bigrams, with spaces between. SQLite's own tokenizers miss
-- two-character words.
CREATE VIRTUAL TABLE passage_index USING fts5 (grams, content = '', contentless_delete = 1, tokenize = 'ascii');
CREATE VIRTUAL TABLE passage_grams USING fts5vocab (passage_index, 'row');

-- The articles that a passage refers to. law is the name as written, or '' for its own document.
CREATE TABLE mentions (
    passage INTEGER NOT NULL,
    law     TEXT NOT NULL,
    locator TEXT NOT NULL,
    PRIMARY KEY (passage, law, locator)
) STRICT, WITHOUT ROWID;
CREATE INDEX mentions_by_article ON mentions (locator, law);

-- Little-endian float32s. A new model's vectors are built beside the old one's.
CREATE TABLE vectors (
    passage INTEGER NOT NULL,
    model   TEXT NOT NULL,
    size    INTEGER NOT NULL,
    vector  BLOB NOT NULL,
    UNIQUE (passage, model, size)
) STRICT;

-- The user's changes to the shipped vocabulary. An empty means takes the word out.
CREATE TABLE law_terms (
    word  TEXT PRIMARY KEY,
    means TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- One row. revision takes a new random value with every change, which tells each process to drop what it has cached.
CREATE TABLE knowledge_state (
    revision     INTEGER NOT NULL,
    jurisdiction TEXT NOT NULL
) STRICT;
INSERT INTO knowledge_state VALUES (1, '');
