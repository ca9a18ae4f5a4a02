-- Finds a lesson's games without reading any. Damaged notes must not stop the index being built.
CREATE INDEX games_by_lesson ON games (CASE WHEN json_valid(notes) THEN json_extract(notes, '$.lesson') END);

-- A turn now counts as soon as its lists are read, so games that were left there are read again.
UPDATE game_results SET updated = 0 WHERE game_id IN (SELECT id FROM games WHERE NOT finished);
