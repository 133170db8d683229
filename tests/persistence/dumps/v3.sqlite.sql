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
INSERT INTO "hands" VALUES(3771095876083478110,1,0,'2s 4s Cs','Rb Cc As','punti 16','punti 11',1);
INSERT INTO "hands" VALUES(3771095876326487885,1,1,'Ab Fc 2d','Rb 7s Rs','punti 11','punti 17',0);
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
INSERT INTO "matches" VALUES(3771095876083478110,'oyrl62gtuyuzlm37wofpuex7',1.79819864086376905438e+09,NULL,0,NULL,NULL,'finished',0,NULL,0,'{"lives":1,"knock":"last_turn","dealer_looks":true,"turn_seconds":null}',0,NULL,NULL,0,0);
INSERT INTO "matches" VALUES(3771095876326487885,'gliy5izm7hph6uymat4exbex',1.79819864097965407372e+09,NULL,0,NULL,NULL,'playing',NULL,NULL,0,'{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}',1,NULL,NULL,0,0);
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
INSERT INTO "moves" VALUES(3771095876083478110,1,0,NULL,1.79819864086376905438e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL,1.21004049000475788488e-01);
INSERT INTO "moves" VALUES(3771095876083478110,2,1,NULL,1.79819864089047646519e+09,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"5ade855b576d8544f4cd755a5f344124f0157264bf819ff55df889b57c0fb520"}}]',NULL,1.47712370000590453855e-01);
INSERT INTO "moves" VALUES(3771095876083478110,3,0,NULL,1.79819864090696477894e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"e0308e4d8720706451dbbadc62cda570b81eb20b0ca8d561f3561c49b5510e18","timeout":false}}]',NULL,1.64200327999424189329e-01);
INSERT INTO "moves" VALUES(3771095876083478110,4,1,NULL,1.79819864091608309746e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"e0308e4d8720706451dbbadc62cda570b81eb20b0ca8d561f3561c49b5510e18","timeout":false}},{"drew":{"pairs":[["Cb","3c"]],"dealer":0}},{"dealt":{"hand_number":1,"dealer":0,"holdings":[{"cards":["Ab","5c","6d"],"shown":[],"picked_up":true},{"cards":["Rb","Cc","As"],"shown":[],"picked_up":true}],"table":["4s","Cs"],"third_card":"2s"}}]',NULL,1.7331829499926243443e-01);
INSERT INTO "moves" VALUES(3771095876083478110,5,0,NULL,1.79819864093060970307e+09,'[{"chose":{"seat":0,"took":true,"holdings":[{"cards":["2s","4s","Cs"],"shown":["4s","Cs"],"picked_up":true},{"cards":["Rb","Cc","As"],"shown":[],"picked_up":true}],"table":["Ab","5c","6d"],"timeout":false}}]',NULL,1.87845665999702760018e-01);
INSERT INTO "moves" VALUES(3771095876083478110,6,1,NULL,1.79819864096725940709e+09,'[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["2s","4s","Cs"],["Rb","Cc","As"]],"values":[{"kind":"punti","points":16},{"kind":"punti","points":11}],"loser":1,"seed":"5ade855b576d8544f4cd755a5f344124f0157264bf819ff55df889b57c0fb520","entropy":["",""]}},{"life_lost":{"seat":1,"lives":0}},{"match_over":{"winner":0}}]',NULL,2.24494686999605619348e-01);
INSERT INTO "moves" VALUES(3771095876326487885,1,0,NULL,1.79819864097965407372e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL,2.36888658000680152326e-01);
INSERT INTO "moves" VALUES(3771095876326487885,2,1,NULL,1.79819864098506140706e+09,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"62a4cda10e5d2f773033d8701b518de9a576ddcff966679e6e24b34e9a76b2eb"}}]',NULL,2.42296749000161071307e-01);
INSERT INTO "moves" VALUES(3771095876326487885,3,0,NULL,1.79819864099294400216e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"35b7c98682b3b4a306f6bc723e1140d0e63b7265652a2634b1924801c2580fc6","timeout":false}}]',NULL,2.50177416000951780006e-01);
INSERT INTO "moves" VALUES(3771095876326487885,4,1,NULL,1.79819864099788951868e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"35b7c98682b3b4a306f6bc723e1140d0e63b7265652a2634b1924801c2580fc6","timeout":false}},{"drew":{"pairs":[["4s","As"]],"dealer":1}},{"dealt":{"hand_number":1,"dealer":1,"holdings":[{"cards":["Rb","Fc","2d"],"shown":[],"picked_up":true},{"cards":["2c","7s","Rs"],"shown":[],"picked_up":false}],"table":["Ab","Rd"],"third_card":"3d"}}]',NULL,2.55122828999446937814e-01);
INSERT INTO "moves" VALUES(3771095876326487885,5,1,NULL,1.79819864100316381457e+09,'[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["Rb","Fc","2d"],"shown":[],"picked_up":true},{"cards":["2c","7s","Rs"],"shown":[],"picked_up":true}],"table":["Ab","3d","Rd"],"timeout":false}}]',NULL,2.60397248999652219936e-01);
INSERT INTO "moves" VALUES(3771095876326487885,6,0,NULL,1.79819864101421451572e+09,'[{"swapped":{"seat":0,"give":["Rb"],"take":["Ab"]}}]',NULL,2.71447910999995656311e-01);
INSERT INTO "moves" VALUES(3771095876326487885,7,1,NULL,1.79819864102216625209e+09,'[{"swapped":{"seat":1,"give":["2c"],"take":["Rb"]}}]',NULL,2.79399881999779609031e-01);
INSERT INTO "moves" VALUES(3771095876326487885,8,0,'before the dump',1.79819864103190469738e+09,'[{"knocked":{"seat":0,"timeout":false}}]',NULL,2.89138062000347417779e-01);
INSERT INTO "moves" VALUES(3771095876326487885,9,1,NULL,1.79819864104248356819e+09,'[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["Ab","Fc","2d"],["Rb","7s","Rs"]],"values":[{"kind":"punti","points":11},{"kind":"punti","points":17}],"loser":0,"seed":"62a4cda10e5d2f773033d8701b518de9a576ddcff966679e6e24b34e9a76b2eb","entropy":["",""]}},{"life_lost":{"seat":0,"lives":2}},{"sealed":{"seed":"a15c610df41674d85ad75675780262feb7b90e99e36fa1a024bd9babd45f97c8"}}]',NULL,2.99716989000444300472e-01);
INSERT INTO "moves" VALUES(3771095876326487885,10,0,NULL,1.79819864105036926263e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"336241bc7f27a7ca289710cfa6004e3bda714b213d257431956e4f509838284d","timeout":false}}]',NULL,3.07602846000008867122e-01);
INSERT INTO "moves" VALUES(3771095876326487885,11,1,NULL,1.79819864106091141702e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"336241bc7f27a7ca289710cfa6004e3bda714b213d257431956e4f509838284d","timeout":false}},{"dealt":{"hand_number":2,"dealer":0,"holdings":[{"cards":["2b","7b","Fb"],"shown":[],"picked_up":false},{"cards":["7c","Fc","Cs"],"shown":[],"picked_up":true}],"table":["Ac","6d"],"third_card":"2s"}}]',NULL,3.18144643999403342604e-01);
INSERT INTO "moves" VALUES(3771095876326487885,12,0,NULL,1.79819864106798505787e+09,'[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["2b","7b","Fb"],"shown":[],"picked_up":true},{"cards":["7c","Fc","Cs"],"shown":[],"picked_up":true}],"table":["Ac","6d","2s"],"timeout":false}}]',NULL,3.25218358000711305066e-01);
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	resumed_at DOUBLE NOT NULL, time_of_day DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('3655bee8',0.0,1.79819864074276733402e+09,0.0);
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
INSERT INTO "players" VALUES(3771095876083478110,0,'Ada',1,'84d13a24ec54c92b526d0f19f9ed0ac95d0f0b5a492412840285f4fbaa1ee7a3',0);
INSERT INTO "players" VALUES(3771095876083478110,1,'Bo',0,'f790883ddd16248bff14c490fad95a34552403f442cddd35acc6bd7a5cbd057e',0);
INSERT INTO "players" VALUES(3771095876326487885,0,'Ada',2,'ed9a9f5cf0e960256f19a233075c0ead37644b8570601cd742cb0f2d2bfbb477',0);
INSERT INTO "players" VALUES(3771095876326487885,1,'Bo',3,'ae78760cb3d6472c16cfee35c28cdfed94570885f0de37258daa0cc9e232af90',0);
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
INSERT INTO "uptime" VALUES(1,0.533501148223877,1.79819864127626848223e+09);
CREATE INDEX presence_of_hosts ON presence (hosting);
CREATE INDEX matches_by_clock ON matches (clock_due_at) WHERE clock_due_at IS NOT NULL;
CREATE INDEX matches_by_status ON matches (status, created_at);
COMMIT;
