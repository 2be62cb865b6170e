BEGIN TRANSACTION;
CREATE TABLE events (
            table_id TEXT NOT NULL REFERENCES tables, number INTEGER NOT NULL, event TEXT NOT NULL,
            PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',1,'{"type": "roll", "faces": [6, 1, 2]}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',2,'{"type": "throw", "seat": 0}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',3,'{"type": "roll", "faces": [5, 5, 5, 2, 3, 4]}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',4,'{"type": "bank", "seat": 0, "keep": [5]}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',5,'{"type": "undo"}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',6,'{"type": "bank", "seat": 0, "keep": [5, 5, 5]}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',7,'{"type": "piggyback", "seat": 1}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',8,'{"type": "roll", "faces": [1, 2, 3]}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',9,'{"type": "bank", "seat": 1, "keep": [1]}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',10,'{"type": "leave", "seat": 0}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',11,'{"type": "throw", "seat": 2, "why": "I will start afresh."}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',12,'{"type": "roll", "faces": [1, 2, 3, 3, 4, 6]}');
INSERT INTO "events" VALUES('6fd06c2ad74fdea5',13,'{"type": "throw", "seat": 2, "why": "I am still behind.", "keep": [1]}');
CREATE TABLE preferences (
            owner TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
            PRIMARY KEY (owner, name)) WITHOUT ROWID;
INSERT INTO "preferences" VALUES('local','advice','off');
CREATE TABLE tables (
            id TEXT PRIMARY KEY, owner TEXT NOT NULL, game TEXT NOT NULL, record TEXT NOT NULL,
            scores TEXT NOT NULL, over INTEGER NOT NULL, touched REAL NOT NULL);
INSERT INTO "tables" VALUES('6fd06c2ad74fdea5','local','farkle','{
 "format": "hotdice-record",
 "version": 1,
 "game": "farkle",
 "rules": {"target": 500, "head_start": 0, "penalty": 1000, "last_round": true, "piggyback": true, "opening": 0, "min_bank": 0, "must_throw_hot_dice": false, "must_keep_all": false, "one": 100, "five": 50, "three_ones": 1000, "many": "double", "straight": 0, "low_run": 0, "high_run": 0, "three_pairs": 0, "four_and_pair": 0, "two_triples": 0, "full_house": 0, "nothing": 0, "dice": 6, "weights": [1, 1, 1, 1, 1, 1]},
 "players": [{"name": "Zoë"}, {"name": "Ben"}, {"name": "Robo", "computer": "best"}],
 "real_dice": true,
 "events": [

 ]
}
','[500, 600, 0]',0,1.79817095032917046541e+09);
CREATE INDEX tables_by_owner ON tables (owner, game, touched);
COMMIT;
PRAGMA user_version = 1;
