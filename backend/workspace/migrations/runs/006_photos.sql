-- Every file that has ever been a photo, so that an id in an old answer never comes to mean another picture.
CREATE TABLE photo_ids (
    number INTEGER PRIMARY KEY,
    id     TEXT NOT NULL AS (printf('P%03d', number)) STORED UNIQUE,
    sha256 TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE photos (
    number      INTEGER PRIMARY KEY REFERENCES photo_ids,
    id          TEXT NOT NULL UNIQUE,
    extension   TEXT NOT NULL,
    hash        BLOB NOT NULL, -- perceptual
    case_number TEXT NOT NULL DEFAULT '',
    facts       TEXT NOT NULL, -- JSON: what was read from the file
    photo       TEXT NOT NULL AS (json_set(facts, '$.id', id, '$.case', case_number))
) STRICT;

-- Files that were dropped and have not been read yet.
CREATE TABLE photo_arrivals (
    number INTEGER PRIMARY KEY,
    path   TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE photo_features (
    number   INTEGER PRIMARY KEY,
    photo    TEXT NOT NULL REFERENCES photos (id) ON DELETE CASCADE,
    model    TEXT NOT NULL,
    features TEXT NOT NULL, -- JSON
    UNIQUE (photo, model)
) STRICT;

-- The assessment that a run proposed. It outlives the run's trace.
CREATE TABLE photo_proposals (
    number   INTEGER PRIMARY KEY,
    photo    TEXT NOT NULL REFERENCES photos (id) ON DELETE CASCADE,
    trace_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    model    TEXT NOT NULL,
    study    TEXT NOT NULL -- JSON
) STRICT;

CREATE INDEX photo_proposals_by_photo ON photo_proposals (photo, number, verdict, model);
CREATE INDEX photo_proposals_by_run ON photo_proposals (trace_id);

-- A run and its proposals are saved as one, whoever asked. A trial proposes nothing, nor does a run that was stopped.
CREATE TRIGGER runs_propose AFTER INSERT ON runs
WHEN instr(new.intents, '"image_assessment"') AND new.status <> 'stopped' AND NOT coalesce(new.request ->> '$.trial', 0) BEGIN
    INSERT INTO photo_proposals (photo, trace_id, verdict, model, study)
    SELECT photos.id, new.id, value ->> '$.assessment.conclusion.verdict', coalesce(value ->> '$.assessment.model', ''), value
    FROM json_each(new.answer, '$.photos') JOIN photos ON photos.id = value ->> '$.photo.id'
    WHERE value ->> '$.assessment.conclusion.verdict' IS NOT NULL;
END;

-- What named people decided. It is only ever added to, and it keeps its photo and its proposal from being deleted.
CREATE TABLE photo_reviews (
    number   INTEGER PRIMARY KEY,
    photo    TEXT NOT NULL REFERENCES photos (id),
    proposal INTEGER NOT NULL REFERENCES photo_proposals,
    verdict  TEXT NOT NULL,
    person   TEXT NOT NULL CHECK (person <> ''),
    review   TEXT NOT NULL, -- JSON
    run      BLOB           -- gzipped JSON: the proposal's trace, which may be pruned
) STRICT;

CREATE INDEX photo_reviews_by_photo ON photo_reviews (photo, number, verdict, person);
CREATE INDEX photo_reviews_by_proposal ON photo_reviews (proposal);

CREATE TRIGGER photo_reviews_are_not_changed BEFORE UPDATE ON photo_reviews BEGIN SELECT raise(ABORT, 'reviews are append-only'); END;
CREATE TRIGGER photo_reviews_are_not_cut BEFORE DELETE ON photo_reviews BEGIN SELECT raise(ABORT, 'reviews are append-only'); END;
CREATE TRIGGER photo_reviews_are_not_replaced BEFORE INSERT ON photo_reviews
WHEN EXISTS (SELECT 1 FROM photo_reviews WHERE number = new.number) BEGIN SELECT raise(ABORT, 'reviews are append-only'); END;
CREATE TRIGGER photo_proposals_are_not_changed BEFORE UPDATE ON photo_proposals BEGIN SELECT raise(ABORT, 'a proposal is never changed'); END;

-- The vision endpoints of which the user has been told that faces and plates go to them.
CREATE TABLE picture_notices (endpoint TEXT PRIMARY KEY) STRICT;
