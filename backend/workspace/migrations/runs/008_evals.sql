CREATE TABLE evals (
    number  INTEGER PRIMARY KEY AUTOINCREMENT, -- people name a run by it, so it is never used twice
    summary TEXT NOT NULL, -- JSON
    results TEXT NOT NULL  -- JSON: one for each case
) STRICT;

-- The traces of the latest runs' cases. They are kept apart from the history of what people asked.
CREATE TABLE eval_traces (
    run  INTEGER NOT NULL REFERENCES evals ON DELETE CASCADE,
    name TEXT NOT NULL, -- a trace's id, or the hash of an input that the run's traces share
    body BLOB NOT NULL, -- JSON, gzipped
    UNIQUE (name, run)
) STRICT;

CREATE INDEX eval_traces_by_run ON eval_traces (run);
