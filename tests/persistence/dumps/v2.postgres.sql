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
INSERT INTO public.alembic_version VALUES ('2');
INSERT INTO public.hands VALUES (3771083804681975588, 1, 0, '7c 5d Fd', '5b Ab 6c', 'punti 15', 'punti 16', 0);
INSERT INTO public.hands VALUES (3771083804929644934, 1, 0, '4b 3c 5c', 'Cb Ab 6s', 'punti 8', 'punti 21', 0);
INSERT INTO public.matches VALUES (3771083804681975588, 'qleahvhb5urabftr37fi2s4f', 1798192884.7702513, NULL, false, NULL, NULL, 'finished', 1, NULL, false, '{"lives":1,"knock":"last_turn","dealer_looks":true,"turn_seconds":null}', false, NULL);
INSERT INTO public.matches VALUES (3771083804929644934, 'o4zfm62g3lrhyfxjz4u5dhns', 1798192884.888748, NULL, false, NULL, NULL, 'playing', NULL, NULL, false, '{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}', true, NULL);
INSERT INTO public.moves VALUES (3771083804681975588, 1, 0, NULL, 1798192884.7702513, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL);
INSERT INTO public.moves VALUES (3771083804681975588, 2, 1, NULL, 1798192884.800994, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"790a57cbb7b48a2e4c9eeed33934dba72f6a9241952c26f532106eb01c11e8fa"}}]', NULL);
INSERT INTO public.moves VALUES (3771083804681975588, 3, 0, NULL, 1798192884.8233852, '[{"readied":{"seat":0,"entropy":"","commitment":"69b8db4fcbe78067dab30ac42b97b910291683075fd8f613c73f5707b38dec08","timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771083804681975588, 4, 1, NULL, 1798192884.837032, '[{"readied":{"seat":1,"entropy":"","commitment":"69b8db4fcbe78067dab30ac42b97b910291683075fd8f613c73f5707b38dec08","timeout":false}},{"drew":{"pairs":[["3b","2s"]],"dealer":0}},{"dealt":{"hand_number":1,"dealer":0,"holdings":[{"cards":["2b","4c","Fc"],"shown":[],"picked_up":true},{"cards":["5b","Ab","6c"],"shown":[],"picked_up":true}],"table":["5d","Fd"],"third_card":"7c"}}]', NULL);
INSERT INTO public.moves VALUES (3771083804681975588, 5, 0, NULL, 1798192884.8427122, '[{"chose":{"seat":0,"took":true,"holdings":[{"cards":["7c","5d","Fd"],"shown":["5d","Fd"],"picked_up":true},{"cards":["5b","Ab","6c"],"shown":[],"picked_up":true}],"table":["2b","4c","Fc"],"timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771083804681975588, 6, 1, NULL, 1798192884.8727446, '[{"knocked":{"seat":1,"timeout":false}},{"showdown":{"cards":[["7c","5d","Fd"],["5b","Ab","6c"]],"values":[{"kind":"punti","points":15},{"kind":"punti","points":16}],"loser":0,"seed":"790a57cbb7b48a2e4c9eeed33934dba72f6a9241952c26f532106eb01c11e8fa","entropy":["",""]}},{"life_lost":{"seat":0,"lives":0}},{"match_over":{"winner":1}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 1, 0, NULL, 1798192884.888748, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 2, 1, NULL, 1798192884.8933284, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"21c7d0bb039eb7f0d5e780e8334eddba616c1ac6d9e18229c65688774f231f38"}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 3, 0, NULL, 1798192884.8974335, '[{"readied":{"seat":0,"entropy":"","commitment":"623327697db6a3dd2a001880896252005db9ac2921a0056dd012acb2f8b9f4db","timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 4, 1, NULL, 1798192884.9010313, '[{"readied":{"seat":1,"entropy":"","commitment":"623327697db6a3dd2a001880896252005db9ac2921a0056dd012acb2f8b9f4db","timeout":false}},{"drew":{"pairs":[["Fb","4b"]],"dealer":0}},{"dealt":{"hand_number":1,"dealer":0,"holdings":[{"cards":["7b","3c","5c"],"shown":[],"picked_up":false},{"cards":["4b","Cb","6s"],"shown":[],"picked_up":true}],"table":["Ab","Rs"],"third_card":"Fs"}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 5, 0, NULL, 1798192884.904325, '[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["7b","3c","5c"],"shown":[],"picked_up":true},{"cards":["4b","Cb","6s"],"shown":[],"picked_up":true}],"table":["Ab","Fs","Rs"],"timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 6, 1, NULL, 1798192884.91282, '[{"swapped":{"seat":1,"give":["4b"],"take":["Ab"]}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 7, 0, NULL, 1798192884.9191978, '[{"swapped":{"seat":0,"give":["7b"],"take":["4b"]}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 8, 1, 'before the dump', 1798192884.9231293, '[{"knocked":{"seat":1,"timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 9, 0, NULL, 1798192884.932864, '[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["4b","3c","5c"],["Cb","Ab","6s"]],"values":[{"kind":"punti","points":8},{"kind":"punti","points":21}],"loser":0,"seed":"21c7d0bb039eb7f0d5e780e8334eddba616c1ac6d9e18229c65688774f231f38","entropy":["",""]}},{"life_lost":{"seat":0,"lives":2}},{"sealed":{"seed":"d55e71ee51699732e9b398dd1c2bc1e7b64bc1280843198ee7b09852bdfc3925"}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 10, 1, NULL, 1798192884.9485483, '[{"readied":{"seat":1,"entropy":"","commitment":"d3ab611757ba45d6c3c3386daeadca191c63458f3736b9b90f571533fa1a8c57","timeout":false}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 11, 0, NULL, 1798192884.9586198, '[{"readied":{"seat":0,"entropy":"","commitment":"d3ab611757ba45d6c3c3386daeadca191c63458f3736b9b90f571533fa1a8c57","timeout":false}},{"dealt":{"hand_number":2,"dealer":1,"holdings":[{"cards":["Cb","5s","Fs"],"shown":[],"picked_up":true},{"cards":["2b","Ab","3c"],"shown":[],"picked_up":false}],"table":["Fd","Cd"],"third_card":"6s"}}]', NULL);
INSERT INTO public.moves VALUES (3771083804929644934, 12, 1, NULL, 1798192884.967776, '[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["Cb","5s","Fs"],"shown":[],"picked_up":true},{"cards":["2b","Ab","3c"],"shown":[],"picked_up":true}],"table":["Fd","Cd","6s"],"timeout":false}}]', NULL);
INSERT INTO public.nodes VALUES ('a1e784af', 0, 1798192884.70888, 0);
INSERT INTO public.players VALUES (3771083804681975588, 1, 'Bo', 1, '6c36101239fb4e78a7e503f7ca4b8379585d173b09a74673ea9a9b52ad9032f2', 0);
INSERT INTO public.players VALUES (3771083804681975588, 0, 'Ada', 0, '6227a601de246ae08a31c24ceb1210141a86173bf3139f767dda5c8a0b1e7dad', 0);
INSERT INTO public.players VALUES (3771083804929644934, 1, 'Bo', 3, '8e8cdfc428909d35117de2eb89770b25a52d5e7a96206c1997b3a714063bb803', 0);
INSERT INTO public.players VALUES (3771083804929644934, 0, 'Ada', 2, '14cff929bc02095434d7cc44cb1fd18ff203c9b60231c40931a7446fb284110e', 0);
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
CREATE INDEX presence_of_hosts ON public.presence USING btree (hosting);
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT hands_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_node_id_fkey FOREIGN KEY (node_id) REFERENCES public.nodes(id) ON DELETE CASCADE;
