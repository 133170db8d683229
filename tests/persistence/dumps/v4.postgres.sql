SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.devices (
    id text NOT NULL,
    person_id text NOT NULL,
    key_hash text NOT NULL,
    label text,
    added_at double precision NOT NULL,
    seen_at double precision NOT NULL
);
CREATE TABLE public.entrants (
    tournament_id text NOT NULL,
    person_id text NOT NULL,
    number integer NOT NULL,
    status text NOT NULL
);
CREATE TABLE public.hands (
    match_id bigint NOT NULL,
    number integer NOT NULL,
    dealer integer NOT NULL,
    cards_0 text NOT NULL,
    cards_1 text NOT NULL,
    value_0 text NOT NULL,
    value_1 text NOT NULL,
    loser integer
);
CREATE TABLE public.link_codes (
    code_hash text NOT NULL,
    person_id text NOT NULL,
    device_id text,
    expires_at double precision
);
CREATE TABLE public.matches (
    id bigint NOT NULL,
    room_id text NOT NULL,
    created_at double precision NOT NULL,
    bot text,
    public boolean NOT NULL,
    rematch_of bigint,
    offered_by integer,
    status text NOT NULL,
    winner integer,
    clock_due_at double precision,
    host_arrived boolean NOT NULL,
    rules json NOT NULL,
    default_rules boolean NOT NULL,
    reserved_for text,
    previous_room_id text,
    began_in_public boolean DEFAULT false NOT NULL,
    quick_match boolean DEFAULT false NOT NULL,
    invited text,
    rated boolean DEFAULT false NOT NULL,
    tournament_id text,
    no_show_seconds double precision,
    revision integer DEFAULT 0 NOT NULL,
    between_hands_since double precision
);
CREATE TABLE public.moves (
    match_id bigint NOT NULL,
    version integer NOT NULL,
    seat integer NOT NULL,
    move_id text,
    made_at double precision NOT NULL,
    events text NOT NULL,
    clock_due_at double precision,
    uptime double precision
);
CREATE TABLE public.nodes (
    id text NOT NULL,
    seen_at double precision NOT NULL,
    resumed_at double precision NOT NULL,
    time_of_day double precision
);
CREATE TABLE public.pairings (
    tournament_id text NOT NULL,
    round integer NOT NULL,
    table_number integer NOT NULL,
    first_id text NOT NULL,
    second_id text,
    match_id bigint
);
CREATE TABLE public.people (
    id text NOT NULL,
    name text NOT NULL,
    created_at double precision NOT NULL
);
CREATE TABLE public.person_matches (
    match_id bigint NOT NULL,
    seat integer NOT NULL,
    person_id text NOT NULL,
    state text NOT NULL,
    urgency integer NOT NULL,
    changed_at double precision NOT NULL,
    news text
);
CREATE TABLE public.players (
    match_id bigint NOT NULL,
    seat integer NOT NULL,
    name text NOT NULL,
    lives integer NOT NULL,
    token_hash text,
    earlier_wins integer NOT NULL
);
CREATE TABLE public.presence (
    match_id bigint NOT NULL,
    node_id text NOT NULL,
    seat_0 boolean NOT NULL,
    seat_1 boolean NOT NULL,
    spectators integer NOT NULL,
    hosting boolean
);
CREATE TABLE public.rating_changes (
    match_id bigint NOT NULL,
    seat integer NOT NULL,
    person_id text NOT NULL,
    number integer NOT NULL,
    made_at double precision NOT NULL,
    rating_before integer NOT NULL,
    rating_after integer NOT NULL
);
CREATE TABLE public.ratings (
    person_id text NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating integer NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    opponents integer NOT NULL,
    established boolean NOT NULL
);
CREATE TABLE public.rivals (
    person_id text NOT NULL,
    opponent_id text NOT NULL,
    wins integer DEFAULT 0 NOT NULL,
    losses integer DEFAULT 0 NOT NULL,
    rated_matches integer DEFAULT 0 NOT NULL,
    blocked boolean DEFAULT false NOT NULL,
    met_at double precision NOT NULL
);
CREATE TABLE public.seat_tokens (
    token_hash text NOT NULL,
    match_id bigint NOT NULL,
    device_id text NOT NULL
);
CREATE TABLE public.server_keys (
    purpose text NOT NULL,
    pem text NOT NULL
);
CREATE TABLE public.subscriptions (
    device_id text NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    language text NOT NULL,
    site text NOT NULL,
    not_before double precision NOT NULL
);
CREATE TABLE public.tournaments (
    id text NOT NULL,
    name text NOT NULL,
    organiser_id text NOT NULL,
    rounds integer NOT NULL,
    rules json NOT NULL,
    created_at double precision NOT NULL,
    state text NOT NULL,
    round integer NOT NULL,
    joining_open boolean NOT NULL,
    version integer NOT NULL,
    due_since double precision
);
CREATE TABLE public.uptime (
    id integer NOT NULL,
    seconds double precision NOT NULL,
    counted_until double precision NOT NULL
);
INSERT INTO public.alembic_version VALUES ('4');
INSERT INTO public.devices VALUES ('35fiscdu45j4ohvz', 'ej7zlgvf275ivh4k', '54511f6f66b625cc0f3cb657392179e207d80ca4ead4334b1189d43da4b45be0', NULL, 1798211237.1860278, 1798211237.1860278);
INSERT INTO public.devices VALUES ('ht4d2qvaaagqoqxs', 'waroaae4ahh7wo3z', '3ef91a7a90219eb54873c33c7db06470a6106b168217f7f2c44380431c3ee7fa', NULL, 1798211237.1997082, 1798211237.1997082);
INSERT INTO public.entrants VALUES ('spucr6oiqdwazsrdugfzqmnb', 'ej7zlgvf275ivh4k', 1, 'playing');
INSERT INTO public.entrants VALUES ('spucr6oiqdwazsrdugfzqmnb', 'waroaae4ahh7wo3z', 2, 'playing');
INSERT INTO public.hands VALUES (3771122291715912152, 1, 1, 'Fb Rd 4s', '5b Cc Fs', 'punti 10', 'punti 10', NULL);
INSERT INTO public.hands VALUES (3771122291715912152, 2, 0, '4d 4s 7s', '6b Fc 6s', 'punti 11', 'punti 10', 1);
INSERT INTO public.hands VALUES (3771122292139891228, 1, 1, '2b Rc Ad', 'Fb 2c Fd', 'punti 11', 'punti 10', 1);
INSERT INTO public.matches VALUES (3771122291715912152, 'qlolxzaku46ioo7wb3wsohhf', 1798211236.8179696, NULL, false, NULL, NULL, 'finished', 0, NULL, false, '{"lives":1,"knock":"last_turn","dealer_looks":true,"turn_seconds":null}', false, NULL, NULL, false, false, NULL, false, NULL, NULL, 0, NULL);
INSERT INTO public.matches VALUES (3771122292139891228, 'tzdmuzpttewyosfkzlidhw3q', 1798211237.0206976, NULL, false, NULL, NULL, 'playing', NULL, NULL, false, '{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}', true, NULL, NULL, false, false, NULL, false, NULL, NULL, 0, NULL);
INSERT INTO public.matches VALUES (3771122292554063008, 'e7kgtttwbdoib7eyrbjo3hhr', 1798211237.2168648, NULL, false, NULL, NULL, 'finished', 0, NULL, false, '{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}', false, NULL, NULL, false, false, NULL, true, NULL, NULL, 0, NULL);
INSERT INTO public.matches VALUES (3771122293779455020, '4cblaxgrxoj2kicntgk3qbao', 1798211237.8024442, NULL, false, NULL, NULL, 'playing', NULL, 1798211417.8024397, false, '{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":60}', false, NULL, NULL, false, false, NULL, true, 'spucr6oiqdwazsrdugfzqmnb', 180, 0, NULL);
INSERT INTO public.matches VALUES (3771122293912266737, '5zi3kkj42jdkkqdgadfmjjog', 1798211237.8652985, NULL, false, 3771122292554063008, 0, 'waiting', NULL, NULL, false, '{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}', false, NULL, 'e7kgtttwbdoib7eyrbjo3hhr', false, false, 'waroaae4ahh7wo3z', true, NULL, NULL, 0, NULL);
INSERT INTO public.moves VALUES (3771122291715912152, 1, 0, NULL, 1798211236.8179696, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL, 0.12134013200011395);
INSERT INTO public.moves VALUES (3771122291715912152, 2, 1, NULL, 1798211236.8532813, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"cc2ce84c53690d30b96475b6aecc8e7450a5b9734e24b24243c849e6eaceaf57"}}]', NULL, 0.15665173600018534);
INSERT INTO public.moves VALUES (3771122291715912152, 3, 0, NULL, 1798211236.8787127, '[{"readied":{"seat":0,"entropy":"","commitment":"0612943e706b9a0329bd69839ea11725c61f6da95ddf9b9b8338a9307f5cddeb","timeout":false,"absent":false}}]', NULL, 0.18208313500008444);
INSERT INTO public.moves VALUES (3771122291715912152, 4, 1, NULL, 1798211236.8982182, '[{"readied":{"seat":1,"entropy":"","commitment":"0612943e706b9a0329bd69839ea11725c61f6da95ddf9b9b8338a9307f5cddeb","timeout":false,"absent":false}},{"drew":{"pairs":[["5d","6c"]],"dealer":1}},{"dealt":{"hand_number":1,"dealer":1,"holdings":[{"cards":["Fb","Rd","4s"],"shown":[],"picked_up":true},{"cards":["6c","Rc","5s"],"shown":[],"picked_up":true}],"table":["5b","Cc"],"third_card":"Fs"}}]', NULL, 0.201588602999891);
INSERT INTO public.moves VALUES (3771122291715912152, 5, 1, NULL, 1798211236.9058523, '[{"chose":{"seat":1,"took":true,"holdings":[{"cards":["Fb","Rd","4s"],"shown":[],"picked_up":true},{"cards":["5b","Cc","Fs"],"shown":["5b","Cc"],"picked_up":true}],"table":["6c","Rc","5s"],"timeout":false}}]', NULL, 0.20922302700000728);
INSERT INTO public.moves VALUES (3771122291715912152, 6, 0, NULL, 1798211236.9306698, '[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["Fb","Rd","4s"],["5b","Cc","Fs"]],"values":[{"kind":"punti","points":10},{"kind":"punti","points":10}],"loser":null,"seed":"cc2ce84c53690d30b96475b6aecc8e7450a5b9734e24b24243c849e6eaceaf57","entropy":["",""]}},{"sealed":{"seed":"6668af1ef8158dc975754a98f5228cc89e46d0bdeef020431d2ed91c435b9892"}}]', NULL, 0.23404052000023512);
INSERT INTO public.moves VALUES (3771122291715912152, 7, 0, NULL, 1798211236.948976, '[{"readied":{"seat":0,"entropy":"","commitment":"82e308635b3cc0c870b5280ec4cbe62cd4bb12f46955a525d76a5e0fb5cc8576","timeout":false,"absent":false}}]', NULL, 0.2523476680003114);
INSERT INTO public.moves VALUES (3771122291715912152, 8, 1, NULL, 1798211236.9628448, '[{"readied":{"seat":1,"entropy":"","commitment":"82e308635b3cc0c870b5280ec4cbe62cd4bb12f46955a525d76a5e0fb5cc8576","timeout":false,"absent":false}},{"dealt":{"hand_number":2,"dealer":0,"holdings":[{"cards":["4d","4s","7s"],"shown":[],"picked_up":true},{"cards":["6b","Fc","6s"],"shown":[],"picked_up":true}],"table":["Rc","3s"],"third_card":"3c"}}]', NULL, 0.26621586900000693);
INSERT INTO public.moves VALUES (3771122291715912152, 9, 0, NULL, 1798211236.9750695, '[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["4d","4s","7s"],"shown":[],"picked_up":true},{"cards":["6b","Fc","6s"],"shown":[],"picked_up":true}],"table":["3c","Rc","3s"],"timeout":false}}]', NULL, 0.27843943800007764);
INSERT INTO public.moves VALUES (3771122291715912152, 10, 1, NULL, 1798211236.9889946, '[{"knocked":{"seat":1,"timeout":false}}]', NULL, 0.2923644669999703);
INSERT INTO public.moves VALUES (3771122291715912152, 11, 0, NULL, 1798211237.0016384, '[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["4d","4s","7s"],["6b","Fc","6s"]],"values":[{"kind":"punti","points":11},{"kind":"punti","points":10}],"loser":1,"seed":"6668af1ef8158dc975754a98f5228cc89e46d0bdeef020431d2ed91c435b9892","entropy":["",""]}},{"life_lost":{"seat":1,"lives":0}},{"match_over":{"winner":0,"closed":false}}]', NULL, 0.30500828100002764);
INSERT INTO public.moves VALUES (3771122292139891228, 1, 0, NULL, 1798211237.0206976, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL, 0.3240674819999185);
INSERT INTO public.moves VALUES (3771122292139891228, 2, 1, NULL, 1798211237.026958, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"baac011cea4b94847c3df738e0add11a92ccda3723e29dc9e41c225134a178c0"}}]', NULL, 0.3303282020001461);
INSERT INTO public.moves VALUES (3771122292139891228, 3, 0, NULL, 1798211237.0345993, '[{"readied":{"seat":0,"entropy":"","commitment":"18af6e7dc7320e6bd7312b89b43f2dc688df5aa817831f5a36f1b9f62beecd60","timeout":false,"absent":false}}]', NULL, 0.33855446200004735);
INSERT INTO public.moves VALUES (3771122292139891228, 4, 1, NULL, 1798211237.043413, '[{"readied":{"seat":1,"entropy":"","commitment":"18af6e7dc7320e6bd7312b89b43f2dc688df5aa817831f5a36f1b9f62beecd60","timeout":false,"absent":false}},{"drew":{"pairs":[["3d","3s"],["5s","Rb"]],"dealer":1}},{"dealt":{"hand_number":1,"dealer":1,"holdings":[{"cards":["Ab","Rc","Ad"],"shown":[],"picked_up":true},{"cards":["5b","2c","Fd"],"shown":[],"picked_up":false}],"table":["2b","6d"],"third_card":"Fb"}}]', NULL, 0.34678297700020266);
INSERT INTO public.moves VALUES (3771122292139891228, 5, 1, NULL, 1798211237.050575, '[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["Ab","Rc","Ad"],"shown":[],"picked_up":true},{"cards":["5b","2c","Fd"],"shown":[],"picked_up":true}],"table":["2b","Fb","6d"],"timeout":false}}]', NULL, 0.35394471500012514);
INSERT INTO public.moves VALUES (3771122292139891228, 6, 0, NULL, 1798211237.0640764, '[{"swapped":{"seat":0,"give":["Ab"],"take":["2b"]}}]', NULL, 0.3674464489999991);
INSERT INTO public.moves VALUES (3771122292139891228, 7, 1, NULL, 1798211237.0839145, '[{"swapped":{"seat":1,"give":["5b"],"take":["Fb"]}}]', NULL, 0.3872844350003106);
INSERT INTO public.moves VALUES (3771122292139891228, 8, 0, 'before the dump', 1798211237.0902212, '[{"knocked":{"seat":0,"timeout":false}}]', NULL, 0.39359107200016297);
INSERT INTO public.moves VALUES (3771122292139891228, 9, 1, NULL, 1798211237.1083987, '[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["2b","Rc","Ad"],["Fb","2c","Fd"]],"values":[{"kind":"punti","points":11},{"kind":"punti","points":10}],"loser":1,"seed":"baac011cea4b94847c3df738e0add11a92ccda3723e29dc9e41c225134a178c0","entropy":["",""]}},{"life_lost":{"seat":1,"lives":2}},{"sealed":{"seed":"13467c585e90be33b32df0e1eeb028ba9ba2106241a50c0fadb9cd8b64fdea70"}}]', NULL, 0.4117685400001392);
INSERT INTO public.moves VALUES (3771122292139891228, 10, 0, NULL, 1798211237.135173, '[{"readied":{"seat":0,"entropy":"","commitment":"94b31d5882fd0d0c731531c8c22477d2143a33cb5fd9f390ea570dd7c8504237","timeout":false,"absent":false}}]', NULL, 0.438542987999881);
INSERT INTO public.moves VALUES (3771122292139891228, 11, 1, NULL, 1798211237.1645255, '[{"readied":{"seat":1,"entropy":"","commitment":"94b31d5882fd0d0c731531c8c22477d2143a33cb5fd9f390ea570dd7c8504237","timeout":false,"absent":false}},{"dealt":{"hand_number":2,"dealer":0,"holdings":[{"cards":["3c","7c","5s"],"shown":[],"picked_up":false},{"cards":["Cb","2d","Rd"],"shown":[],"picked_up":true}],"table":["Cc","Rs"],"third_card":"6s"}}]', NULL, 0.46789532599996164);
INSERT INTO public.moves VALUES (3771122292139891228, 12, 0, NULL, 1798211237.1768575, '[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["3c","7c","5s"],"shown":[],"picked_up":true},{"cards":["Cb","2d","Rd"],"shown":[],"picked_up":true}],"table":["Cc","6s","Rs"],"timeout":false}}]', NULL, 0.48022755800002415);
INSERT INTO public.moves VALUES (3771122292554063008, 1, 0, NULL, 1798211237.2168648, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL, 0.5202344580002318);
INSERT INTO public.moves VALUES (3771122292554063008, 2, 1, NULL, 1798211237.2467268, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"a8a4b7acef8c0767eeb302c55847ae3cc1151160771c635f28b77d6f50066432"}}]', NULL, 0.5500969110003098);
INSERT INTO public.moves VALUES (3771122292554063008, 3, 1, NULL, 1798211237.2763348, '[{"resigned":{"seat":1,"timeout":false}},{"match_over":{"winner":0,"closed":false}}]', NULL, 0.5797044060000189);
INSERT INTO public.moves VALUES (3771122293779455020, 1, 0, NULL, 1798211237.8024442, '[{"joined":{"seat":0,"name":"Ada"}},{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"581fd222c2f4335423e2e08bd3bf1d2a5ee3f409c791f1e237f13ae76e1010bc"}}]', 1798211417.8024397, 1.1058144349999566);
INSERT INTO public.moves VALUES (3771122293912266737, 1, 0, NULL, 1798211237.8652985, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL, 1.1686682740000833);
INSERT INTO public.nodes VALUES ('16c3ce7b', 0, 1798211236.696631, 0);
INSERT INTO public.pairings VALUES ('spucr6oiqdwazsrdugfzqmnb', 1, 1, 'ej7zlgvf275ivh4k', 'waroaae4ahh7wo3z', 3771122293779455020);
INSERT INTO public.people VALUES ('ej7zlgvf275ivh4k', 'Ada', 1798211237.1860278);
INSERT INTO public.people VALUES ('waroaae4ahh7wo3z', 'Bo', 1798211237.1997082);
INSERT INTO public.person_matches VALUES (3771122292554063008, 0, 'ej7zlgvf275ivh4k', 'won', 0, 1798211237.2763348, NULL);
INSERT INTO public.person_matches VALUES (3771122292554063008, 1, 'waroaae4ahh7wo3z', 'lost', 0, 1798211237.2763348, NULL);
INSERT INTO public.person_matches VALUES (3771122293779455020, 0, 'ej7zlgvf275ivh4k', 'your_turn', 4, 1798211237.8024442, 'round');
INSERT INTO public.person_matches VALUES (3771122293779455020, 1, 'waroaae4ahh7wo3z', 'your_turn', 4, 1798211237.8024442, 'round');
INSERT INTO public.person_matches VALUES (3771122293912266737, 0, 'ej7zlgvf275ivh4k', 'waiting', 1, 1798211237.8652985, NULL);
INSERT INTO public.person_matches VALUES (3771122293912266737, 1, 'waroaae4ahh7wo3z', 'invited', 3, 1798211237.8652985, 'rematch');
INSERT INTO public.players VALUES (3771122291715912152, 0, 'Ada', 1, 'db38e551bad731849bf54c40e19638e299d70f3c698c3779d22aeeced9a2e982', 0);
INSERT INTO public.players VALUES (3771122291715912152, 1, 'Bo', 0, '026f88d0a105bbf6dba3fac4b122e6ea93816a4f8a8c06aa89f8737202a8aab0', 0);
INSERT INTO public.players VALUES (3771122292139891228, 0, 'Ada', 3, '64a13747183bc0cf45f992d90e25a14dfdddca0e945f118aa1572f6d9176fa71', 0);
INSERT INTO public.players VALUES (3771122292139891228, 1, 'Bo', 2, '4b89f1137954600563fee17043169dccaedc03fd8ee9c85101a05a2c5c2d1b7a', 0);
INSERT INTO public.players VALUES (3771122292554063008, 0, 'Ada', 3, NULL, 0);
INSERT INTO public.players VALUES (3771122292554063008, 1, 'Bo', 3, NULL, 0);
INSERT INTO public.players VALUES (3771122293779455020, 0, 'Ada', 3, NULL, 0);
INSERT INTO public.players VALUES (3771122293779455020, 1, 'Bo', 3, NULL, 0);
INSERT INTO public.players VALUES (3771122293912266737, 0, 'Ada', 3, NULL, 1);
INSERT INTO public.rating_changes VALUES (3771122292554063008, 0, 'ej7zlgvf275ivh4k', 1, 1798211237.2763348, 1500, 1522);
INSERT INTO public.rating_changes VALUES (3771122292554063008, 1, 'waroaae4ahh7wo3z', 1, 1798211237.2763348, 1500, 1478);
INSERT INTO public.ratings VALUES ('ej7zlgvf275ivh4k', 1522.331788310366, 98.96179467942696, 1522, 1, 0, 1, false);
INSERT INTO public.ratings VALUES ('waroaae4ahh7wo3z', 1477.668211689634, 98.96179467942696, 1478, 0, 1, 1, false);
INSERT INTO public.rivals VALUES ('ej7zlgvf275ivh4k', 'waroaae4ahh7wo3z', 1, 0, 1, false, 1798211237.2763348);
INSERT INTO public.rivals VALUES ('waroaae4ahh7wo3z', 'ej7zlgvf275ivh4k', 0, 1, 1, false, 1798211237.2763348);
INSERT INTO public.seat_tokens VALUES ('81833d110ca46657dc46b6c704aee1f8cc44c5900b01f7bf7ee78c6a39031f35', 3771122292554063008, '35fiscdu45j4ohvz');
INSERT INTO public.seat_tokens VALUES ('b23396d4ff9910ad29df1f73c331abb9e6f8829f052b4fa50b0c97ea9b273845', 3771122292554063008, 'ht4d2qvaaagqoqxs');
INSERT INTO public.seat_tokens VALUES ('229d9c2b1fff120459ff5431cb1bb15d04bf98d62968998b2cfba772aa28ffdd', 3771122293912266737, '35fiscdu45j4ohvz');
INSERT INTO public.tournaments VALUES ('spucr6oiqdwazsrdugfzqmnb', 'Friday', 'ej7zlgvf275ivh4k', 2, '{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":60}', 1798211237.3210397, 'running', 1, true, 7, NULL);
INSERT INTO public.uptime VALUES (1, 1.4488227367401123, 1798211238.1454537);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament_id, person_id);
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT hands_pkey PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_pkey PRIMARY KEY (code_hash);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_rematch_of_key UNIQUE (rematch_of);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_room_id_key UNIQUE (room_id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (match_id, version);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (tournament_id, round, table_number);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.person_matches
    ADD CONSTRAINT person_matches_person_id_match_id_key UNIQUE (person_id, match_id);
ALTER TABLE ONLY public.person_matches
    ADD CONSTRAINT person_matches_pkey PRIMARY KEY (match_id, seat);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (match_id, seat);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (match_id, node_id);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_person_id_number_key UNIQUE (person_id, number);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (match_id, seat);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (person_id);
ALTER TABLE ONLY public.rivals
    ADD CONSTRAINT rivals_pkey PRIMARY KEY (person_id, opponent_id);
ALTER TABLE ONLY public.seat_tokens
    ADD CONSTRAINT seat_tokens_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.server_keys
    ADD CONSTRAINT server_keys_pkey PRIMARY KEY (purpose);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_endpoint_key UNIQUE (endpoint);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (device_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (id);
CREATE INDEX ix_devices_person_id ON public.devices USING btree (person_id);
CREATE INDEX ix_entrants_person_id ON public.entrants USING btree (person_id);
CREATE INDEX ix_link_codes_device_id ON public.link_codes USING btree (device_id);
CREATE INDEX ix_link_codes_person_id ON public.link_codes USING btree (person_id);
CREATE INDEX ix_rivals_opponent_id ON public.rivals USING btree (opponent_id);
CREATE INDEX ix_seat_tokens_device_id ON public.seat_tokens USING btree (device_id);
CREATE INDEX ix_seat_tokens_match_id ON public.seat_tokens USING btree (match_id);
CREATE INDEX ix_tournaments_organiser_id ON public.tournaments USING btree (organiser_id);
CREATE INDEX matches_between_hands ON public.matches USING btree (between_hands_since) WHERE (between_hands_since IS NOT NULL);
CREATE INDEX matches_by_clock ON public.matches USING btree (clock_due_at) WHERE (clock_due_at IS NOT NULL);
CREATE INDEX matches_by_status ON public.matches USING btree (status, created_at);
CREATE INDEX person_matches_in_order ON public.person_matches USING btree (person_id, urgency, changed_at, match_id);
CREATE INDEX person_matches_with_news ON public.person_matches USING btree (news) WHERE (news IS NOT NULL);
CREATE INDEX presence_of_hosts ON public.presence USING btree (hosting);
CREATE INDEX ratings_in_order ON public.ratings USING btree (established, rating, person_id);
CREATE INDEX rivals_in_order ON public.rivals USING btree (person_id, met_at);
CREATE INDEX tournaments_due ON public.tournaments USING btree (due_since) WHERE (due_since IS NOT NULL);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT hands_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.person_matches
    ADD CONSTRAINT person_matches_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.person_matches
    ADD CONSTRAINT person_matches_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_node_id_fkey FOREIGN KEY (node_id) REFERENCES public.nodes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rivals
    ADD CONSTRAINT rivals_opponent_id_fkey FOREIGN KEY (opponent_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rivals
    ADD CONSTRAINT rivals_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seat_tokens
    ADD CONSTRAINT seat_tokens_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seat_tokens
    ADD CONSTRAINT seat_tokens_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;
