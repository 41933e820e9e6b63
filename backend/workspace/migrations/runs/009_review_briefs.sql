-- A review holds its whole checklist, with every passage: some 24 KB. A search for similar cases reads all reviews,
-- so each also has a brief, in the same form, with only its verdict and the acts of which anything was found.
CREATE TABLE photo_review_briefs (
    number INTEGER PRIMARY KEY REFERENCES photo_reviews,
    brief  TEXT NOT NULL -- JSON
) STRICT;

CREATE VIEW photo_reviews_in_brief AS
SELECT number, json_object(
    'number', number, 'photo', photo, 'by', person, 'at', review ->> 'at', 'reason', review ->> 'reason',
    'assessment', json_object(
        'suspected', review ->> '$.assessment.suspected',
        'permit', review ->> '$.assessment.permit',
        'conclusion', json_object('verdict', verdict),
        'acts', json((
            SELECT json_group_array(json_set(json_remove(act.value, '$.standards', '$.caution', '$.permit_how'), '$.elements',
                json((SELECT json_group_array(json_remove(value, '$.text', '$.obtain')) FROM json_each(act.value, '$.elements')))))
            FROM json_each(review, '$.assessment.acts') AS act
            WHERE act.value ->> 'key' = review ->> '$.assessment.suspected'
                OR EXISTS (SELECT 1 FROM json_each(act.value, '$.elements') WHERE value ->> 'finding' <> 'not_visible')))))
FROM photo_reviews;

INSERT INTO photo_review_briefs SELECT * FROM photo_reviews_in_brief;

CREATE TRIGGER photo_reviews_are_briefed AFTER INSERT ON photo_reviews BEGIN
    INSERT INTO photo_review_briefs SELECT * FROM photo_reviews_in_brief WHERE number = new.number;
END;
