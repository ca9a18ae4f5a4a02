CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    created REAL NOT NULL
);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    mode TEXT NOT NULL,
    profile_id INTEGER REFERENCES profiles (id) ON DELETE CASCADE,
    state TEXT NOT NULL,  -- Game.to_json(), which carries a version of its own
    notes TEXT NOT NULL,  -- a JSON object for the page that runs the game
    finished INTEGER NOT NULL,
    created REAL NOT NULL,
    updated REAL NOT NULL
);
CREATE INDEX games_by_profile ON games (profile_id, updated);

-- Keys that one game uses in place of the library's, such as a lesson's.
CREATE TABLE game_keys (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    picture TEXT NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (game_id, picture)
);

-- The user's own pictures. Their files and keys are in the folder pictures/<id>.
CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    added REAL NOT NULL
);
