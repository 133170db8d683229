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
INSERT INTO "hands" VALUES(3771078506302905405,1,1,'Cc Ac Fd','3b Cb 6c','punti 21','punti 13',1);
INSERT INTO "hands" VALUES(3771078506405911873,1,0,'4b 3d Ad','6b 4d As','punti 14','punti 11',1);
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
	UNIQUE (rematch_of), 
	UNIQUE (room_id)
);
INSERT INTO "matches" VALUES(3771078506302905405,'tf5t6zyr22kx2fbzu5r537rr',1.7981903583070924282e+09,NULL,0,NULL,NULL,'finished',0,NULL,0,'{"lives":1,"knock":"last_turn","dealer_looks":true,"turn_seconds":null}',0,NULL);
INSERT INTO "matches" VALUES(3771078506405911873,'nw7vu5e5ddpzmbox2v2qpzty',1.79819035835554051402e+09,NULL,0,NULL,NULL,'playing',NULL,NULL,0,'{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}',1,NULL);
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
INSERT INTO "moves" VALUES(3771078506302905405,1,0,NULL,1.7981903583070924282e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL);
INSERT INTO "moves" VALUES(3771078506302905405,2,1,NULL,1798190358.31951,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"4c67a9056430d1b76db4e977c0d424dd064e9985a2890962846f8fc3a2e0a50c"}}]',NULL);
INSERT INTO "moves" VALUES(3771078506302905405,3,0,NULL,1.79819035832577085493e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"8bb6bef5cd1035527612823a0737fc84871cb840397ff9b87a5029fd0b86db3e","timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771078506302905405,4,1,NULL,1.79819035833049750325e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"8bb6bef5cd1035527612823a0737fc84871cb840397ff9b87a5029fd0b86db3e","timeout":false}},{"drew":{"pairs":[["2c","5b"]],"dealer":1}},{"dealt":{"hand_number":1,"dealer":1,"holdings":[{"cards":["Cc","Ac","Fd"],"shown":[],"picked_up":true},{"cards":["2b","6s","Fs"],"shown":[],"picked_up":true}],"table":["Cb","6c"],"third_card":"3b"}}]',NULL);
INSERT INTO "moves" VALUES(3771078506302905405,5,1,NULL,1.7981903583343043328e+09,'[{"chose":{"seat":1,"took":true,"holdings":[{"cards":["Cc","Ac","Fd"],"shown":[],"picked_up":true},{"cards":["3b","Cb","6c"],"shown":["Cb","6c"],"picked_up":true}],"table":["2b","6s","Fs"],"timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771078506302905405,6,0,NULL,1.79819035834799671172e+09,'[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["Cc","Ac","Fd"],["3b","Cb","6c"]],"values":[{"kind":"punti","points":21},{"kind":"punti","points":13}],"loser":1,"seed":"4c67a9056430d1b76db4e977c0d424dd064e9985a2890962846f8fc3a2e0a50c","entropy":["",""]}},{"life_lost":{"seat":1,"lives":0}},{"match_over":{"winner":0}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,1,0,NULL,1.79819035835554051402e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,2,1,NULL,1.79819035836044740679e+09,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"52d06f562b4918cd474053169b31652af9b6be8850f5e6f94f6d0b541d9eafd3"}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,3,0,NULL,1.79819035836422705647e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"153e3b6bd7d5afd3253087024cee4ae371a95739eb536b7a2576646d1bc82178","timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,4,1,NULL,1.7981903583678047657e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"153e3b6bd7d5afd3253087024cee4ae371a95739eb536b7a2576646d1bc82178","timeout":false}},{"drew":{"pairs":[["7d","4d"]],"dealer":0}},{"dealt":{"hand_number":1,"dealer":0,"holdings":[{"cards":["Rb","3d","Ad"],"shown":[],"picked_up":false},{"cards":["4b","4d","As"],"shown":[],"picked_up":true}],"table":["6b","2d"],"third_card":"Rc"}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,5,0,NULL,1.79819035837111377718e+09,'[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["Rb","3d","Ad"],"shown":[],"picked_up":true},{"cards":["4b","4d","As"],"shown":[],"picked_up":true}],"table":["6b","Rc","2d"],"timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,6,1,NULL,1.79819035837753343582e+09,'[{"swapped":{"seat":1,"give":["4b"],"take":["6b"]}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,7,0,NULL,1.79819035838522338867e+09,'[{"swapped":{"seat":0,"give":["Rb"],"take":["4b"]}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,8,1,'before the dump',1.79819035839042711258e+09,'[{"knocked":{"seat":1,"timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,9,0,NULL,1.79819035840188360211e+09,'[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["4b","3d","Ad"],["6b","4d","As"]],"values":[{"kind":"punti","points":14},{"kind":"punti","points":11}],"loser":1,"seed":"52d06f562b4918cd474053169b31652af9b6be8850f5e6f94f6d0b541d9eafd3","entropy":["",""]}},{"life_lost":{"seat":1,"lives":2}},{"sealed":{"seed":"2f3029f04ca8fc3c84976154854ef66881184ff87d0ec28271e75b3347ca0c53"}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,10,1,NULL,1.79819035840948677064e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"53cad8f8672424e793995251946eae7764a77714eccdd5ad9a8ea942a5d62789","timeout":false}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,11,0,NULL,1.79819035841970872877e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"53cad8f8672424e793995251946eae7764a77714eccdd5ad9a8ea942a5d62789","timeout":false}},{"dealt":{"hand_number":2,"dealer":1,"holdings":[{"cards":["4c","Rc","4s"],"shown":[],"picked_up":true},{"cards":["4d","Ad","2s"],"shown":[],"picked_up":false}],"table":["2c","6s"],"third_card":"As"}}]',NULL);
INSERT INTO "moves" VALUES(3771078506405911873,12,1,NULL,1.79819035842703962325e+09,'[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["4c","Rc","4s"],"shown":[],"picked_up":true},{"cards":["4d","Ad","2s"],"shown":[],"picked_up":true}],"table":["2c","6s","As"],"timeout":false}}]',NULL);
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	resumed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('c8f95414',0.0,1.79819035826167750351e+09);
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
INSERT INTO "players" VALUES(3771078506302905405,0,'Ada',1,'24ca7b6620c13b2be457a8cbb2300544b8d9256a7dac82639494c2aa33bce99d',0);
INSERT INTO "players" VALUES(3771078506302905405,1,'Bo',0,'1ffa61eb14f49dc29935e0e2a7b5800b0f165a6659c33ca8a2f3180a227193d7',0);
INSERT INTO "players" VALUES(3771078506405911873,0,'Ada',3,'daa391f529767c2da3ea8fcaad65f547c374c47b1d2919d01809cae4ee62870a',0);
INSERT INTO "players" VALUES(3771078506405911873,1,'Bo',2,'a106e9353eeb68fc7513fd84621e035b8467f92684963cef8da218a76e0f80a2',0);
CREATE TABLE presence (
	match_id BIGINT NOT NULL, 
	node_id TEXT NOT NULL, 
	seat_0 BOOLEAN NOT NULL, 
	seat_1 BOOLEAN NOT NULL, 
	spectators INTEGER NOT NULL, 
	PRIMARY KEY (match_id, node_id), 
	FOREIGN KEY(node_id) REFERENCES nodes (id) ON DELETE CASCADE
);
CREATE INDEX matches_by_clock ON matches (clock_due_at) WHERE clock_due_at IS NOT NULL;
CREATE INDEX matches_by_status ON matches (status, created_at);
COMMIT;
