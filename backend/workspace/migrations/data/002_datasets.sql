-- Each dataset also has tables of its own, which the importer makes: see backend/dataset/layout.go.
CREATE TABLE datasets (
    id    INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, since it names those tables
    state TEXT NOT NULL                      -- JSON: its columns, their codes and the user's choices
) STRICT;

-- One row for each file that a dataset took. Reading them again in order gives the dataset again.
CREATE TABLE imports (
    id       INTEGER PRIMARY KEY,
    dataset  INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    at       TEXT NOT NULL,
    original TEXT NOT NULL, -- the file's name among the workspace's originals
    options  TEXT NOT NULL, -- JSON
    reports  TEXT NOT NULL  -- JSON: one for each sheet taken
) STRICT;

-- What readers need of all the datasets, written again by every change. It has no row before the first.
CREATE TABLE catalog (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    hash TEXT NOT NULL, -- before the body, so that reading it touches one page
    body TEXT NOT NULL  -- JSON
) STRICT;
