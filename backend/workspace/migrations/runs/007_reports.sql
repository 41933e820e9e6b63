-- A report outlives the trace of the run that wrote it.
CREATE TABLE reports (
    id       TEXT PRIMARY KEY, -- that run's
    original TEXT NOT NULL,    -- JSON: the document as written, with its evidence
    probes   TEXT NOT NULL     -- JSON: its reads of the data, by which to tell that the data has changed
) STRICT;

CREATE TABLE report_versions (
    number   INTEGER PRIMARY KEY,
    report   TEXT NOT NULL REFERENCES reports ON DELETE CASCADE,
    version  INTEGER NOT NULL,
    person   TEXT NOT NULL,    -- empty for the first
    at       TEXT NOT NULL,
    restores INTEGER NOT NULL, -- the version that it brings back, or 0
    wording  TEXT NOT NULL,    -- JSON
    UNIQUE (report, version)
) STRICT;

CREATE TABLE report_reviews (
    version INTEGER PRIMARY KEY REFERENCES report_versions ON DELETE CASCADE,
    person  TEXT NOT NULL,
    at      TEXT NOT NULL
) STRICT;

CREATE TRIGGER report_versions_stand BEFORE UPDATE ON report_versions BEGIN SELECT raise(ABORT, 'versions are only added'); END;
CREATE TRIGGER report_reviews_stand BEFORE UPDATE ON report_reviews BEGIN SELECT raise(ABORT, 'reviews are only added'); END;
