-- How far each solo game has been read into the tables below.
CREATE TABLE game_results (
    game_id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    updated REAL NOT NULL,  -- games.updated when it was read
    language TEXT NOT NULL,
    level TEXT,
    outcome TEXT  -- won, tied or lost; NULL until the game is over
);

CREATE TABLE turn_results (
    game_id TEXT NOT NULL REFERENCES game_results (game_id) ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    played REAL NOT NULL,
    points INTEGER NOT NULL,
    ai_points INTEGER NOT NULL,
    found INTEGER NOT NULL,
    answers INTEGER NOT NULL,
    letters TEXT NOT NULL,  -- JSON: {"B": [found, answers]}
    themes TEXT NOT NULL,  -- likewise
    PRIMARY KEY (game_id, turn)
);

CREATE TABLE practice_sets (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    added REAL NOT NULL
);

-- A word belongs to the profile that missed it, or to a set that every profile can practise.
CREATE TABLE practice_words (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    profile_id INTEGER REFERENCES profiles (id) ON DELETE CASCADE,
    set_id TEXT REFERENCES practice_sets (id) ON DELETE CASCADE,
    language TEXT NOT NULL,
    concept TEXT NOT NULL,
    word TEXT NOT NULL,
    label TEXT NOT NULL,
    meaning TEXT NOT NULL,
    picture TEXT NOT NULL,
    box TEXT NOT NULL,  -- JSON
    CHECK ((profile_id IS NULL) != (set_id IS NULL)),
    UNIQUE (profile_id, language, concept),
    UNIQUE (set_id, concept)
);

CREATE TABLE practice_memory (
    profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    word_id INTEGER NOT NULL REFERENCES practice_words (id) ON DELETE CASCADE,
    card TEXT,  -- fsrs.Card.to_json(); NULL once the profile has put the word away
    PRIMARY KEY (profile_id, word_id)
);
