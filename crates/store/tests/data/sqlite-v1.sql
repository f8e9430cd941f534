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
INSERT INTO games VALUES (7, 'gomoku', 1, 1, 1798200000, '{"version":1,"game":"gomoku","rules":{"first":"black","rules":"freestyle","size":"15"},"start":"15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 b","steps":[["a1",0],["a2",900],["b1",1800],["b2",2700],["c1",3600],["c2",4500],["d1",5400],["d2",6300],["e1",7200]],"cursor":9,"players":["person",{"computer":2}],"clocks_ms":[3600,3600],"undos":0,"verdict":{"win":"one"}}');
INSERT INTO games VALUES (8, 'gomoku', 1, 2, 1798200000, 'damaged');
INSERT INTO games VALUES (9, 'gomoku', 1, 3, 1798200000, '{"version":1,"game":"gomoku","rules":{"first":"black","rules":"freestyle","size":"15"},"start":"15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 b","steps":[["h8",0]],"cursor":1,"players":["person",{"computer":2}],"clocks_ms":[3600,3600],"undos":0,"verdict":null}');
INSERT INTO settings VALUES ('theme', 'dark');
PRAGMA user_version = 1;
