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
INSERT INTO public.hands VALUES (3771095882865045477, 1, 1, '7c 2d 3s', 'Fd 6s Cs', 'punti 7', 'punti 16', 0);
INSERT INTO public.hands VALUES (3771095883214858340, 1, 0, '6b 6c Rd', '5b 4c 4d', 'punti 10', 'punti 5', 1);
INSERT INTO public.matches VALUES (3771095882865045477, 'xy5opu7afhxluylbasuqmn7j', 1798198644.0966203, NULL, false, NULL, NULL, 'finished', 1, NULL, false, '{"lives":1,"knock":"last_turn","dealer_looks":true,"turn_seconds":null}', false, NULL, NULL, false, false);
INSERT INTO public.matches VALUES (3771095883214858340, 'uqvomg5ddq3ti4nali4x7gaq', 1798198644.2635946, NULL, false, NULL, NULL, 'playing', NULL, NULL, false, '{"lives":3,"knock":"last_turn","dealer_looks":false,"turn_seconds":null}', true, NULL, NULL, false, false);
INSERT INTO public.moves VALUES (3771095882865045477, 1, 0, NULL, 1798198644.0966203, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL, 0.10975942299955932);
INSERT INTO public.moves VALUES (3771095882865045477, 2, 1, NULL, 1798198644.1365743, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"cc5f8057cf88391a24b5e13e742b84f89886559ccde5b09221d9e99bf6160a4a"}}]', NULL, 0.14971342200078652);
INSERT INTO public.moves VALUES (3771095882865045477, 3, 0, NULL, 1798198644.1602924, '[{"readied":{"seat":0,"entropy":"","commitment":"0b059275f68408c2b0e1c10b7046efec6ec4d0429d92bca9ddba6a9113a097a6","timeout":false}}]', NULL, 0.17343127599997388);
INSERT INTO public.moves VALUES (3771095882865045477, 4, 1, NULL, 1798198644.178938, '[{"readied":{"seat":1,"entropy":"","commitment":"0b059275f68408c2b0e1c10b7046efec6ec4d0429d92bca9ddba6a9113a097a6","timeout":false}},{"drew":{"pairs":[["3b","4d"]],"dealer":1}},{"dealt":{"hand_number":1,"dealer":1,"holdings":[{"cards":["7c","2d","3s"],"shown":[],"picked_up":true},{"cards":["6b","3c","7s"],"shown":[],"picked_up":true}],"table":["6s","Cs"],"third_card":"Fd"}}]', NULL, 0.19207706000088365);
INSERT INTO public.moves VALUES (3771095882865045477, 5, 1, NULL, 1798198644.1901376, '[{"chose":{"seat":1,"took":true,"holdings":[{"cards":["7c","2d","3s"],"shown":[],"picked_up":true},{"cards":["Fd","6s","Cs"],"shown":["6s","Cs"],"picked_up":true}],"table":["6b","3c","7s"],"timeout":false}}]', NULL, 0.20331625499966322);
INSERT INTO public.moves VALUES (3771095882865045477, 6, 0, NULL, 1798198644.23278, '[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["7c","2d","3s"],["Fd","6s","Cs"]],"values":[{"kind":"punti","points":7},{"kind":"punti","points":16}],"loser":0,"seed":"cc5f8057cf88391a24b5e13e742b84f89886559ccde5b09221d9e99bf6160a4a","entropy":["",""]}},{"life_lost":{"seat":0,"lives":0}},{"match_over":{"winner":1}}]', NULL, 0.2459201130004658);
INSERT INTO public.moves VALUES (3771095883214858340, 1, 0, NULL, 1798198644.2635946, '[{"joined":{"seat":0,"name":"Ada"}}]', NULL, 0.27673405300083687);
INSERT INTO public.moves VALUES (3771095883214858340, 2, 1, NULL, 1798198644.2696137, '[{"joined":{"seat":1,"name":"Bo"}},{"sealed":{"seed":"617793846afbd18f46c2ced56f35baf8b300d6ddca7db5373f7c455fc920ae2a"}}]', NULL, 0.28275306899922725);
INSERT INTO public.moves VALUES (3771095883214858340, 3, 0, NULL, 1798198644.2744985, '[{"readied":{"seat":0,"entropy":"","commitment":"e2957d74f0841f179f0d7437e6b0a48375de2a57eb2bca1f1b3cb88a381ac865","timeout":false}}]', NULL, 0.2876366969994706);
INSERT INTO public.moves VALUES (3771095883214858340, 4, 1, NULL, 1798198644.2833683, '[{"readied":{"seat":1,"entropy":"","commitment":"e2957d74f0841f179f0d7437e6b0a48375de2a57eb2bca1f1b3cb88a381ac865","timeout":false}},{"drew":{"pairs":[["As","Rs"]],"dealer":0}},{"dealt":{"hand_number":1,"dealer":0,"holdings":[{"cards":["2c","6c","Rd"],"shown":[],"picked_up":false},{"cards":["6b","4c","4d"],"shown":[],"picked_up":true}],"table":["4s","Fs"],"third_card":"5b"}}]', NULL, 0.29650653899989265);
INSERT INTO public.moves VALUES (3771095883214858340, 5, 0, NULL, 1798198644.2946608, '[{"chose":{"seat":0,"took":false,"holdings":[{"cards":["2c","6c","Rd"],"shown":[],"picked_up":true},{"cards":["6b","4c","4d"],"shown":[],"picked_up":true}],"table":["5b","4s","Fs"],"timeout":false}}]', NULL, 0.30779880400041293);
INSERT INTO public.moves VALUES (3771095883214858340, 6, 1, NULL, 1798198644.3104036, '[{"swapped":{"seat":1,"give":["6b"],"take":["5b"]}}]', NULL, 0.3235417529995175);
INSERT INTO public.moves VALUES (3771095883214858340, 7, 0, NULL, 1798198644.3268168, '[{"swapped":{"seat":0,"give":["2c"],"take":["6b"]}}]', NULL, 0.3399547299995902);
INSERT INTO public.moves VALUES (3771095883214858340, 8, 1, 'before the dump', 1798198644.3372614, '[{"knocked":{"seat":1,"timeout":false}}]', NULL, 0.3503993949998403);
INSERT INTO public.moves VALUES (3771095883214858340, 9, 0, NULL, 1798198644.3611147, '[{"knocked":{"seat":0,"timeout":false}},{"showdown":{"cards":[["6b","6c","Rd"],["5b","4c","4d"]],"values":[{"kind":"punti","points":10},{"kind":"punti","points":5}],"loser":1,"seed":"617793846afbd18f46c2ced56f35baf8b300d6ddca7db5373f7c455fc920ae2a","entropy":["",""]}},{"life_lost":{"seat":1,"lives":2}},{"sealed":{"seed":"48405ca9b009a794434b37a857ec55719069a74089e5e86979252cdca6b505bd"}}]', NULL, 0.3742525929992553);
INSERT INTO public.moves VALUES (3771095883214858340, 10, 1, NULL, 1798198644.3909976, '[{"readied":{"seat":1,"entropy":"","commitment":"fdc829191c5dbe3c2298852d4426b8d80b2969ba22795a1a11aec03e90ee7ab4","timeout":false}}]', NULL, 0.4041360690007423);
INSERT INTO public.moves VALUES (3771095883214858340, 11, 0, NULL, 1798198644.4137585, '[{"readied":{"seat":0,"entropy":"","commitment":"fdc829191c5dbe3c2298852d4426b8d80b2969ba22795a1a11aec03e90ee7ab4","timeout":false}},{"dealt":{"hand_number":2,"dealer":1,"holdings":[{"cards":["7b","Cb","Cd"],"shown":[],"picked_up":true},{"cards":["Ac","7d","Fd"],"shown":[],"picked_up":false}],"table":["2d","Cs"],"third_card":"Ad"}}]', NULL, 0.42689675799920224);
INSERT INTO public.moves VALUES (3771095883214858340, 12, 1, NULL, 1798198644.4326782, '[{"chose":{"seat":1,"took":false,"holdings":[{"cards":["7b","Cb","Cd"],"shown":[],"picked_up":true},{"cards":["Ac","7d","Fd"],"shown":[],"picked_up":true}],"table":["2d","Ad","Cs"],"timeout":false}}]', NULL, 0.4458160840003984);
INSERT INTO public.nodes VALUES ('8b42e7e8', 0, 1798198643.986863, 0);
INSERT INTO public.players VALUES (3771095882865045477, 1, 'Bo', 1, '51f762263bba1f17e04be8ec94d102f76373f27a103bd984c523099155730570', 0);
INSERT INTO public.players VALUES (3771095882865045477, 0, 'Ada', 0, '700849922dc395d430aed07e611df848b95cf6b1add6b471d14ebce7fa9b984c', 0);
INSERT INTO public.players VALUES (3771095883214858340, 0, 'Ada', 3, 'fc6c83793acc72e3556c1129b8f6c3d60397fcab55d7e9c3a1fedcab6f43ab2b', 0);
INSERT INTO public.players VALUES (3771095883214858340, 1, 'Bo', 2, '8548a95edd4a25d408d16ae2da6f32485e189834bfdb81576e508cb9dbd873d3', 0);
INSERT INTO public.uptime VALUES (1, 0.7273635864257812, 1798198644.7142265);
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
