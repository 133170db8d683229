BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('4');
CREATE TABLE devices (
	id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	label TEXT, 
	added_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	UNIQUE (key_hash)
);
INSERT INTO "devices" VALUES('pywxtg4iyqtdd5xh','chkebqchbzwa37r2','0745aa49375a07c62fcafbe3f6979ebafb5ba5c3150ad9af1ca3c62769cee8a7',NULL,1.79821123239452075959e+09,1.79821123239452075959e+09);
INSERT INTO "devices" VALUES('dv5cusmueliebklf','o74cjrijctuzbfkm','358626300540e5244f8bdff0eb7fcb149d94d10d3c3ce0abd7594e9b5e844b59',NULL,1.79821123241419076914e+09,1.79821123241419076914e+09);
CREATE TABLE entrants (
	tournament_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	PRIMARY KEY (tournament_id, person_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('2xlhq4h4mrk6bub26hfsyzoz','chkebqchbzwa37r2',1,'playing');
INSERT INTO "entrants" VALUES('2xlhq4h4mrk6bub26hfsyzoz','o74cjrijctuzbfkm',2,'playing');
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
INSERT INTO "hands" VALUES(3771122281812607511,1,0,'3c Fc 3d','5b 7d 3s','punti 13','punti 7',1);
INSERT INTO "hands" VALUES(3771122282077067795,1,1,'2b 3s Rs','6b 3c 6c','punti 13','punti 9',1);
CREATE TABLE link_codes (
	code_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	device_id TEXT, 
	expires_at DOUBLE, 
	PRIMARY KEY (code_hash), 
	FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE
);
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
	reserved_for TEXT, previous_room_id TEXT, began_in_public BOOLEAN DEFAULT 0 NOT NULL, quick_match BOOLEAN DEFAULT 0 NOT NULL, invited TEXT, rated BOOLEAN DEFAULT 0 NOT NULL, tournament_id TEXT, no_show_seconds DOUBLE, revision INTEGER DEFAULT '0' NOT NULL, between_hands_since DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (room_id), 
	UNIQUE (rematch_of)
);
INSERT INTO "matches" VALUES(3771122281812607511,'behj77ukcf4c4wj6gwthksy3',1.79821123210067915915e+09,NULL,0,NULL,NULL,'finished',0,NULL,0,'{"lives":1,"knock":"last_turn","dealer_looks":true,"turn_seconds":null}',0,NULL,NULL,0,0,NULL,0,NULL,NULL,0,NULL);
INSERT INTO "matches" VALUES(3771122282077067795,'wz2ym4atl2rm2jrg2oyarq66',1.79821123222277760508e+09,NULL,0,NULL,NULL,'playing',NULL,NULL,0,'{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}',1,NULL,NULL,0,0,NULL,0,NULL,NULL,0,NULL);
INSERT INTO "matches" VALUES(3771122282521751593,'3hvfkiebwfi6ktjhnmuffvmt',1.79821123243458175656e+09,NULL,0,NULL,NULL,'finished',0,NULL,0,'{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}',0,NULL,NULL,0,0,NULL,1,NULL,NULL,0,NULL);
INSERT INTO "matches" VALUES(3771122283706873803,'5woeyq5qi2oc25p7fnyphhca',1.7982112329994347096e+09,NULL,0,NULL,NULL,'playing',NULL,1.79821141299943065643e+09,0,'{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":60}',0,NULL,NULL,0,0,NULL,1,'2xlhq4h4mrk6bub26hfsyzoz',180.0,0,NULL);
INSERT INTO "matches" VALUES(3771122283781804307,'jum7zl4ilzl4zwnxqfp3fvpx',1.79821123303460621832e+09,NULL,0,3771122282521751593,0,'waiting',NULL,NULL,0,'{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}',0,NULL,'3hvfkiebwfi6ktjhnmuffvmt',0,0,'o74cjrijctuzbfkm',1,NULL,NULL,0,NULL);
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
INSERT INTO "moves" VALUES(3771122281812607511,1,0,NULL,1.79821123210067915915e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL,7.58028240002204256597e-02);
INSERT INTO "moves" VALUES(3771122281812607511,2,1,NULL,1.79821123212320327757e+09,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"f8310285e519fc8d408543d2017644a4ee7c02ac0daca89b56377badf1cf7bed"}}]',NULL,9.83254210000268358271e-02);
INSERT INTO "moves" VALUES(3771122281812607511,3,0,NULL,1.79821123213815212246e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"bfd9abb08efa84d087ffb8d95a8d7cb39d7df7b95d383ca29ba57d585f5670bd","timeout":false,"absent":false}}]',NULL,1.13274998000179039081e-01);
INSERT INTO "moves" VALUES(3771122281812607511,4,1,NULL,1.7982112321452274322e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"bfd9abb08efa84d087ffb8d95a8d7cb39d7df7b95d383ca29ba57d585f5670bd","timeout":false,"absent":false}},{"drew":{"pairs":[["Cc","5b"]],"dealer":0}},{"dealt":{"hand_number":1,"dealer":0,"holdings":[{"cards":["Rc","2d","Fs"],"shown":[],"picked_up":true},{"cards":["5b","7d","3s"],"shown":[],"picked_up":true}],"table":["3c","Fc"],"third_card":"3d"}}]',NULL,1.20349367000017082318e-01);
INSERT INTO "moves" VALUES(3771122281812607511,5,0,NULL,1.79821123215699338912e+09,'[{"chose":{"seat":0,"took":true,"holdings":[{"cards":["3c","Fc","3d"],"shown":["3c","Fc"],"picked_up":true},{"cards":["5b","7d","3s"],"shown":[],"picked_up":true}],"table":["Rc","2d","Fs"],"timeout":false}}]',NULL,1.32115581000107340514e-01);
INSERT INTO "moves" VALUES(3771122281812607511,6,1,NULL,1.79821123219877481453e+09,'[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["3c","Fc","3d"],["5b","7d","3s"]],"values":[{"kind":"punti","points":13},{"kind":"punti","points":7}],"loser":1,"seed":"f8310285e519fc8d408543d2017644a4ee7c02ac0daca89b56377badf1cf7bed","entropy":["",""]}},{"life_lost":{"seat":1,"lives":0}},{"match_over":{"winner":0,"closed":false}}]',NULL,1.73896868000156246125e-01);
INSERT INTO "moves" VALUES(3771122282077067795,1,0,NULL,1.79821123222277760508e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL,1.9790018999992753379e-01);
INSERT INTO "moves" VALUES(3771122282077067795,2,1,NULL,1.79821123223097658152e+09,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"8158e239bda20973b663857461c23c8ed8fed412034040ed873c45d4d9c0d278"}}]',NULL,2.06098982000185060314e-01);
INSERT INTO "moves" VALUES(3771122282077067795,3,0,NULL,1.79821123224270987511e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"fdaba1bde71d2db87702b25afe1f6df661dcee522c9046da894e1ef793c0e821","timeout":false,"absent":false}}]',NULL,2.1783121599992227857e-01);
INSERT INTO "moves" VALUES(3771122282077067795,4,1,NULL,1.79821123224655508993e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"fdaba1bde71d2db87702b25afe1f6df661dcee522c9046da894e1ef793c0e821","timeout":false,"absent":false}},{"drew":{"pairs":[["5b","7s"]],"dealer":1}},{"dealt":{"hand_number":1,"dealer":1,"holdings":[{"cards":["6b","3s","Rs"],"shown":[],"picked_up":true},{"cards":["Ab","3c","6c"],"shown":[],"picked_up":false}],"table":["2b","Rb"],"third_card":"4d"}}]',NULL,2.21676351000041904626e-01);
INSERT INTO "moves" VALUES(3771122282077067795,5,1,NULL,1798211232.25463,'[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["6b","3s","Rs"],"shown":[],"picked_up":true},{"cards":["Ab","3c","6c"],"shown":[],"picked_up":true}],"table":["2b","Rb","4d"],"timeout":false}}]',NULL,2.29751354000200080918e-01);
INSERT INTO "moves" VALUES(3771122282077067795,6,0,NULL,1.79821123227060675623e+09,'[{"swapped":{"seat":0,"give":["6b"],"take":["2b"]}}]',NULL,2.45728290999977616593e-01);
INSERT INTO "moves" VALUES(3771122282077067795,7,1,NULL,1.79821123228376793861e+09,'[{"swapped":{"seat":1,"give":["Ab"],"take":["6b"]}}]',NULL,2.58889361999990796903e-01);
INSERT INTO "moves" VALUES(3771122282077067795,8,0,'before the dump',1.79821123229195976257e+09,'[{"knocked":{"seat":0,"timeout":false}}]',NULL,0.267081337000036);
INSERT INTO "moves" VALUES(3771122282077067795,9,1,NULL,1.79821123231650304794e+09,'[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["2b","3s","Rs"],["6b","3c","6c"]],"values":[{"kind":"punti","points":13},{"kind":"punti","points":9}],"loser":1,"seed":"8158e239bda20973b663857461c23c8ed8fed412034040ed873c45d4d9c0d278","entropy":["",""]}},{"life_lost":{"seat":1,"lives":2}},{"sealed":{"seed":"db0c3e7fe6171e94c028731afb0877cb5b36f1d3346923ed4ca00e94c042fc2d"}}]',NULL,2.9162429000007250579e-01);
INSERT INTO "moves" VALUES(3771122282077067795,10,0,NULL,1.79821123233052229881e+09,'[{"readied":{"seat":0,"entropy":"","commitment":"d3a15b19e3b6d03c033888a8652032272f5939a44644963073d702cedddd5e34","timeout":false,"absent":false}}]',NULL,3.05643475000124453799e-01);
INSERT INTO "moves" VALUES(3771122282077067795,11,1,NULL,1.79821123236184620859e+09,'[{"readied":{"seat":1,"entropy":"","commitment":"d3a15b19e3b6d03c033888a8652032272f5939a44644963073d702cedddd5e34","timeout":false,"absent":false}},{"dealt":{"hand_number":2,"dealer":0,"holdings":[{"cards":["2c","2d","3d"],"shown":[],"picked_up":false},{"cards":["7b","Rd","Cs"],"shown":[],"picked_up":true}],"table":["Ab","3c"],"third_card":"4d"}}]',NULL,3.36967834999995830003e-01);
INSERT INTO "moves" VALUES(3771122282077067795,12,0,NULL,1.79821123237648224828e+09,'[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["2c","2d","3d"],"shown":[],"picked_up":true},{"cards":["7b","Rd","Cs"],"shown":[],"picked_up":true}],"table":["Ab","3c","4d"],"timeout":false}}]',NULL,3.51604107000184740172e-01);
INSERT INTO "moves" VALUES(3771122282521751593,1,0,NULL,1.79821123243458175656e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL,4.09703506999903765972e-01);
INSERT INTO "moves" VALUES(3771122282521751593,2,1,NULL,1.79821123245005416863e+09,'[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"fc5e169c1ce366f0f80afbc3f65aa1cb98b4f0602c0ad59ad2787708476bcb89"}}]',NULL,4.25175439000213373219e-01);
INSERT INTO "moves" VALUES(3771122282521751593,3,1,NULL,1.7982112324635384083e+09,'[{"resigned":{"seat":1,"timeout":false}},{"match_over":{"winner":0,"closed":false}}]',NULL,4.38659697999810305191e-01);
INSERT INTO "moves" VALUES(3771122283706873803,1,0,NULL,1.7982112329994347096e+09,'[{"joined":{"seat":0,"name":"Bo"}},{"joined":{"seat":1,"name":"Ada"}},{"sealed":{"seed":"1df757ae47891857a0d03f350be1445346abaee4a674a85e50c69b3015c0e444"}}]',1.79821141299943065643e+09,9.74556045000099402386e-01);
INSERT INTO "moves" VALUES(3771122283781804307,1,0,NULL,1.79821123303460621832e+09,'[{"joined":{"seat":0,"name":"Ada"}}]',NULL,1.00972772700015411828e+00);
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	resumed_at DOUBLE NOT NULL, time_of_day DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('37b90eb6',0.0,1.79821123202487921722e+09,0.0);
CREATE TABLE pairings (
	tournament_id TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	table_number INTEGER NOT NULL, 
	first_id TEXT NOT NULL, 
	second_id TEXT, 
	match_id BIGINT, 
	PRIMARY KEY (tournament_id, round, table_number), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "pairings" VALUES('2xlhq4h4mrk6bub26hfsyzoz',1,1,'o74cjrijctuzbfkm','chkebqchbzwa37r2',3771122283706873803);
CREATE TABLE people (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('chkebqchbzwa37r2','Ada',1.79821123239452075959e+09);
INSERT INTO "people" VALUES('o74cjrijctuzbfkm','Bo',1.79821123241419076914e+09);
CREATE TABLE person_matches (
	match_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	person_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	urgency INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	news TEXT, 
	PRIMARY KEY (match_id, seat), 
	UNIQUE (person_id, match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "person_matches" VALUES(3771122282521751593,0,'chkebqchbzwa37r2','won',0,1.7982112324635384083e+09,NULL);
INSERT INTO "person_matches" VALUES(3771122282521751593,1,'o74cjrijctuzbfkm','lost',0,1.7982112324635384083e+09,NULL);
INSERT INTO "person_matches" VALUES(3771122283706873803,0,'o74cjrijctuzbfkm','your_turn',4,1.7982112329994347096e+09,'round');
INSERT INTO "person_matches" VALUES(3771122283706873803,1,'chkebqchbzwa37r2','your_turn',4,1.7982112329994347096e+09,'round');
INSERT INTO "person_matches" VALUES(3771122283781804307,0,'chkebqchbzwa37r2','waiting',1,1.79821123303460621832e+09,NULL);
INSERT INTO "person_matches" VALUES(3771122283781804307,1,'o74cjrijctuzbfkm','invited',3,1.79821123303460621832e+09,'rematch');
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
INSERT INTO "players" VALUES(3771122281812607511,0,'Ada',1,'b4860aaf34b3e9cc646eac1c5b4ba8cd445654b3f1b17d37b4b79a066d790c24',0);
INSERT INTO "players" VALUES(3771122281812607511,1,'Bo',0,'0fe30447512c92e310e4cff65cfafbddb603f08427dd33bd838f1f5ae0500d57',0);
INSERT INTO "players" VALUES(3771122282077067795,0,'Ada',3,'9123936e4601300fc5a4a1305294457e975e6ab4cd613e554c7c6deeccd924d1',0);
INSERT INTO "players" VALUES(3771122282077067795,1,'Bo',2,'244125b7c428be02a725cdfcf92397c1fbc67f4e672b1a3a3ada02354880b6e9',0);
INSERT INTO "players" VALUES(3771122282521751593,0,'Ada',3,NULL,0);
INSERT INTO "players" VALUES(3771122282521751593,1,'Bo',3,NULL,0);
INSERT INTO "players" VALUES(3771122283706873803,0,'Bo',3,NULL,0);
INSERT INTO "players" VALUES(3771122283706873803,1,'Ada',3,NULL,0);
INSERT INTO "players" VALUES(3771122283781804307,0,'Ada',3,NULL,1);
CREATE TABLE presence (
	match_id BIGINT NOT NULL, 
	node_id TEXT NOT NULL, 
	seat_0 BOOLEAN NOT NULL, 
	seat_1 BOOLEAN NOT NULL, 
	spectators INTEGER NOT NULL, hosting BOOLEAN, 
	PRIMARY KEY (match_id, node_id), 
	FOREIGN KEY(node_id) REFERENCES nodes (id) ON DELETE CASCADE
);
CREATE TABLE rating_changes (
	match_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	person_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	made_at DOUBLE NOT NULL, 
	rating_before INTEGER NOT NULL, 
	rating_after INTEGER NOT NULL, 
	PRIMARY KEY (match_id, seat), 
	UNIQUE (person_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "rating_changes" VALUES(3771122282521751593,0,'chkebqchbzwa37r2',1,1.7982112324635384083e+09,1500,1522);
INSERT INTO "rating_changes" VALUES(3771122282521751593,1,'o74cjrijctuzbfkm',1,1.7982112324635384083e+09,1500,1478);
CREATE TABLE ratings (
	person_id TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rating INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	opponents INTEGER NOT NULL, 
	established BOOLEAN NOT NULL, 
	PRIMARY KEY (person_id), 
	FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('chkebqchbzwa37r2',1.52233178831036593692e+03,9.89617946794269585063e+01,1522,1,0,1,0);
INSERT INTO "ratings" VALUES('o74cjrijctuzbfkm',1.47766821168963406307e+03,9.89617946794269585063e+01,1478,0,1,1,0);
CREATE TABLE rivals (
	person_id TEXT NOT NULL, 
	opponent_id TEXT NOT NULL, 
	wins INTEGER DEFAULT '0' NOT NULL, 
	losses INTEGER DEFAULT '0' NOT NULL, 
	rated_matches INTEGER DEFAULT '0' NOT NULL, 
	blocked BOOLEAN DEFAULT 0 NOT NULL, 
	met_at DOUBLE NOT NULL, 
	PRIMARY KEY (person_id, opponent_id), 
	FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(opponent_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "rivals" VALUES('chkebqchbzwa37r2','o74cjrijctuzbfkm',1,0,1,0,1.7982112324635384083e+09);
INSERT INTO "rivals" VALUES('o74cjrijctuzbfkm','chkebqchbzwa37r2',0,1,1,0,1.7982112324635384083e+09);
CREATE TABLE seat_tokens (
	token_hash TEXT NOT NULL, 
	match_id BIGINT NOT NULL, 
	device_id TEXT NOT NULL, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE
);
INSERT INTO "seat_tokens" VALUES('4936d7ff6ad171cbff4619df862fa4e49a1eab28c30957afdef69528c68dc723',3771122282521751593,'pywxtg4iyqtdd5xh');
INSERT INTO "seat_tokens" VALUES('2d337a3c94d6a1eba3e8418a1be73b73437e6b7634126d03a24def11084dc15e',3771122282521751593,'dv5cusmueliebklf');
INSERT INTO "seat_tokens" VALUES('19a62d6d10c2759abf45d4bae0d313501a9e815ddd96997fbe176b18f110472b',3771122283781804307,'pywxtg4iyqtdd5xh');
CREATE TABLE server_keys (
	purpose TEXT NOT NULL, 
	pem TEXT NOT NULL, 
	PRIMARY KEY (purpose)
);
CREATE TABLE subscriptions (
	device_id TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	site TEXT NOT NULL, 
	not_before DOUBLE NOT NULL, 
	PRIMARY KEY (device_id), 
	FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE, 
	UNIQUE (endpoint)
);
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	organiser_id TEXT NOT NULL, 
	rounds INTEGER NOT NULL, 
	rules JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	state TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	joining_open BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	due_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('2xlhq4h4mrk6bub26hfsyzoz','Friday','chkebqchbzwa37r2',2,'{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":60}',1.79821123250091195102e+09,'running',1,1,7,NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	counted_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.32497382164001464843e+00,1.79821123334985303885e+09);
CREATE INDEX presence_of_hosts ON presence (hosting);
CREATE INDEX matches_by_status ON matches (status, created_at);
CREATE INDEX matches_by_clock ON matches (clock_due_at) WHERE clock_due_at IS NOT NULL;
CREATE INDEX matches_between_hands ON matches (between_hands_since) WHERE between_hands_since IS NOT NULL;
CREATE INDEX ix_devices_person_id ON devices (person_id);
CREATE INDEX ix_link_codes_device_id ON link_codes (device_id);
CREATE INDEX ix_link_codes_person_id ON link_codes (person_id);
CREATE INDEX ix_seat_tokens_device_id ON seat_tokens (device_id);
CREATE INDEX ix_seat_tokens_match_id ON seat_tokens (match_id);
CREATE INDEX person_matches_in_order ON person_matches (person_id, urgency, changed_at, match_id);
CREATE INDEX person_matches_with_news ON person_matches (news) WHERE news IS NOT NULL;
CREATE INDEX ix_rivals_opponent_id ON rivals (opponent_id);
CREATE INDEX rivals_in_order ON rivals (person_id, met_at);
CREATE INDEX ratings_in_order ON ratings (established, rating, person_id);
CREATE INDEX ix_tournaments_organiser_id ON tournaments (organiser_id);
CREATE INDEX tournaments_due ON tournaments (due_since) WHERE due_since IS NOT NULL;
CREATE INDEX ix_entrants_person_id ON entrants (person_id);
COMMIT;
