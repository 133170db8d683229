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
    reserved_for text
);
CREATE TABLE public.moves (
    match_id bigint NOT NULL,
    version integer NOT NULL,
    seat integer NOT NULL,
    move_id text,
    made_at double precision NOT NULL,
    events text NOT NULL,
    clock_due_at double precision
);
CREATE TABLE public.nodes (
    id text NOT NULL,
    seen_at double precision NOT NULL,
    resumed_at double precision NOT NULL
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
    spectators integer NOT NULL
);
INSERT INTO public.alembic_version VALUES ('2');
INSERT INTO public.hands VALUES (3771078510937055755, 1, 1, '6d 5s Rs', 'Fc Cc 7s', 'punti 15', 'punti 20', 0);
INSERT INTO public.hands VALUES (3771078511122207278, 1, 1, '2b 4d Rs', '6b 2s 5s', 'punti 10', 'punti 7', 1);
INSERT INTO public.matches VALUES (3771078510937055755, '6w35bm2yjrbdybmrgjtoiipe', 1798190360.5167873, NULL, false, NULL, NULL, 'finished', 1, NULL, false, '{"lives":1,"knock":"last_turn","dealer_looks":true,"turn_seconds":null}', false, NULL);
INSERT INTO public.matches VALUES (3771078511122207278, 'gnqtsugjnyzb4i3wqnfxa3nl', 1798190360.6038957, NULL, false, NULL, NULL, 'playing', NULL, NULL, false, '{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}', true, NULL);
INSERT INTO public.moves VALUES (3771078510937055755, 1, 0, NULL, 1798190360.5167873, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL);
INSERT INTO public.moves VALUES (3771078510937055755, 2, 1, NULL, 1798190360.5456703, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"2bddb631c6ac79f2538f25677f4c1899156fdb7c2929d4d4c65a3b17bbb37cc7"}}]', NULL);
INSERT INTO public.moves VALUES (3771078510937055755, 3, 0, NULL, 1798190360.5576212, '[{"readied":{"seat":0,"entropy":"","commitment":"9219890996e24c95f8a20fab24647c04ae11f77649e43c2550951afa4e9ad745","timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771078510937055755, 4, 1, NULL, 1798190360.5652304, '[{"readied":{"seat":1,"entropy":"","commitment":"9219890996e24c95f8a20fab24647c04ae11f77649e43c2550951afa4e9ad745","timeout":false}},{"drew":{"pairs":[["2s","4s"]],"dealer":1}},{"dealt":{"hand_number":1,"dealer":1,"holdings":[{"cards":["6d","5s","Rs"],"shown":[],"picked_up":true},{"cards":["5b","Ad","Cs"],"shown":[],"picked_up":true}],"table":["Fc","7s"],"third_card":"Cc"}}]', NULL);
INSERT INTO public.moves VALUES (3771078510937055755, 5, 1, NULL, 1798190360.5694356, '[{"chose":{"seat":1,"took":true,"holdings":[{"cards":["6d","5s","Rs"],"shown":[],"picked_up":true},{"cards":["Fc","Cc","7s"],"shown":["Fc","7s"],"picked_up":true}],"table":["5b","Ad","Cs"],"timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771078510937055755, 6, 0, NULL, 1798190360.59153, '[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["6d","5s","Rs"],["Fc","Cc","7s"]],"values":[{"kind":"punti","points":15},{"kind":"punti","points":20}],"loser":0,"seed":"2bddb631c6ac79f2538f25677f4c1899156fdb7c2929d4d4c65a3b17bbb37cc7","entropy":["",""]}},{"life_lost":{"seat":0,"lives":0}},{"match_over":{"winner":1}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 1, 0, NULL, 1798190360.6038957, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 2, 1, NULL, 1798190360.608433, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"38d1af22bcee443bdd0921f16226f53852e6c0a4648149f7856e59268d7c07f1"}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 3, 0, NULL, 1798190360.6131508, '[{"readied":{"seat":0,"entropy":"","commitment":"693b4699a2b1e0459d1d29bf9e8cd65b3ff355e37d61324834e2498b5ccf2c19","timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 4, 1, NULL, 1798190360.6180449, '[{"readied":{"seat":1,"entropy":"","commitment":"693b4699a2b1e0459d1d29bf9e8cd65b3ff355e37d61324834e2498b5ccf2c19","timeout":false}},{"drew":{"pairs":[["2b","As"]],"dealer":1}},{"dealt":{"hand_number":1,"dealer":1,"holdings":[{"cards":["6b","4d","Rs"],"shown":[],"picked_up":true},{"cards":["Cb","2s","5s"],"shown":[],"picked_up":false}],"table":["2b","6d"],"third_card":"7d"}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 5, 1, NULL, 1798190360.6224737, '[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["6b","4d","Rs"],"shown":[],"picked_up":true},{"cards":["Cb","2s","5s"],"shown":[],"picked_up":true}],"table":["2b","6d","7d"],"timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 6, 0, NULL, 1798190360.6306648, '[{"swapped":{"seat":0,"give":["6b"],"take":["2b"]}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 7, 1, NULL, 1798190360.6385853, '[{"swapped":{"seat":1,"give":["Cb"],"take":["6b"]}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 8, 0, 'before the dump', 1798190360.6439152, '[{"knocked":{"seat":0,"timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 9, 1, NULL, 1798190360.6568954, '[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["2b","4d","Rs"],["6b","2s","5s"]],"values":[{"kind":"punti","points":10},{"kind":"punti","points":7}],"loser":1,"seed":"38d1af22bcee443bdd0921f16226f53852e6c0a4648149f7856e59268d7c07f1","entropy":["",""]}},{"life_lost":{"seat":1,"lives":2}},{"sealed":{"seed":"67c21e65546269bec31c0de7bd091c74b4439cc00e1ebce0f47139ed1dd0f43e"}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 10, 0, NULL, 1798190360.675039, '[{"readied":{"seat":0,"entropy":"","commitment":"5bd63fcc71076b26f321eb02957513a0531ece3b302c450892fb8ad355ac9330","timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 11, 1, NULL, 1798190360.689509, '[{"readied":{"seat":1,"entropy":"","commitment":"5bd63fcc71076b26f321eb02957513a0531ece3b302c450892fb8ad355ac9330","timeout":false}},{"dealt":{"hand_number":2,"dealer":0,"holdings":[{"cards":["Fb","7c","Rd"],"shown":[],"picked_up":false},{"cards":["Cb","7d","Fs"],"shown":[],"picked_up":true}],"table":["Ab","Rs"],"third_card":"4d"}}]', NULL);
INSERT INTO public.moves VALUES (3771078511122207278, 12, 0, NULL, 1798190360.6997495, '[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["Fb","7c","Rd"],"shown":[],"picked_up":true},{"cards":["Cb","7d","Fs"],"shown":[],"picked_up":true}],"table":["Ab","4d","Rs"],"timeout":false}}]', NULL);
INSERT INTO public.nodes VALUES ('5775e855', 0, 1798190360.458511);
INSERT INTO public.players VALUES (3771078510937055755, 1, 'Bo', 1, 'd08602611f162cf15df5f84a7456929dbb16d019f16902527fb07d3aa2326838', 0);
INSERT INTO public.players VALUES (3771078510937055755, 0, 'Ada', 0, '77fbc43ebff51f5b8550d5f41aca3e9cb37c302085be71075f458920cd3a9013', 0);
INSERT INTO public.players VALUES (3771078511122207278, 0, 'Ada', 3, '6119cdbdce9209ed00e7ff900ec8aec38470aab1f56150fdb17c1a93ded86c83', 0);
INSERT INTO public.players VALUES (3771078511122207278, 1, 'Bo', 2, '827da2f154919750ee339381663a99a590c52a621da7c48c47b4c843495e1c0e', 0);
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
CREATE INDEX matches_by_clock ON public.matches USING btree (clock_due_at) WHERE (clock_due_at IS NOT NULL);
CREATE INDEX matches_by_status ON public.matches USING btree (status, created_at);
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT hands_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_node_id_fkey FOREIGN KEY (node_id) REFERENCES public.nodes(id) ON DELETE CASCADE;
