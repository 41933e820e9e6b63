-- How the user said that a question is to be read, after a model had read it.
CREATE TABLE readings (
    folded   TEXT PRIMARY KEY,
    question TEXT NOT NULL,
    reading  TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;
