-- The user's own vocabulary: in a question, word stands for meaning.
CREATE TABLE words (
    word    TEXT PRIMARY KEY,
    meaning TEXT NOT NULL
) STRICT, WITHOUT ROWID;
