-- The words of each homework as it was handed out.
CREATE TABLE homework_editions (
    id TEXT PRIMARY KEY,
    lesson_id TEXT NOT NULL,
    edition TEXT NOT NULL  -- JSON
);

-- One row for each code that came back.
CREATE TABLE homework_results (
    id INTEGER PRIMARY KEY,
    edition TEXT NOT NULL REFERENCES homework_editions (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    tag INTEGER NOT NULL,
    time INTEGER NOT NULL,
    done INTEGER NOT NULL,
    given INTEGER NOT NULL,
    outcomes TEXT NOT NULL,  -- a digit a word: 0 not asked, 1 known, 2 nearly, 3 missed
    UNIQUE (edition, name, tag, time, done, given, outcomes)
);
