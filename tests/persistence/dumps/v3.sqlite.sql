BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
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
INSERT INTO "hands" VALUES(3771084766203030554,1,0,'6b Fc 7d','7b 5c Rs','punti 10','punti 10',NULL);
INSERT INTO "hands" VALUES(3771084766203030554,2,1,'6c Fc 5d','3b 7d As','punti 16','punti 11',1);
INSERT INTO "hands" VALUES(3771084766970721146,1,0,'Fb Fd 2s','3b 4d 5d','punti 10','punti 9',1);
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
	reserved_for TEXT, previous_room_id TEXT, began_in_public BOOLEAN DEFAULT 0 NOT NULL, quick_match BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (room_id), 
	UNIQUE (rematch_of)
);
INSERT INTO "matches" VALUES(3771084766203030554,'cg5sbujpynqt6gwjhu3htge6',1.79819334326034426692e+09,NULL,0,NULL,NULL,'finished',0,NULL,0,'{"lives":1,"knock":"last_turn","dealer_looks":true,"turn_seconds":null}',0,NULL,NULL,0,0);
INSERT INTO "matches" VALUES(3771084766970721146,'xzpcqqhyvahprggtmsfx5xh6',1.79819334362546944623e+09,NULL,0,NULL,NULL,'playing',NULL,NULL,0,'{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}',1,NULL,NULL,0,0);
CREATE TABLE moves (
	match_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	move_id TEXT, 
	made_at DOUBLE NOT NULL, 
	events TEXT NOT NULL, clock_due_at DOUBLE, uptime DOUBLE, 
	PRIMARY KEY (match_id, version), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES(3771084766203030554,1,0,NULL,1.79819334326034426692e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL,1.69644446000347670633e-01);
INSERT INTO "moves" VALUES(3771084766203030554,2,1,NULL,1.79819334331083941456e+09,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"f1428c3848082c5df628d4965462cd5c306d23ab866ceb18401fe26185b1bb67"}}]',NULL,2.20139912000377080403e-01);
INSERT INTO "moves" VALUES(3771084766203030554,3,0,NULL,1.7981933433282692432e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"216eff229aed520dbb97657b218bd6baae0e36cb76f256a1eb1fedbbc089d713","timeout":false}}]',NULL,2.37569765000444022007e-01);
INSERT INTO "moves" VALUES(3771084766203030554,4,1,NULL,1.79819334333923220637e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"216eff229aed520dbb97657b218bd6baae0e36cb76f256a1eb1fedbbc089d713","timeout":false}},{"drew":{"pairs":[["5c","2d"]],"dealer":0}},{"dealt":{"hand_number":1,"dealer":0,"holdings":[{"cards":["Rb","4d","6d"],"shown":[],"picked_up":true},{"cards":["7b","5c","Rs"],"shown":[],"picked_up":true}],"table":["6b","7d"],"third_card":"Fc"}}]',NULL,2.485319200004596496e-01);
INSERT INTO "moves" VALUES(3771084766203030554,5,0,NULL,1.7981933433577549457e+09,'[{"chose":{"seat":0,"took":true,"holdings":[{"cards":["6b","Fc","7d"],"shown":["6b","7d"],"picked_up":true},{"cards":["7b","5c","Rs"],"shown":[],"picked_up":true}],"table":["Rb","4d","6d"],"timeout":false}}]',NULL,2.67055844999958935659e-01);
INSERT INTO "moves" VALUES(3771084766203030554,6,1,NULL,1.79819334341574549674e+09,'[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["6b","Fc","7d"],["7b","5c","Rs"]],"values":[{"kind":"punti","points":10},{"kind":"punti","points":10}],"loser":null,"seed":"f1428c3848082c5df628d4965462cd5c306d23ab866ceb18401fe26185b1bb67","entropy":["",""]}},{"sealed":{"seed":"c914f4f16eaee1deb8ef1a9e832ed687631dcb6bde726e4fd9ae2b5f009020e9"}}]',NULL,3.25046145000669639557e-01);
INSERT INTO "moves" VALUES(3771084766203030554,7,0,NULL,1.79819334344271278378e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"7529c1548dd4570a85a6b9e3b40f494e1a52e577c3b1756738d59269395feab2","timeout":false}}]',NULL,3.52013692000582523178e-01);
INSERT INTO "moves" VALUES(3771084766203030554,8,1,NULL,1.79819334348168802261e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"7529c1548dd4570a85a6b9e3b40f494e1a52e577c3b1756738d59269395feab2","timeout":false}},{"dealt":{"hand_number":2,"dealer":1,"holdings":[{"cards":["6c","Fc","5d"],"shown":[],"picked_up":true},{"cards":["3b","7d","As"],"shown":[],"picked_up":true}],"table":["4b","3s"],"third_card":"6s"}}]',NULL,3.90989297000487567856e-01);
INSERT INTO "moves" VALUES(3771084766203030554,9,1,NULL,1.79819334352115654945e+09,'[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["6c","Fc","5d"],"shown":[],"picked_up":true},{"cards":["3b","7d","As"],"shown":[],"picked_up":true}],"table":["4b","3s","6s"],"timeout":false}}]',NULL,4.30455230000006849877e-01);
INSERT INTO "moves" VALUES(3771084766203030554,10,0,NULL,1.79819334356669044494e+09,'[{"knocked":{"seat":0,"timeout":false}}]',NULL,0.475989323000249);
INSERT INTO "moves" VALUES(3771084766203030554,11,1,NULL,1.79819334360535764694e+09,'[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["6c","Fc","5d"],["3b","7d","As"]],"values":[{"kind":"punti","points":16},{"kind":"punti","points":11}],"loser":1,"seed":"c914f4f16eaee1deb8ef1a9e832ed687631dcb6bde726e4fd9ae2b5f009020e9","entropy":["",""]}},{"life_lost":{"seat":1,"lives":0}},{"match_over":{"winner":0}}]',NULL,5.14656068000476807355e-01);
INSERT INTO "moves" VALUES(3771084766970721146,1,0,NULL,1.79819334362546944623e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL,5.34767941000609425827e-01);
INSERT INTO "moves" VALUES(3771084766970721146,2,1,NULL,1.79819334364756846424e+09,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"cbe6074d812e020d3ca3e6f340e6a6497a74c6c9430ef658f83915415236bdbc"}}]',NULL,5.56866749000619165599e-01);
INSERT INTO "moves" VALUES(3771084766970721146,3,0,NULL,1.79819334365769577027e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"239e76e33c1c4a656ea236b54c82c9f61630bd7d0f20bc9eef0c165e04db5345","timeout":false}}]',NULL,5.66994780000641185324e-01);
INSERT INTO "moves" VALUES(3771084766970721146,4,1,NULL,1.79819334367773962018e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"239e76e33c1c4a656ea236b54c82c9f61630bd7d0f20bc9eef0c165e04db5345","timeout":false}},{"drew":{"pairs":[["Cd","6d"]],"dealer":0}},{"dealt":{"hand_number":1,"dealer":0,"holdings":[{"cards":["7c","Fd","2s"],"shown":[],"picked_up":false},{"cards":["Fb","4d","5d"],"shown":[],"picked_up":true}],"table":["3b","4c"],"third_card":"Rs"}}]',NULL,5.87037914000575256068e-01);
INSERT INTO "moves" VALUES(3771084766970721146,5,0,NULL,1.79819334369731259346e+09,'[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["7c","Fd","2s"],"shown":[],"picked_up":true},{"cards":["Fb","4d","5d"],"shown":[],"picked_up":true}],"table":["3b","4c","Rs"],"timeout":false}}]',NULL,6.06610876000559073872e-01);
INSERT INTO "moves" VALUES(3771084766970721146,6,1,NULL,1.79819334371839261053e+09,'[{"swapped":{"seat":1,"give":["Fb"],"take":["3b"]}}]',NULL,6.27691084000616683624e-01);
INSERT INTO "moves" VALUES(3771084766970721146,7,0,NULL,1.79819334374812316891e+09,'[{"swapped":{"seat":0,"give":["7c"],"take":["Fb"]}}]',NULL,6.5742164200037223054e-01);
INSERT INTO "moves" VALUES(3771084766970721146,8,1,'before the dump',1.79819334376910781861e+09,'[{"knocked":{"seat":1,"timeout":false}}]',NULL,6.78406611999889719299e-01);
INSERT INTO "moves" VALUES(3771084766970721146,9,0,NULL,1.79819334381719851496e+09,'[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["Fb","Fd","2s"],["3b","4d","5d"]],"values":[{"kind":"punti","points":10},{"kind":"punti","points":9}],"loser":1,"seed":"cbe6074d812e020d3ca3e6f340e6a6497a74c6c9430ef658f83915415236bdbc","entropy":["",""]}},{"life_lost":{"seat":1,"lives":2}},{"sealed":{"seed":"08a0d79d37831def2db82b6c0a3cf4dbbee5e1fb60d4c6f941f9bddec31d9351"}}]',NULL,0.726496797999971);
INSERT INTO "moves" VALUES(3771084766970721146,10,1,NULL,1.79819334384776282308e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"8df8f98f0731b91ddd88fa9ea39a149fba92b2620282fa7fe0832e060a7bb48a","timeout":false}}]',NULL,7.57061840999995183665e-01);
INSERT INTO "moves" VALUES(3771084766970721146,11,0,NULL,1.79819334388048100476e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"8df8f98f0731b91ddd88fa9ea39a149fba92b2620282fa7fe0832e060a7bb48a","timeout":false}},{"dealt":{"hand_number":2,"dealer":1,"holdings":[{"cards":["3b","3c","4c"],"shown":[],"picked_up":true},{"cards":["Rb","4d","Cd"],"shown":[],"picked_up":false}],"table":["6c","As"],"third_card":"7s"}}]',NULL,7.89780162000170093961e-01);
INSERT INTO "moves" VALUES(3771084766970721146,12,1,NULL,1.79819334389715671535e+09,'[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["3b","3c","4c"],"shown":[],"picked_up":true},{"cards":["Rb","4d","Cd"],"shown":[],"picked_up":true}],"table":["6c","7s","As"],"timeout":false}}]',NULL,8.06455160000041360035e-01);
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	resumed_at DOUBLE NOT NULL, time_of_day DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('4aa5361e',0.0,1.79819334309070253371e+09,0.0);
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
INSERT INTO "players" VALUES(3771084766203030554,0,'Ada',1,'e01c31bc509c854d906661c523ab2c10f9d7ea32c562abf83bdb093f77a4a106',0);
INSERT INTO "players" VALUES(3771084766203030554,1,'Bo',0,'bae37e82a8e32c6cd13a6cfc653e88850d08b378b297c9e4d1667a0ae01a55e7',0);
INSERT INTO "players" VALUES(3771084766970721146,0,'Ada',3,'802bdf68e35c305c033d70cf64e86cbb11b50819ff9d54e66c5bf659bc76f1e6',0);
INSERT INTO "players" VALUES(3771084766970721146,1,'Bo',2,'82a4b303d92c0c0ff76c51758b0bcb56e2516a470bb18be304419a4e53c31340',0);
CREATE TABLE presence (
	match_id BIGINT NOT NULL, 
	node_id TEXT NOT NULL, 
	seat_0 BOOLEAN NOT NULL, 
	seat_1 BOOLEAN NOT NULL, 
	spectators INTEGER NOT NULL, hosting BOOLEAN, 
	PRIMARY KEY (match_id, node_id), 
	FOREIGN KEY(node_id) REFERENCES nodes (id) ON DELETE CASCADE
);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	counted_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.06831693649292,1.79819334415901947018e+09);
CREATE INDEX presence_of_hosts ON presence (hosting);
CREATE INDEX matches_by_clock ON matches (clock_due_at) WHERE clock_due_at IS NOT NULL;
CREATE INDEX matches_by_status ON matches (status, created_at);
COMMIT;
