CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    begun INTEGER NOT NULL,
    recency INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    save TEXT NOT NULL
);
CREATE INDEX games_by_recency ON games (recency);
CREATE INDEX games_by_game ON games (game, recency);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE shelf (game TEXT NOT NULL, rules TEXT NOT NULL, UNIQUE (game, rules));
ALTER TABLE games ADD imported INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD result TEXT NOT NULL DEFAULT 'unfinished';
ALTER TABLE games ADD names TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD ended INTEGER;
ALTER TABLE games ADD combed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD deleted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX played_by_recency ON games (recency) WHERE NOT imported;
CREATE INDEX played_by_ending ON games (game, ended) WHERE NOT imported;
CREATE INDEX deleted_games ON games (id) WHERE deleted;
CREATE TABLE puzzles (
    game TEXT NOT NULL,
    save TEXT NOT NULL,
    goal TEXT NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    solved INTEGER NOT NULL DEFAULT 0,
    UNIQUE (game, save)
);
INSERT INTO games VALUES (9223372036854775807, 'gomoku', 1, 3, 1798200000, '{"version":1,"game":"gomoku","rules":{"first":"black","rules":"freestyle","size":"15"},"start":"15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 b","steps":[["h8",0]],"cursor":1,"players":["person",{"computer":2}],"clocks_ms":[3600,3600],"undos":0,"verdict":null}', 0, 'unfinished', '', NULL, 0, 0);
INSERT INTO games VALUES (7, 'gomoku', 1, 1, 1798200000, '{"version":1,"game":"gomoku","rules":{"first":"black","rules":"freestyle","size":"15"},"start":"15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 b","steps":[["a1",0],["a2",900],["b1",1800],["b2",2700],["c1",3600],["c2",4500],["d1",5400],["d2",6300],["e1",7200]],"cursor":9,"players":["person",{"computer":2}],"clocks_ms":[3600,3600],"undos":0,"verdict":{"win":"one"}}', 0, 'won', '', 1, 1, 0);
INSERT INTO games VALUES (8, 'gomoku', 1, -1, 1798200000, '{"version":1,"game":"gomoku","rules":{"first":"black","rules":"freestyle","size":"15"},"start":"15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 b","steps":[["c3",0]],"cursor":1,"players":["person","person"],"clocks_ms":[3600,3600],"undos":0,"imported":true,"tags":{"black":"安藤"},"verdict":null}', 1, 'unfinished', '安藤', NULL, 0, 0);
INSERT INTO settings VALUES ('theme', 'dark');
INSERT INTO shelf VALUES ('mahjong', '{"layout":"000000020000040000060000","name":"Row of four"}');
INSERT INTO puzzles VALUES ('gomoku', '{"version":1,"game":"gomoku","rules":{"first":"black","rules":"freestyle","size":"15"},"start":"15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 b","steps":[["h8",0]],"cursor":1,"players":["person",{"computer":2}],"clocks_ms":[3600,3600],"undos":0,"verdict":null}', '{"win-in":3}', 2, 0);
ALTER TABLE games ADD deleted_at INTEGER;
ALTER TABLE shelf ADD deleted_at INTEGER;
INSERT INTO games VALUES (9, 'gomoku', 1, -2, 1798200000, '{"version":1,"game":"gomoku","rules":{"first":"black","rules":"freestyle","size":"15"},"start":"15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 b","steps":[["d4",0]],"cursor":1,"players":["person","person"],"clocks_ms":[3600,3600],"undos":0,"imported":true,"tags":{"black":"安藤"},"verdict":null}', 1, 'unfinished', '安藤', NULL, 0, 1, 4000000000);
INSERT INTO shelf VALUES ('mahjong', '{"layout":"000000020000","name":"Pair"}', 4000000000);
ALTER TABLE games ADD identity INTEGER;
CREATE INDEX games_by_identity ON games (identity, names) WHERE imported AND identity IS NOT id;
UPDATE games SET identity = 8258250285394991409 WHERE id = 8;
PRAGMA user_version = 5;
