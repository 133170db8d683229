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
    quick_match boolean DEFAULT false NOT NULL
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
CREATE TABLE public.uptime (
    id integer NOT NULL,
    seconds double precision NOT NULL,
    counted_until double precision NOT NULL
);
INSERT INTO public.alembic_version VALUES ('3');
INSERT INTO public.hands VALUES (3771084777777497195, 1, 1, '3b 4b 3c', '6d 6s As', 'punti 7', 'punti 17', 0);
INSERT INTO public.hands VALUES (3771084778242559298, 1, 0, '5b 2s 6s', 'Cb 2c 4d', 'punti 8', 'punti 10', 0);
INSERT INTO public.matches VALUES (3771084777777497195, 'l7scmu7ejd3ivlmmzv6j27m6', 1798193348.7789364, NULL, false, NULL, NULL, 'finished', 1, NULL, false, '{"lives":1,"knock":"last_turn","dealer_looks":true,"turn_seconds":null}', false, NULL, NULL, false, false);
INSERT INTO public.matches VALUES (3771084778242559298, 'btf5o5aaovclzzkqn5jbghpg', 1798193348.9997177, NULL, false, NULL, NULL, 'playing', NULL, NULL, false, '{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}', true, NULL, NULL, false, false);
INSERT INTO public.moves VALUES (3771084777777497195, 1, 0, NULL, 1798193348.7789364, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL, 0.09896963100072753);
INSERT INTO public.moves VALUES (3771084777777497195, 2, 1, NULL, 1798193348.8365824, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"a488c86fde82fe1302a32eb05310f674512c1b5b3189bf83ec2f60a716a10438"}}]', NULL, 0.15661459300008573);
INSERT INTO public.moves VALUES (3771084777777497195, 3, 0, NULL, 1798193348.8628461, '[{"readied":{"seat":0,"entropy":"","commitment":"4851704f4fcc7e6ad85099e40a310625817af806d4a86fed1700b460ef9c7c2c","timeout":false}}]', NULL, 0.18287779000002047);
INSERT INTO public.moves VALUES (3771084777777497195, 4, 1, NULL, 1798193348.8874075, '[{"readied":{"seat":1,"entropy":"","commitment":"4851704f4fcc7e6ad85099e40a310625817af806d4a86fed1700b460ef9c7c2c","timeout":false}},{"drew":{"pairs":[["6s","Cs"]],"dealer":1}},{"dealt":{"hand_number":1,"dealer":1,"holdings":[{"cards":["3b","4b","3c"],"shown":[],"picked_up":true},{"cards":["Cd","Rd","4s"],"shown":[],"picked_up":true}],"table":["6s","As"],"third_card":"6d"}}]', NULL, 0.2074393160000909);
INSERT INTO public.moves VALUES (3771084777777497195, 5, 1, NULL, 1798193348.9011614, '[{"chose":{"seat":1,"took":true,"holdings":[{"cards":["3b","4b","3c"],"shown":[],"picked_up":true},{"cards":["6d","6s","As"],"shown":["6s","As"],"picked_up":true}],"table":["Cd","Rd","4s"],"timeout":false}}]', NULL, 0.22119306600052369);
INSERT INTO public.moves VALUES (3771084777777497195, 6, 0, NULL, 1798193348.965371, '[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["3b","4b","3c"],["6d","6s","As"]],"values":[{"kind":"punti","points":7},{"kind":"punti","points":17}],"loser":0,"seed":"a488c86fde82fe1302a32eb05310f674512c1b5b3189bf83ec2f60a716a10438","entropy":["",""]}},{"life_lost":{"seat":0,"lives":0}},{"match_over":{"winner":1}}]', NULL, 0.28540329899988137);
INSERT INTO public.moves VALUES (3771084778242559298, 1, 0, NULL, 1798193348.9997177, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL, 0.3197493020006732);
INSERT INTO public.moves VALUES (3771084778242559298, 2, 1, NULL, 1798193349.0152988, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"1a887f3e085c82a77864eff4afbab3840a6ebd51b0d610e191d3489f062e8cc0"}}]', NULL, 0.33533063899994886);
INSERT INTO public.moves VALUES (3771084778242559298, 3, 0, NULL, 1798193349.0341594, '[{"readied":{"seat":0,"entropy":"","commitment":"99d4df088adec7394dc24cfd09ad70bfef3a583d3d83da45214438033ed7959c","timeout":false}}]', NULL, 0.3541899330002707);
INSERT INTO public.moves VALUES (3771084778242559298, 4, 1, NULL, 1798193349.0482464, '[{"readied":{"seat":1,"entropy":"","commitment":"99d4df088adec7394dc24cfd09ad70bfef3a583d3d83da45214438033ed7959c","timeout":false}},{"drew":{"pairs":[["Rd","3d"]],"dealer":0}},{"dealt":{"hand_number":1,"dealer":0,"holdings":[{"cards":["2b","2s","6s"],"shown":[],"picked_up":false},{"cards":["5b","2c","4d"],"shown":[],"picked_up":true}],"table":["Cb","4c"],"third_card":"Ad"}}]', NULL, 0.36827638700015086);
INSERT INTO public.moves VALUES (3771084778242559298, 5, 0, NULL, 1798193349.0662713, '[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["2b","2s","6s"],"shown":[],"picked_up":true},{"cards":["5b","2c","4d"],"shown":[],"picked_up":true}],"table":["Cb","4c","Ad"],"timeout":false}}]', NULL, 0.38630170700071176);
INSERT INTO public.moves VALUES (3771084778242559298, 6, 1, NULL, 1798193349.1089668, '[{"swapped":{"seat":1,"give":["5b"],"take":["Cb"]}}]', NULL, 0.4289974270004677);
INSERT INTO public.moves VALUES (3771084778242559298, 7, 0, NULL, 1798193349.147255, '[{"swapped":{"seat":0,"give":["2b"],"take":["5b"]}}]', NULL, 0.4672859130005236);
INSERT INTO public.moves VALUES (3771084778242559298, 8, 1, 'before the dump', 1798193349.157331, '[{"knocked":{"seat":1,"timeout":false}}]', NULL, 0.4773608350005816);
INSERT INTO public.moves VALUES (3771084778242559298, 9, 0, NULL, 1798193349.2061148, '[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["5b","2s","6s"],["Cb","2c","4d"]],"values":[{"kind":"punti","points":8},{"kind":"punti","points":10}],"loser":0,"seed":"1a887f3e085c82a77864eff4afbab3840a6ebd51b0d610e191d3489f062e8cc0","entropy":["",""]}},{"life_lost":{"seat":0,"lives":2}},{"sealed":{"seed":"a130245f374360048ad18bd777c99738cb85820911b9abe9c56d1df38ee45e78"}}]', NULL, 0.5261445910000475);
INSERT INTO public.moves VALUES (3771084778242559298, 10, 1, NULL, 1798193349.249534, '[{"readied":{"seat":1,"entropy":"","commitment":"4699ee629c73d101c88eb3b0a38b5bd414d902a29c06ed07cc2126383f2667ab","timeout":false}}]', NULL, 0.5695645390005666);
INSERT INTO public.moves VALUES (3771084778242559298, 11, 0, NULL, 1798193349.3114254, '[{"readied":{"seat":0,"entropy":"","commitment":"4699ee629c73d101c88eb3b0a38b5bd414d902a29c06ed07cc2126383f2667ab","timeout":false}},{"dealt":{"hand_number":2,"dealer":1,"holdings":[{"cards":["3c","7c","Fc"],"shown":[],"picked_up":true},{"cards":["Fb","Cc","3s"],"shown":[],"picked_up":false}],"table":["4d","6s"],"third_card":"4b"}}]', NULL, 0.6314558330004729);
INSERT INTO public.moves VALUES (3771084778242559298, 12, 1, NULL, 1798193349.3415222, '[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["3c","7c","Fc"],"shown":[],"picked_up":true},{"cards":["Fb","Cc","3s"],"shown":[],"picked_up":true}],"table":["4b","4d","6s"],"timeout":false}}]', NULL, 0.6615525790002721);
INSERT INTO public.nodes VALUES ('e9f0c758', 0, 1798193348.679971, 0);
INSERT INTO public.players VALUES (3771084777777497195, 1, 'Bo', 1, '2ba513399a8dbee887763cd54dd4d029411af7c581260eb90903c83d5c6327e7', 0);
INSERT INTO public.players VALUES (3771084777777497195, 0, 'Ada', 0, '30a5fc9ce6c60de55cc863d8c94b43760af877109111d3bff21730945a0883dd', 0);
INSERT INTO public.players VALUES (3771084778242559298, 1, 'Bo', 3, '47ccbf62f31c9ce7639f9e32388d69508edab9bf69c62da776cbaf2e0c2b576c', 0);
INSERT INTO public.players VALUES (3771084778242559298, 0, 'Ada', 2, 'a1d6ddea4b7b7a2531b5ecde6689c7acf3a20efa7476333b737a9db6c175d67b', 0);
INSERT INTO public.uptime VALUES (1, 1.0584211349487305, 1798193349.738392);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT hands_pkey PRIMARY KEY (match_id, number);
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
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (match_id, seat);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (match_id, node_id);
ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (id);
CREATE INDEX matches_by_clock ON public.matches USING btree (clock_due_at) WHERE (clock_due_at IS NOT NULL);
CREATE INDEX matches_by_status ON public.matches USING btree (status, created_at);
CREATE INDEX presence_of_hosts ON public.presence USING btree (hosting);
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT hands_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_node_id_fkey FOREIGN KEY (node_id) REFERENCES public.nodes(id) ON DELETE CASCADE;
