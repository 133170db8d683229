BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE hands (
	match_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	dealer INTEGER NOT NULL, 
	cards_0 TEXT NOT NULL, 
	cards_1 TEXT NOT NULL, 
	value_0 TEXT NOT NULL, 
	value_1 TEXT NOT NULL, 
	loser INTEGER, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES(3771083799089412434,1,0,'4c 7d Fd','6b Rc Ad','punti 17','punti 11',1);
INSERT INTO "hands" VALUES(3771083799264127846,1,1,'4b 4d 7d','Fc Ac 5d','punti 11','punti 21',0);
CREATE TABLE "matches" (
	id BIGINT NOT NULL, 
	room_id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	bot TEXT, 
	public BOOLEAN NOT NULL, 
	rematch_of BIGINT, 
	offered_by INTEGER, 
	status TEXT NOT NULL, 
	winner INTEGER, 
	clock_due_at DOUBLE, 
	host_arrived BOOLEAN NOT NULL, 
	rules JSON NOT NULL, 
	default_rules BOOLEAN NOT NULL, 
	reserved_for TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (room_id), 
	UNIQUE (rematch_of)
);
INSERT INTO "matches" VALUES(3771083799089412434,'gu7frlglnzpeezjy6s5k6bwf',1.79819288210428261751e+09,NULL,0,NULL,NULL,'finished',0,NULL,0,'{"lives":1,"knock":"last_turn","dealer_looks":true,"turn_seconds":null}',0,NULL);
INSERT INTO "matches" VALUES(3771083799264127846,'2umanig3eagyot54sqrivo37',1.79819288218683695796e+09,NULL,0,NULL,NULL,'playing',NULL,NULL,0,'{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}',1,NULL);
CREATE TABLE moves (
	match_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	move_id TEXT, 
	made_at DOUBLE NOT NULL, 
	events TEXT NOT NULL, clock_due_at DOUBLE, 
	PRIMARY KEY (match_id, version), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES(3771083799089412434,1,0,NULL,1.79819288210428261751e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL);
INSERT INTO "moves" VALUES(3771083799089412434,2,1,NULL,1.79819288212218761444e+09,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"cff4052f10ed3b883d264da2943fcd280acf512a522267c8097de457926e7826"}}]',NULL);
INSERT INTO "moves" VALUES(3771083799089412434,3,0,NULL,1.79819288213368058204e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"7672dfa94aeda0241bb16f63ebc1dfc1a293dec729e05bb3797b60db7243ed20","timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771083799089412434,4,1,NULL,1.79819288214128231995e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"7672dfa94aeda0241bb16f63ebc1dfc1a293dec729e05bb3797b60db7243ed20","timeout":false}},{"drew":{"pairs":[["6s","5s"]],"dealer":0}},{"dealt":{"hand_number":1,"dealer":0,"holdings":[{"cards":["2c","Cc","Cs"],"shown":[],"picked_up":true},{"cards":["6b","Rc","Ad"],"shown":[],"picked_up":true}],"table":["4c","Fd"],"third_card":"7d"}}]',NULL);
INSERT INTO "moves" VALUES(3771083799089412434,5,0,NULL,1.79819288214868521695e+09,'[{"chose":{"seat":0,"took":true,"holdings":[{"cards":["4c","7d","Fd"],"shown":["4c","Fd"],"picked_up":true},{"cards":["6b","Rc","Ad"],"shown":[],"picked_up":true}],"table":["2c","Cc","Cs"],"timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771083799089412434,6,1,NULL,1.79819288217594313618e+09,'[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["4c","7d","Fd"],["6b","Rc","Ad"]],"values":[{"kind":"punti","points":17},{"kind":"punti","points":11}],"loser":1,"seed":"cff4052f10ed3b883d264da2943fcd280acf512a522267c8097de457926e7826","entropy":["",""]}},{"life_lost":{"seat":1,"lives":0}},{"match_over":{"winner":0}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,1,0,NULL,1.79819288218683695796e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,2,1,NULL,1798192882.19212,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"4551628a322ad90fd00803e45ca3b360db27df830dcbe1c0c90c4578bdce7fa3"}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,3,0,NULL,1.79819288219746518139e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"0b99446799929a2602759d0c6dfb6f166c16147295b30fc400c7cb8eb0bd96d7","timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,4,1,NULL,1.79819288220593786241e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"0b99446799929a2602759d0c6dfb6f166c16147295b30fc400c7cb8eb0bd96d7","timeout":false}},{"drew":{"pairs":[["4s","Cs"]],"dealer":1}},{"dealt":{"hand_number":1,"dealer":1,"holdings":[{"cards":["Ac","4d","7d"],"shown":[],"picked_up":true},{"cards":["2c","Fc","5d"],"shown":[],"picked_up":false}],"table":["7s","Fs"],"third_card":"4b"}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,5,1,NULL,1.7981928822117071152e+09,'[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["Ac","4d","7d"],"shown":[],"picked_up":true},{"cards":["2c","Fc","5d"],"shown":[],"picked_up":true}],"table":["4b","7s","Fs"],"timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,6,0,NULL,1.79819288222238564487e+09,'[{"swapped":{"seat":0,"give":["Ac"],"take":["4b"]}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,7,1,NULL,1.79819288223745584482e+09,'[{"swapped":{"seat":1,"give":["2c"],"take":["Ac"]}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,8,0,'before the dump',1.79819288224423670771e+09,'[{"knocked":{"seat":0,"timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,9,1,NULL,1.79819288226498103138e+09,'[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["4b","4d","7d"],["Fc","Ac","5d"]],"values":[{"kind":"punti","points":11},{"kind":"punti","points":21}],"loser":0,"seed":"4551628a322ad90fd00803e45ca3b360db27df830dcbe1c0c90c4578bdce7fa3","entropy":["",""]}},{"life_lost":{"seat":0,"lives":2}},{"sealed":{"seed":"2c3861f832067f80cb32a127398453e266a3a420a30b486c468f7c4b32796d09"}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,10,0,NULL,1.79819288227492713925e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"6e5261e5e263c46382fac3f189163c83ce5e7686395e4f53cfe232612b51d40c","timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,11,1,NULL,1.7981928822997403145e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"6e5261e5e263c46382fac3f189163c83ce5e7686395e4f53cfe232612b51d40c","timeout":false}},{"dealt":{"hand_number":2,"dealer":0,"holdings":[{"cards":["6d","Rd","7s"],"shown":[],"picked_up":false},{"cards":["Cc","Rc","3s"],"shown":[],"picked_up":true}],"table":["4b","5s"],"third_card":"4d"}}]',NULL);
INSERT INTO "moves" VALUES(3771083799264127846,12,0,NULL,1.79819288231526327138e+09,'[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["6d","Rd","7s"],"shown":[],"picked_up":true},{"cards":["Cc","Rc","3s"],"shown":[],"picked_up":true}],"table":["4b","4d","5s"],"timeout":false}}]',NULL);
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	resumed_at DOUBLE NOT NULL, time_of_day DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('ca66ac5f',0.0,1.79819288203110909463e+09,0.0);
CREATE TABLE players (
	match_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	lives INTEGER NOT NULL, 
	token_hash TEXT, 
	earlier_wins INTEGER NOT NULL, 
	PRIMARY KEY (match_id, seat), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(3771083799089412434,0,'Ada',1,'2e3e35a60c42f3e770c6b9230cd2ab8b58fe9e3c361347af5890e63e3248a6bc',0);
INSERT INTO "players" VALUES(3771083799089412434,1,'Bo',0,'e43a6425707dd138c284c5cbd97436241698c90a0274ebf9805e8255406996e2',0);
INSERT INTO "players" VALUES(3771083799264127846,0,'Ada',2,'b7a5d44d9f6b05a014b1d4f631b41804a6c4b3b291e4c0bc50133a8a1b12ef3b',0);
INSERT INTO "players" VALUES(3771083799264127846,1,'Bo',3,'fcebcde40258bed358fe4020b33c45cc932f9fdf955f0b0b8171314cf6ef80f7',0);
CREATE TABLE presence (
	match_id BIGINT NOT NULL, 
	node_id TEXT NOT NULL, 
	seat_0 BOOLEAN NOT NULL, 
	seat_1 BOOLEAN NOT NULL, 
	spectators INTEGER NOT NULL, hosting BOOLEAN, 
	PRIMARY KEY (match_id, node_id), 
	FOREIGN KEY(node_id) REFERENCES nodes (id) ON DELETE CASCADE
);
CREATE INDEX presence_of_hosts ON presence (hosting);
CREATE INDEX matches_by_clock ON matches (clock_due_at) WHERE clock_due_at IS NOT NULL;
CREATE INDEX matches_by_status ON matches (status, created_at);
COMMIT;
