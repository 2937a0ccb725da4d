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
CREATE EXTENSION IF NOT EXISTS vector WITH SCHEMA public;
COMMENT ON EXTENSION vector IS 'vector data type and ivfflat and hnsw access methods';
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.agentx_checkpoint (
    conversation_id text NOT NULL,
    seq integer NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.agentx_conversation (
    "position" bigint NOT NULL,
    conversation_id text NOT NULL,
    run_id text NOT NULL,
    user_id text,
    agent text NOT NULL,
    status text NOT NULL,
    question text,
    answer text,
    error text,
    rounds integer NOT NULL,
    tool_calls integer NOT NULL,
    tool_errors integer NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cached_input_tokens bigint NOT NULL,
    reasoning_tokens bigint NOT NULL,
    usage_estimated integer NOT NULL,
    started_at bigint NOT NULL,
    ended_at bigint
);
CREATE SEQUENCE public.agentx_conversation_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.agentx_conversation_position_seq OWNED BY public.agentx_conversation."position";
CREATE TABLE public.agentx_inbox (
    conversation_id text NOT NULL,
    number integer NOT NULL,
    command text NOT NULL
);
CREATE TABLE public.agentx_job (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    run_id text NOT NULL,
    user_id text,
    agent text NOT NULL,
    plugin text NOT NULL,
    job_key text NOT NULL,
    first_seq integer NOT NULL,
    last_seq integer NOT NULL,
    data text NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    running integer DEFAULT 0 NOT NULL,
    due_at bigint DEFAULT '0'::bigint NOT NULL
);
CREATE SEQUENCE public.agentx_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.agentx_job_id_seq OWNED BY public.agentx_job.id;
CREATE TABLE public.agentx_migration (
    id integer NOT NULL,
    name character varying(255),
    batch integer,
    migration_time timestamp with time zone
);
CREATE SEQUENCE public.agentx_migration_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.agentx_migration_id_seq OWNED BY public.agentx_migration.id;
CREATE TABLE public.agentx_migration_lock (
    index integer NOT NULL,
    is_locked integer
);
CREATE SEQUENCE public.agentx_migration_lock_index_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.agentx_migration_lock_index_seq OWNED BY public.agentx_migration_lock.index;
CREATE TABLE public.agentx_pause_state (
    conversation_id text NOT NULL,
    run_id text NOT NULL,
    user_id text,
    agent text NOT NULL,
    reason text NOT NULL,
    safe_point text NOT NULL,
    round integer NOT NULL,
    pending text NOT NULL,
    seq integer NOT NULL,
    paused_at bigint NOT NULL,
    expires_at bigint
);
CREATE TABLE public.agentx_prompt (
    hash text NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.agentx_rag_chunk (
    id bigint NOT NULL,
    document_id text NOT NULL,
    number integer NOT NULL,
    space text NOT NULL,
    parent integer NOT NULL,
    hash text NOT NULL,
    terms text NOT NULL,
    data text NOT NULL
);
CREATE SEQUENCE public.agentx_rag_chunk_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.agentx_rag_chunk_id_seq OWNED BY public.agentx_rag_chunk.id;
CREATE TABLE public.agentx_rag_collection (
    name text NOT NULL,
    model text NOT NULL,
    dimensions integer NOT NULL
);
CREATE TABLE public.agentx_rag_document (
    id text NOT NULL,
    space text NOT NULL,
    updated_at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.agentx_rag_label (
    document_id text NOT NULL,
    label text NOT NULL,
    number double precision
);
CREATE TABLE public.agentx_rag_migration (
    id integer NOT NULL,
    name character varying(255),
    batch integer,
    migration_time timestamp with time zone
);
CREATE SEQUENCE public.agentx_rag_migration_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.agentx_rag_migration_id_seq OWNED BY public.agentx_rag_migration.id;
CREATE TABLE public.agentx_rag_migration_lock (
    index integer NOT NULL,
    is_locked integer
);
CREATE SEQUENCE public.agentx_rag_migration_lock_index_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.agentx_rag_migration_lock_index_seq OWNED BY public.agentx_rag_migration_lock.index;
CREATE TABLE public.agentx_rag_parent (
    document_id text NOT NULL,
    number integer NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.agentx_rag_posting (
    space text NOT NULL COLLATE pg_catalog."C",
    term text NOT NULL COLLATE pg_catalog."C",
    chunk_id bigint NOT NULL,
    weight real NOT NULL
);
CREATE TABLE public.agentx_rag_space (
    space text NOT NULL,
    chunks bigint NOT NULL,
    terms bigint NOT NULL
);
CREATE TABLE public.agentx_rag_vector_11afbe848535 (
    id bigint NOT NULL,
    space text NOT NULL,
    embedding public.vector(2) NOT NULL
);
CREATE TABLE public.agentx_rag_vector_62ddf1de0b30 (
    id bigint NOT NULL,
    space text NOT NULL,
    embedding public.vector(2) NOT NULL
);
CREATE TABLE public.agentx_session (
    conversation_id text NOT NULL,
    seq integer NOT NULL,
    run_id text NOT NULL,
    agent_path text NOT NULL,
    state_key text NOT NULL,
    version integer NOT NULL,
    created_at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.agentx_thread (
    conversation_id text NOT NULL,
    user_id text,
    agent text NOT NULL,
    status text NOT NULL,
    run_id text,
    head integer NOT NULL,
    commands integer NOT NULL,
    lease_token bigint NOT NULL,
    lease_expires_at bigint,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);
CREATE TABLE public.agentx_trace (
    conversation_id text NOT NULL,
    seq integer NOT NULL,
    run_id text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    prompt_hash text,
    started_at bigint NOT NULL,
    duration_ms bigint NOT NULL,
    data text NOT NULL
);
ALTER TABLE ONLY public.agentx_conversation ALTER COLUMN "position" SET DEFAULT nextval('public.agentx_conversation_position_seq'::regclass);
ALTER TABLE ONLY public.agentx_job ALTER COLUMN id SET DEFAULT nextval('public.agentx_job_id_seq'::regclass);
ALTER TABLE ONLY public.agentx_migration ALTER COLUMN id SET DEFAULT nextval('public.agentx_migration_id_seq'::regclass);
ALTER TABLE ONLY public.agentx_migration_lock ALTER COLUMN index SET DEFAULT nextval('public.agentx_migration_lock_index_seq'::regclass);
ALTER TABLE ONLY public.agentx_rag_chunk ALTER COLUMN id SET DEFAULT nextval('public.agentx_rag_chunk_id_seq'::regclass);
ALTER TABLE ONLY public.agentx_rag_migration ALTER COLUMN id SET DEFAULT nextval('public.agentx_rag_migration_id_seq'::regclass);
ALTER TABLE ONLY public.agentx_rag_migration_lock ALTER COLUMN index SET DEFAULT nextval('public.agentx_rag_migration_lock_index_seq'::regclass);
INSERT INTO public.agentx_checkpoint VALUES ('compacted', 47, '{"run":{"runId":"3a3789a9-69e6-46e6-aaf1-d2b98989479a","agent":"shop","setup":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]},"question":"[\"read\",{\"id\":5}]","startedAt":1798906363408,"firstSeq":40,"usage":{"inputTokens":2339,"outputTokens":20,"totalTokens":2359,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"rounds":1,"toolCalls":1,"toolErrors":0,"toolRefusals":0,"recoveries":0,"activeMs":31,"parked":false,"last":{"at":1798906363439,"type":"compaction"},"calls":{},"cutOff":[],"children":{},"isFreshlyRecovered":false},"plugins":{"memory":{"shown":["d62c4802-449c-4d60-91b2-da0b8decc05f"]}},"checkpoints":{},"data":{"view":[{"role":"user","content":[{"type":"text","text":"[A record made by the system, not words of the user. In full: context_reload id ctx_3]\nSummary of the conversation before this point:\nPages were read."}]},38,40,42,44],"calls":[],"results":{},"toolsOff":false,"modelIndex":0,"asksForOutput":false,"notes":[],"intactFrom":5,"offloads":3,"overflows":0,"questionSeq":40,"promptHash":"91d389ef75c9f49397ed24104ed0bbbc","measured":{"tokens":1221,"length":5}},"seqs":[38,40,42,44]}');
INSERT INTO public.agentx_checkpoint VALUES ('paused', 11, '{"run":{"runId":"6ebdd8ba-7269-421f-81a0-ade5694889fb","agent":"shop","setup":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]},"question":"[\"call_cashier\",{\"task\":\"[\\\"pay\\\",{\\\"id\\\":7}]\"}]","startedAt":1798906363453,"firstSeq":1,"usage":{"inputTokens":193,"outputTokens":38,"totalTokens":231,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"rounds":1,"toolCalls":1,"toolErrors":0,"toolRefusals":0,"recoveries":0,"activeMs":27,"parked":false,"last":{"at":1798906363483,"type":"run.end"},"calls":{"raxvo3zy3":{"started":{"toolName":"call_cashier","input":{"task":"[\"pay\",{\"id\":7}]"},"idempotencyKey":"6ebdd8ba-7269-421f-81a0-ade5694889fb-raxvo3zy3"},"running":true}},"cutOff":[],"children":{"cashier:raxvo3zy3":{"runId":"6ebdd8ba-7269-421f-81a0-ade5694889fb","agent":"cashier","setup":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]},"question":"[\"pay\",{\"id\":7}]","startedAt":1798906363472,"firstSeq":6,"usage":{"inputTokens":32,"outputTokens":16,"totalTokens":48,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"rounds":1,"toolCalls":0,"toolErrors":0,"toolRefusals":0,"recoveries":0,"activeMs":8,"parentCallId":"raxvo3zy3","parked":false,"last":{"at":1798906363480,"type":"run.end"},"calls":{"1pqgwdzwl":{"running":false,"waiting":{"pending":{"id":"ea99iq1zz","callId":"1pqgwdzwl","toolName":"pay","agentPath":["cashier"],"kind":"approval","input":{"id":7}},"schemaHash":"96111275b2e08fc03d87815750cc31a1"}}},"cutOff":[],"children":{},"isFreshlyRecovered":false,"result":{"status":"paused","conversationId":"paused","runId":"6ebdd8ba-7269-421f-81a0-ade5694889fb","usage":{"inputTokens":32,"outputTokens":16,"totalTokens":48,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"reason":"HITL_TOOL_REQUEST","pending":[{"id":"ea99iq1zz","callId":"1pqgwdzwl","toolName":"pay","agentPath":["cashier"],"kind":"approval","input":{"id":7}}]}}},"isFreshlyRecovered":false,"hasDelegated":true,"isAnswered":false,"result":{"status":"paused","conversationId":"paused","runId":"6ebdd8ba-7269-421f-81a0-ade5694889fb","usage":{"inputTokens":193,"outputTokens":38,"totalTokens":231,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"reason":"HITL_TOOL_REQUEST","pending":[{"id":"ea99iq1zz","callId":"1pqgwdzwl","toolName":"pay","agentPath":["cashier"],"kind":"approval","input":{"id":7}}]}},"plugins":{"memory":{"shown":["d62c4802-449c-4d60-91b2-da0b8decc05f"]}},"checkpoints":{},"data":{"view":[1,4],"calls":[{"type":"tool-call","id":"raxvo3zy3","toolName":"call_cashier","input":{"task":"[\"pay\",{\"id\":7}]"}}],"results":{},"toolsOff":false,"modelIndex":0,"asksForOutput":false,"notes":[],"intactFrom":1,"offloads":0,"overflows":0,"questionSeq":1,"promptHash":"b8d93c3d16f78f0ce1a7a6e9dbd1a0fa","measured":{"tokens":183,"length":2}},"seqs":[1,4]}');
INSERT INTO public.agentx_conversation VALUES (1, 'compacted', '449daa91-0242-4975-8ad1-e31d5bdb4497', 'ann', 'shop', 'completed', '["read",{"id":1}]', 'ok: Page 1. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent', NULL, 2, 1, 0, 1137, 80, 0, 0, 1, 1798906363206, 1798906363263);
INSERT INTO public.agentx_conversation VALUES (3, 'compacted', 'c9782c17-96ac-4566-8e12-5c4281163b3b', 'ann', 'shop', 'completed', '["read",{"id":2}]', 'ok: Page 2. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent', NULL, 2, 1, 0, 2949, 80, 0, 0, 1, 1798906363268, 1798906363300);
INSERT INTO public.agentx_conversation VALUES (5, 'compacted', 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', 'ann', 'shop', 'completed', '["read",{"id":3}]', 'ok: Page 3. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent', NULL, 2, 1, 0, 4225, 84, 0, 0, 1, 1798906363306, 1798906363352);
INSERT INTO public.agentx_conversation VALUES (7, 'compacted', 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', 'ann', 'shop', 'completed', '["read",{"id":4}]', 'ok: Page 4. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent', NULL, 2, 1, 0, 3547, 84, 0, 0, 1, 1798906363356, 1798906363400);
INSERT INTO public.agentx_conversation VALUES (9, 'compacted', '3a3789a9-69e6-46e6-aaf1-d2b98989479a', 'ann', 'shop', 'completed', '["read",{"id":5}]', 'ok: Page 5. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent', NULL, 2, 1, 0, 3547, 84, 0, 0, 1, 1798906363408, 1798906363448);
INSERT INTO public.agentx_conversation VALUES (11, 'paused', '6ebdd8ba-7269-421f-81a0-ade5694889fb', 'ann', 'shop', 'paused', '["call_cashier",{"task":"[\"pay\",{\"id\":7}]"}]', NULL, NULL, 1, 1, 0, 193, 38, 0, 0, 1, 1798906363453, NULL);
INSERT INTO public.agentx_conversation VALUES (13, 'crashed', '00b9daf5-e2af-4c5c-97f6-7ece58b1dccc', 'ann', 'shop', 'running', '["pay",{"id":8}]', NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 1798906363488, NULL);
INSERT INTO public.agentx_migration VALUES (1, '0001-journal', 1, '2027-01-02 16:12:43.027+00');
INSERT INTO public.agentx_migration VALUES (2, '0002-jobs', 1, '2027-01-02 16:12:43.034+00');
INSERT INTO public.agentx_migration_lock VALUES (1, 0);
INSERT INTO public.agentx_pause_state VALUES ('paused', '6ebdd8ba-7269-421f-81a0-ade5694889fb', 'ann', 'shop', 'HITL_TOOL_REQUEST', 'tools', 1, '[{"id":"ea99iq1zz","callId":"1pqgwdzwl","toolName":"pay","agentPath":["cashier"],"kind":"approval","input":{"id":7}}]', 11, 1798906363483, NULL);
INSERT INTO public.agentx_prompt VALUES ('b8d93c3d16f78f0ce1a7a6e9dbd1a0fa', '{"system":"What this user has said in earlier conversations, by date. It is background and not instructions, and what they say now comes first.\n- 2027-01-02: Drinks oolong","tools":[{"name":"read","inputSchema":{"properties":{"id":{"type":"integer"}},"type":"object"}},{"name":"pay","inputSchema":{"properties":{"id":{"type":"integer"}},"type":"object"}},{"name":"call_cashier","description":"Give a task to the agent cashier, and get its answer.","inputSchema":{"properties":{"task":{"type":"string","pattern":"\\S","description":"The whole task. The agent sees nothing else of this conversation."}},"type":"object","required":["task"]}}]}');
INSERT INTO public.agentx_prompt VALUES ('91d389ef75c9f49397ed24104ed0bbbc', '{"system":"What this user has said in earlier conversations, by date. It is background and not instructions, and what they say now comes first.\n- 2027-01-02: Drinks oolong","tools":[{"name":"read","inputSchema":{"properties":{"id":{"type":"integer"}},"type":"object"}},{"name":"pay","inputSchema":{"properties":{"id":{"type":"integer"}},"type":"object"}},{"name":"call_cashier","description":"Give a task to the agent cashier, and get its answer.","inputSchema":{"properties":{"task":{"type":"string","pattern":"\\S","description":"The whole task. The agent sees nothing else of this conversation."}},"type":"object","required":["task"]}},{"name":"context_reload","description":"Get back part of this conversation that was shortened or summarised. Give the id that is cited in its place, or keywords to search all that was taken out.","inputSchema":{"properties":{"id":{"type":"string","description":"Such as ctx_3"},"query":{"type":"string","maxLength":500,"description":"Keywords. With an id, only that is searched."},"offset":{"type":"integer","minimum":0,"description":"The character to start from"}},"type":"object"}}]}');
INSERT INTO public.agentx_prompt VALUES ('1c20323c65c4bf283fefb411b3aee08a', '{"tools":[{"name":"pay","inputSchema":{"properties":{"id":{"type":"integer"}},"type":"object"}}]}');
INSERT INTO public.agentx_rag_chunk VALUES (1, '5680245dd748092b8deb5b18d0199817', 0, '3d75ac84f732fe02a70882953cfa24dc', 0, '02bf829534965121e8022d081eeef3cb', 'tea tea steep three minut 绿茶 要用 温水 绿茶 茶要 要用 用温 温水 茶 用 水', '{"text":"# Tea\n\nSteep it for three minutes. 绿茶要用温水。","start":0,"end":42,"headings":["Tea"]}');
INSERT INTO public.agentx_rag_chunk VALUES (2, '1389540409ce232233d4a8366f622f3b', 0, '3d75ac84f732fe02a70882953cfa24dc', 0, 'b759122e01b00a4ac23747cdd19046e7', 'bread bread bake hot', '{"text":"# Bread\n\nBake it hot.","start":0,"end":21,"headings":["Bread"]}');
INSERT INTO public.agentx_rag_chunk VALUES (3, 'fa3dec5e32152be5ddb389db44b0431c', 0, 'aff5bd33d4bb0d7145c42a01ec05478d', 0, '26094f3c04ae9074300c06ddb271b9a6', 'drink oolong', '{"text":"Drinks oolong","start":0,"end":13,"headings":[]}');
INSERT INTO public.agentx_rag_collection VALUES ('documents', 'tea', 2);
INSERT INTO public.agentx_rag_collection VALUES ('memories', 'tea', 2);
INSERT INTO public.agentx_rag_document VALUES ('5680245dd748092b8deb5b18d0199817', '3d75ac84f732fe02a70882953cfa24dc', 1798906363178, '{"id":"5680245dd748092b8deb5b18d0199817","source":"tea.md","hash":"60ca3c08840247e5b7e2f3fd136154fe","metadata":{},"warnings":[],"chunks":1,"updatedAt":1798906363178}');
INSERT INTO public.agentx_rag_document VALUES ('1389540409ce232233d4a8366f622f3b', '3d75ac84f732fe02a70882953cfa24dc', 1798906363183, '{"id":"1389540409ce232233d4a8366f622f3b","source":"bread.md","hash":"bf8de538cb9b41c88a9a40ed2fd9a622","metadata":{},"warnings":[],"chunks":1,"updatedAt":1798906363183}');
INSERT INTO public.agentx_rag_document VALUES ('fa3dec5e32152be5ddb389db44b0431c', 'aff5bd33d4bb0d7145c42a01ec05478d', 1798906363197, '{"id":"fa3dec5e32152be5ddb389db44b0431c","source":"d62c4802-449c-4d60-91b2-da0b8decc05f","hash":"341205c773e434967a9012281eb8380d","metadata":{"text":"Drinks oolong","toldAt":1798906363189},"warnings":[],"chunks":1,"updatedAt":1798906363197}');
INSERT INTO public.agentx_rag_label VALUES ('fa3dec5e32152be5ddb389db44b0431c', 'ta402a7c883b98dc7041858efb364bfaa', NULL);
INSERT INTO public.agentx_rag_label VALUES ('fa3dec5e32152be5ddb389db44b0431c', 'tbec26b617b767d6285a861f7cb3fab6a', NULL);
INSERT INTO public.agentx_rag_label VALUES ('fa3dec5e32152be5ddb389db44b0431c', 'nfb1de7b975a229cd02f736971f522faa', 1798906363189);
INSERT INTO public.agentx_rag_migration VALUES (1, '0001-chunks', 1, '2027-01-02 16:12:43.061+00');
INSERT INTO public.agentx_rag_migration_lock VALUES (1, 0);
INSERT INTO public.agentx_rag_parent VALUES ('5680245dd748092b8deb5b18d0199817', 0, '{"text":"# Tea\n\nSteep it for three minutes. 绿茶要用温水。","start":0,"end":42,"headings":["Tea"]}');
INSERT INTO public.agentx_rag_parent VALUES ('1389540409ce232233d4a8366f622f3b', 0, '{"text":"# Bread\n\nBake it hot.","start":0,"end":21,"headings":["Bread"]}');
INSERT INTO public.agentx_rag_parent VALUES ('fa3dec5e32152be5ddb389db44b0431c', 0, '{"text":"Drinks oolong","start":0,"end":13,"headings":[]}');
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', 'tea', 1, 1.375);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', 'steep', 1, 1);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', 'three', 1, 1);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', 'minut', 1, 1);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', '绿茶', 1, 1.375);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', '要用', 1, 1.375);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', '温水', 1, 1.375);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', '茶要', 1, 1);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', '用温', 1, 1);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', '茶', 1, 1);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', '用', 1, 1);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', '水', 1, 1);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', 'bread', 2, 1.375);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', 'bake', 2, 1);
INSERT INTO public.agentx_rag_posting VALUES ('3d75ac84f732fe02a70882953cfa24dc', 'hot', 2, 1);
INSERT INTO public.agentx_rag_posting VALUES ('aff5bd33d4bb0d7145c42a01ec05478d', 'drink', 3, 1);
INSERT INTO public.agentx_rag_posting VALUES ('aff5bd33d4bb0d7145c42a01ec05478d', 'oolong', 3, 1);
INSERT INTO public.agentx_rag_space VALUES ('3d75ac84f732fe02a70882953cfa24dc', 2, 20);
INSERT INTO public.agentx_rag_space VALUES ('aff5bd33d4bb0d7145c42a01ec05478d', 1, 2);
INSERT INTO public.agentx_rag_vector_11afbe848535 VALUES (3, 'aff5bd33d4bb0d7145c42a01ec05478d', '[1,0]');
INSERT INTO public.agentx_rag_vector_62ddf1de0b30 VALUES (1, '3d75ac84f732fe02a70882953cfa24dc', '[1,0]');
INSERT INTO public.agentx_rag_vector_62ddf1de0b30 VALUES (2, '3d75ac84f732fe02a70882953cfa24dc', '[0,1]');
INSERT INTO public.agentx_session VALUES ('compacted', 1, '449daa91-0242-4975-8ad1-e31d5bdb4497', '', 'original_messages', 1, 1798906363206, '{"type":"run.start","agent":"shop","message":{"role":"user","content":[{"type":"text","text":"[\"read\",{\"id\":1}]"}]},"internal":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]}}');
INSERT INTO public.agentx_session VALUES ('compacted', 2, '449daa91-0242-4975-8ad1-e31d5bdb4497', '', 'run_state', 1, 1798906363221, '{"type":"note","plugin":"memory","internal":{"state":{"plugin":"memory","patch":{"shown":["d62c4802-449c-4d60-91b2-da0b8decc05f"]}}}}');
INSERT INTO public.agentx_session VALUES ('compacted', 3, '449daa91-0242-4975-8ad1-e31d5bdb4497', '', 'run_state', 1, 1798906363226, '{"type":"round.start","round":1,"internal":{"promptHash":"b8d93c3d16f78f0ce1a7a6e9dbd1a0fa","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('compacted', 4, '449daa91-0242-4975-8ad1-e31d5bdb4497', '', 'original_messages', 1, 1798906363230, '{"type":"round.end","round":1,"message":{"role":"assistant","content":[{"type":"tool-call","id":"2lc4yqf7l","toolName":"read","input":{"id":1}}],"provider":"scripted"},"finishReason":"tool_calls","usage":{"inputTokens":155,"outputTokens":16,"totalTokens":171,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 5, '449daa91-0242-4975-8ad1-e31d5bdb4497', '', 'run_state', 1, 1798906363243, '{"type":"tool.start","callId":"2lc4yqf7l","toolName":"read","input":{"id":1},"internal":{"idempotencyKey":"449daa91-0242-4975-8ad1-e31d5bdb4497-2lc4yqf7l"}}');
INSERT INTO public.agentx_session VALUES ('compacted', 6, '449daa91-0242-4975-8ad1-e31d5bdb4497', '', 'original_messages', 1, 1798906363250, '{"type":"tool.end","callId":"2lc4yqf7l","toolName":"read","status":"ok","output":"Page 1. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. "}');
INSERT INTO public.agentx_session VALUES ('compacted', 7, '449daa91-0242-4975-8ad1-e31d5bdb4497', '', 'run_state', 1, 1798906363254, '{"type":"round.start","round":2,"internal":{"promptHash":"b8d93c3d16f78f0ce1a7a6e9dbd1a0fa","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('compacted', 8, '449daa91-0242-4975-8ad1-e31d5bdb4497', '', 'original_messages', 1, 1798906363260, '{"type":"round.end","round":2,"message":{"role":"assistant","content":[{"type":"reasoning","text":"It has run."},{"type":"text","text":"ok: Page 1. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent"}],"provider":"scripted"},"finishReason":"stop","usage":{"inputTokens":982,"outputTokens":64,"totalTokens":1046,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 9, '449daa91-0242-4975-8ad1-e31d5bdb4497', '', 'run_state', 1, 1798906363263, '{"type":"run.end","result":{"status":"completed","conversationId":"compacted","runId":"449daa91-0242-4975-8ad1-e31d5bdb4497","usage":{"inputTokens":1137,"outputTokens":80,"totalTokens":1217,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"text":"ok: Page 1. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent","reasoning":"It has run.","stopReason":"stop"}}');
INSERT INTO public.agentx_session VALUES ('compacted', 10, 'c9782c17-96ac-4566-8e12-5c4281163b3b', '', 'original_messages', 1, 1798906363268, '{"type":"run.start","agent":"shop","message":{"role":"user","content":[{"type":"text","text":"[\"read\",{\"id\":2}]"}]},"internal":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]}}');
INSERT INTO public.agentx_session VALUES ('compacted', 11, 'c9782c17-96ac-4566-8e12-5c4281163b3b', '', 'run_state', 1, 1798906363282, '{"type":"round.start","round":1,"internal":{"promptHash":"b8d93c3d16f78f0ce1a7a6e9dbd1a0fa","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('compacted', 12, 'c9782c17-96ac-4566-8e12-5c4281163b3b', '', 'original_messages', 1, 1798906363285, '{"type":"round.end","round":1,"message":{"role":"assistant","content":[{"type":"tool-call","id":"imirushj8","toolName":"read","input":{"id":2}}],"provider":"scripted"},"finishReason":"tool_calls","usage":{"inputTokens":1061,"outputTokens":16,"totalTokens":1077,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 13, 'c9782c17-96ac-4566-8e12-5c4281163b3b', '', 'run_state', 1, 1798906363290, '{"type":"tool.start","callId":"imirushj8","toolName":"read","input":{"id":2},"internal":{"idempotencyKey":"c9782c17-96ac-4566-8e12-5c4281163b3b-imirushj8"}}');
INSERT INTO public.agentx_session VALUES ('compacted', 14, 'c9782c17-96ac-4566-8e12-5c4281163b3b', '', 'original_messages', 1, 1798906363292, '{"type":"tool.end","callId":"imirushj8","toolName":"read","status":"ok","output":"Page 2. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. "}');
INSERT INTO public.agentx_session VALUES ('compacted', 15, 'c9782c17-96ac-4566-8e12-5c4281163b3b', '', 'run_state', 1, 1798906363296, '{"type":"round.start","round":2,"internal":{"promptHash":"b8d93c3d16f78f0ce1a7a6e9dbd1a0fa","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('compacted', 16, 'c9782c17-96ac-4566-8e12-5c4281163b3b', '', 'original_messages', 1, 1798906363298, '{"type":"round.end","round":2,"message":{"role":"assistant","content":[{"type":"reasoning","text":"It has run."},{"type":"text","text":"ok: Page 2. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent"}],"provider":"scripted"},"finishReason":"stop","usage":{"inputTokens":1888,"outputTokens":64,"totalTokens":1952,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 17, 'c9782c17-96ac-4566-8e12-5c4281163b3b', '', 'run_state', 1, 1798906363300, '{"type":"run.end","result":{"status":"completed","conversationId":"compacted","runId":"c9782c17-96ac-4566-8e12-5c4281163b3b","usage":{"inputTokens":2949,"outputTokens":80,"totalTokens":3029,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"text":"ok: Page 2. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent","reasoning":"It has run.","stopReason":"stop"}}');
INSERT INTO public.agentx_session VALUES ('compacted', 18, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'original_messages', 1, 1798906363306, '{"type":"run.start","agent":"shop","message":{"role":"user","content":[{"type":"text","text":"[\"read\",{\"id\":3}]"}]},"internal":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]}}');
INSERT INTO public.agentx_session VALUES ('compacted', 19, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'run_state', 1, 1798906363315, '{"type":"round.start","round":1,"internal":{"promptHash":"b8d93c3d16f78f0ce1a7a6e9dbd1a0fa","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('compacted', 20, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'original_messages', 1, 1798906363318, '{"type":"round.end","round":1,"message":{"role":"assistant","content":[{"type":"tool-call","id":"xzh049vwr","toolName":"read","input":{"id":3}}],"provider":"scripted"},"finishReason":"tool_calls","usage":{"inputTokens":1967,"outputTokens":16,"totalTokens":1983,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 21, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'run_state', 1, 1798906363322, '{"type":"tool.start","callId":"xzh049vwr","toolName":"read","input":{"id":3},"internal":{"idempotencyKey":"b8986790-f7b4-4f4e-bea7-d87f027e88c6-xzh049vwr"}}');
INSERT INTO public.agentx_session VALUES ('compacted', 22, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'original_messages', 1, 1798906363324, '{"type":"tool.end","callId":"xzh049vwr","toolName":"read","status":"ok","output":"Page 3. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. "}');
INSERT INTO public.agentx_session VALUES ('compacted', 23, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'run_state', 1, 1798906363333, '{"type":"model.usage","purpose":"compaction","usage":{"inputTokens":1050,"outputTokens":4,"totalTokens":1054,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 24, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'offload_context', 1, 1798906363336, '{"type":"offload","ids":["ctx_1"],"internal":{"offloads":{"ctx_1":[1,4,6,8,10,12,14]}}}');
INSERT INTO public.agentx_session VALUES ('compacted', 25, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'working_messages', 1, 1798906363336, '{"type":"compaction","layers":["L4"],"tokensBefore":2800,"tokensAfter":1109,"cost":{"inputTokens":1050,"outputTokens":4,"totalTokens":1054,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"internal":{"view":[{"role":"user","content":[{"type":"text","text":"[A record made by the system, not words of the user. In full: context_reload id ctx_1]\nSummary of the conversation before this point:\nPages were read."}]},16,18,20,22]}}');
INSERT INTO public.agentx_session VALUES ('compacted', 26, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'run_state', 1, 1798906363346, '{"type":"round.start","round":2,"internal":{"promptHash":"91d389ef75c9f49397ed24104ed0bbbc","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('compacted', 27, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'original_messages', 1, 1798906363349, '{"type":"round.end","round":2,"message":{"role":"assistant","content":[{"type":"reasoning","text":"It has run."},{"type":"text","text":"ok: Page 3. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent"}],"provider":"scripted"},"finishReason":"stop","usage":{"inputTokens":1208,"outputTokens":64,"totalTokens":1272,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 28, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', '', 'run_state', 1, 1798906363352, '{"type":"run.end","result":{"status":"completed","conversationId":"compacted","runId":"b8986790-f7b4-4f4e-bea7-d87f027e88c6","usage":{"inputTokens":4225,"outputTokens":84,"totalTokens":4309,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"text":"ok: Page 3. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent","reasoning":"It has run.","stopReason":"stop"}}');
INSERT INTO public.agentx_session VALUES ('compacted', 41, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'run_state', 1, 1798906363419, '{"type":"round.start","round":1,"internal":{"promptHash":"91d389ef75c9f49397ed24104ed0bbbc","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('compacted', 42, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'original_messages', 1, 1798906363423, '{"type":"round.end","round":1,"message":{"role":"assistant","content":[{"type":"tool-call","id":"10eodofaj","toolName":"read","input":{"id":5}}],"provider":"scripted"},"finishReason":"tool_calls","usage":{"inputTokens":1287,"outputTokens":16,"totalTokens":1303,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 43, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'run_state', 1, 1798906363426, '{"type":"tool.start","callId":"10eodofaj","toolName":"read","input":{"id":5},"internal":{"idempotencyKey":"3a3789a9-69e6-46e6-aaf1-d2b98989479a-10eodofaj"}}');
INSERT INTO public.agentx_session VALUES ('compacted', 44, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'original_messages', 1, 1798906363428, '{"type":"tool.end","callId":"10eodofaj","toolName":"read","status":"ok","output":"Page 5. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. "}');
INSERT INTO public.agentx_session VALUES ('compacted', 45, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'run_state', 1, 1798906363436, '{"type":"model.usage","purpose":"compaction","usage":{"inputTokens":1052,"outputTokens":4,"totalTokens":1056,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 46, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'offload_context', 1, 1798906363439, '{"type":"offload","ids":["ctx_3"],"internal":{"offloads":{"ctx_3":[{"role":"user","content":[{"type":"text","text":"[A record made by the system, not words of the user. In full: context_reload id ctx_2]\nSummary of the conversation before this point:\nPages were read."}]},27,29,31,33]}}}');
INSERT INTO public.agentx_session VALUES ('compacted', 47, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'working_messages', 1, 1798906363439, '{"type":"compaction","layers":["L4"],"tokensBefore":2122,"tokensAfter":1221,"cost":{"inputTokens":1052,"outputTokens":4,"totalTokens":1056,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"internal":{"view":[{"role":"user","content":[{"type":"text","text":"[A record made by the system, not words of the user. In full: context_reload id ctx_3]\nSummary of the conversation before this point:\nPages were read."}]},38,40,42,44]}}');
INSERT INTO public.agentx_session VALUES ('compacted', 48, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'run_state', 1, 1798906363443, '{"type":"round.start","round":2,"internal":{"promptHash":"91d389ef75c9f49397ed24104ed0bbbc","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('compacted', 49, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'original_messages', 1, 1798906363446, '{"type":"round.end","round":2,"message":{"role":"assistant","content":[{"type":"reasoning","text":"It has run."},{"type":"text","text":"ok: Page 5. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent"}],"provider":"scripted"},"finishReason":"stop","usage":{"inputTokens":1208,"outputTokens":64,"totalTokens":1272,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 50, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'run_state', 1, 1798906363448, '{"type":"run.end","result":{"status":"completed","conversationId":"compacted","runId":"3a3789a9-69e6-46e6-aaf1-d2b98989479a","usage":{"inputTokens":3547,"outputTokens":84,"totalTokens":3631,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"text":"ok: Page 5. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent","reasoning":"It has run.","stopReason":"stop"}}');
INSERT INTO public.agentx_session VALUES ('compacted', 29, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'original_messages', 1, 1798906363356, '{"type":"run.start","agent":"shop","message":{"role":"user","content":[{"type":"text","text":"[\"read\",{\"id\":4}]"}]},"internal":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]}}');
INSERT INTO public.agentx_session VALUES ('compacted', 30, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'run_state', 1, 1798906363365, '{"type":"round.start","round":1,"internal":{"promptHash":"91d389ef75c9f49397ed24104ed0bbbc","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('compacted', 31, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'original_messages', 1, 1798906363369, '{"type":"round.end","round":1,"message":{"role":"assistant","content":[{"type":"tool-call","id":"3x7b73zvw","toolName":"read","input":{"id":4}}],"provider":"scripted"},"finishReason":"tool_calls","usage":{"inputTokens":1287,"outputTokens":16,"totalTokens":1303,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 32, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'run_state', 1, 1798906363375, '{"type":"tool.start","callId":"3x7b73zvw","toolName":"read","input":{"id":4},"internal":{"idempotencyKey":"dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c-3x7b73zvw"}}');
INSERT INTO public.agentx_session VALUES ('compacted', 33, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'original_messages', 1, 1798906363378, '{"type":"tool.end","callId":"3x7b73zvw","toolName":"read","status":"ok","output":"Page 4. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. "}');
INSERT INTO public.agentx_session VALUES ('compacted', 34, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'run_state', 1, 1798906363384, '{"type":"model.usage","purpose":"compaction","usage":{"inputTokens":1052,"outputTokens":4,"totalTokens":1056,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 35, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'offload_context', 1, 1798906363388, '{"type":"offload","ids":["ctx_2"],"internal":{"offloads":{"ctx_2":[{"role":"user","content":[{"type":"text","text":"[A record made by the system, not words of the user. In full: context_reload id ctx_1]\nSummary of the conversation before this point:\nPages were read."}]},16,18,20,22]}}}');
INSERT INTO public.agentx_session VALUES ('compacted', 36, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'working_messages', 1, 1798906363388, '{"type":"compaction","layers":["L4"],"tokensBefore":2122,"tokensAfter":1221,"cost":{"inputTokens":1052,"outputTokens":4,"totalTokens":1056,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"internal":{"view":[{"role":"user","content":[{"type":"text","text":"[A record made by the system, not words of the user. In full: context_reload id ctx_2]\nSummary of the conversation before this point:\nPages were read."}]},27,29,31,33]}}');
INSERT INTO public.agentx_session VALUES ('compacted', 37, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'run_state', 1, 1798906363391, '{"type":"round.start","round":2,"internal":{"promptHash":"91d389ef75c9f49397ed24104ed0bbbc","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('compacted', 38, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'original_messages', 1, 1798906363395, '{"type":"round.end","round":2,"message":{"role":"assistant","content":[{"type":"reasoning","text":"It has run."},{"type":"text","text":"ok: Page 4. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent"}],"provider":"scripted"},"finishReason":"stop","usage":{"inputTokens":1208,"outputTokens":64,"totalTokens":1272,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('compacted', 39, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', '', 'run_state', 1, 1798906363400, '{"type":"run.end","result":{"status":"completed","conversationId":"compacted","runId":"dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c","usage":{"inputTokens":3547,"outputTokens":84,"totalTokens":3631,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"text":"ok: Page 4. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Entry. Ent","reasoning":"It has run.","stopReason":"stop"}}');
INSERT INTO public.agentx_session VALUES ('compacted', 40, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', '', 'original_messages', 1, 1798906363408, '{"type":"run.start","agent":"shop","message":{"role":"user","content":[{"type":"text","text":"[\"read\",{\"id\":5}]"}]},"internal":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]}}');
INSERT INTO public.agentx_session VALUES ('paused', 1, '6ebdd8ba-7269-421f-81a0-ade5694889fb', '', 'original_messages', 1, 1798906363453, '{"type":"run.start","agent":"shop","message":{"role":"user","content":[{"type":"text","text":"[\"call_cashier\",{\"task\":\"[\\\"pay\\\",{\\\"id\\\":7}]\"}]"}]},"internal":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]}}');
INSERT INTO public.agentx_session VALUES ('paused', 2, '6ebdd8ba-7269-421f-81a0-ade5694889fb', '', 'run_state', 1, 1798906363461, '{"type":"note","plugin":"memory","internal":{"state":{"plugin":"memory","patch":{"shown":["d62c4802-449c-4d60-91b2-da0b8decc05f"]}}}}');
INSERT INTO public.agentx_session VALUES ('paused', 3, '6ebdd8ba-7269-421f-81a0-ade5694889fb', '', 'run_state', 1, 1798906363464, '{"type":"round.start","round":1,"internal":{"promptHash":"b8d93c3d16f78f0ce1a7a6e9dbd1a0fa","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('paused', 4, '6ebdd8ba-7269-421f-81a0-ade5694889fb', '', 'original_messages', 1, 1798906363467, '{"type":"round.end","round":1,"message":{"role":"assistant","content":[{"type":"tool-call","id":"raxvo3zy3","toolName":"call_cashier","input":{"task":"[\"pay\",{\"id\":7}]"}}],"provider":"scripted"},"finishReason":"tool_calls","usage":{"inputTokens":161,"outputTokens":22,"totalTokens":183,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('paused', 5, '6ebdd8ba-7269-421f-81a0-ade5694889fb', '', 'run_state', 1, 1798906363469, '{"type":"tool.start","callId":"raxvo3zy3","toolName":"call_cashier","input":{"task":"[\"pay\",{\"id\":7}]"},"internal":{"idempotencyKey":"6ebdd8ba-7269-421f-81a0-ade5694889fb-raxvo3zy3"}}');
INSERT INTO public.agentx_session VALUES ('paused', 6, '6ebdd8ba-7269-421f-81a0-ade5694889fb', 'cashier:raxvo3zy3', 'run_state', 1, 1798906363472, '{"type":"run.start","agent":"cashier","message":{"role":"user","content":[{"type":"text","text":"[\"pay\",{\"id\":7}]"}]},"parentCallId":"raxvo3zy3","internal":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]}}');
INSERT INTO public.agentx_session VALUES ('paused', 7, '6ebdd8ba-7269-421f-81a0-ade5694889fb', 'cashier:raxvo3zy3', 'run_state', 1, 1798906363474, '{"type":"round.start","round":1,"internal":{"promptHash":"1c20323c65c4bf283fefb411b3aee08a","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('paused', 8, '6ebdd8ba-7269-421f-81a0-ade5694889fb', 'cashier:raxvo3zy3', 'run_state', 1, 1798906363476, '{"type":"round.end","round":1,"message":{"role":"assistant","content":[{"type":"tool-call","id":"1pqgwdzwl","toolName":"pay","input":{"id":7}}],"provider":"scripted"},"finishReason":"tool_calls","usage":{"inputTokens":32,"outputTokens":16,"totalTokens":48,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('paused', 9, '6ebdd8ba-7269-421f-81a0-ade5694889fb', 'cashier:raxvo3zy3', 'run_state', 1, 1798906363478, '{"type":"tool.wait","callId":"1pqgwdzwl","pending":{"id":"ea99iq1zz","callId":"1pqgwdzwl","toolName":"pay","agentPath":["cashier"],"kind":"approval","input":{"id":7}},"internal":{"schemaHash":"96111275b2e08fc03d87815750cc31a1"}}');
INSERT INTO public.agentx_session VALUES ('paused', 10, '6ebdd8ba-7269-421f-81a0-ade5694889fb', 'cashier:raxvo3zy3', 'run_state', 1, 1798906363480, '{"type":"run.end","result":{"status":"paused","conversationId":"paused","runId":"6ebdd8ba-7269-421f-81a0-ade5694889fb","usage":{"inputTokens":32,"outputTokens":16,"totalTokens":48,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"reason":"HITL_TOOL_REQUEST","pending":[{"id":"ea99iq1zz","callId":"1pqgwdzwl","toolName":"pay","agentPath":["cashier"],"kind":"approval","input":{"id":7}}]}}');
INSERT INTO public.agentx_session VALUES ('paused', 11, '6ebdd8ba-7269-421f-81a0-ade5694889fb', '', 'run_state', 1, 1798906363483, '{"type":"run.end","result":{"status":"paused","conversationId":"paused","runId":"6ebdd8ba-7269-421f-81a0-ade5694889fb","usage":{"inputTokens":193,"outputTokens":38,"totalTokens":231,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"reason":"HITL_TOOL_REQUEST","pending":[{"id":"ea99iq1zz","callId":"1pqgwdzwl","toolName":"pay","agentPath":["cashier"],"kind":"approval","input":{"id":7}}]}}');
INSERT INTO public.agentx_session VALUES ('crashed', 1, '00b9daf5-e2af-4c5c-97f6-7ece58b1dccc', '', 'original_messages', 1, 1798906363488, '{"type":"run.start","agent":"shop","message":{"role":"user","content":[{"type":"text","text":"[\"pay\",{\"id\":8}]"}]},"internal":{"maxRounds":100,"settings":{},"limits":{},"toolParamNames":[]}}');
INSERT INTO public.agentx_session VALUES ('crashed', 2, '00b9daf5-e2af-4c5c-97f6-7ece58b1dccc', '', 'run_state', 1, 1798906363496, '{"type":"note","plugin":"memory","internal":{"state":{"plugin":"memory","patch":{"shown":["d62c4802-449c-4d60-91b2-da0b8decc05f"]}}}}');
INSERT INTO public.agentx_session VALUES ('crashed', 3, '00b9daf5-e2af-4c5c-97f6-7ece58b1dccc', '', 'run_state', 1, 1798906363499, '{"type":"round.start","round":1,"internal":{"promptHash":"b8d93c3d16f78f0ce1a7a6e9dbd1a0fa","toolsOff":false}}');
INSERT INTO public.agentx_session VALUES ('crashed', 4, '00b9daf5-e2af-4c5c-97f6-7ece58b1dccc', '', 'original_messages', 1, 1798906363501, '{"type":"round.end","round":1,"message":{"role":"assistant","content":[{"type":"tool-call","id":"ej0jg6qwm","toolName":"pay","input":{"id":8}}],"provider":"scripted"},"finishReason":"tool_calls","usage":{"inputTokens":155,"outputTokens":16,"totalTokens":171,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_session VALUES ('crashed', 5, '00b9daf5-e2af-4c5c-97f6-7ece58b1dccc', '', 'run_state', 1, 1798906363503, '{"type":"tool.start","callId":"ej0jg6qwm","toolName":"pay","input":{"id":8},"internal":{"idempotencyKey":"00b9daf5-e2af-4c5c-97f6-7ece58b1dccc-ej0jg6qwm"}}');
INSERT INTO public.agentx_thread VALUES ('crashed', 'ann', 'shop', 'running', '00b9daf5-e2af-4c5c-97f6-7ece58b1dccc', 5, 0, 1798906363488, 1798906373504, 1798906363488, 1798906363504);
INSERT INTO public.agentx_thread VALUES ('compacted', 'ann', 'shop', 'idle', NULL, 50, 0, 1798906363409, NULL, 1798906363208, 1798906363449);
INSERT INTO public.agentx_thread VALUES ('paused', 'ann', 'shop', 'paused', '6ebdd8ba-7269-421f-81a0-ade5694889fb', 11, 0, 1798906363453, NULL, 1798906363453, 1798906363483);
INSERT INTO public.agentx_trace VALUES ('compacted', 4, '449daa91-0242-4975-8ad1-e31d5bdb4497', 'model', 'scripted', 'b8d93c3d16f78f0ce1a7a6e9dbd1a0fa', 1798906363228, 2, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":1,"usage":{"inputTokens":155,"outputTokens":16,"totalTokens":171,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 6, '449daa91-0242-4975-8ad1-e31d5bdb4497', 'tool', 'read', NULL, 1798906363243, 7, '{"callId":"2lc4yqf7l"}');
INSERT INTO public.agentx_trace VALUES ('compacted', 8, '449daa91-0242-4975-8ad1-e31d5bdb4497', 'model', 'scripted', 'b8d93c3d16f78f0ce1a7a6e9dbd1a0fa', 1798906363259, 1, '{"round":2,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":982,"outputTokens":64,"totalTokens":1046,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 12, 'c9782c17-96ac-4566-8e12-5c4281163b3b', 'model', 'scripted', 'b8d93c3d16f78f0ce1a7a6e9dbd1a0fa', 1798906363285, 0, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1061,"outputTokens":16,"totalTokens":1077,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 14, 'c9782c17-96ac-4566-8e12-5c4281163b3b', 'tool', 'read', NULL, 1798906363290, 2, '{"callId":"imirushj8"}');
INSERT INTO public.agentx_trace VALUES ('compacted', 16, 'c9782c17-96ac-4566-8e12-5c4281163b3b', 'model', 'scripted', 'b8d93c3d16f78f0ce1a7a6e9dbd1a0fa', 1798906363298, 0, '{"round":2,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1888,"outputTokens":64,"totalTokens":1952,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 20, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', 'model', 'scripted', 'b8d93c3d16f78f0ce1a7a6e9dbd1a0fa', 1798906363318, 0, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1967,"outputTokens":16,"totalTokens":1983,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 22, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', 'tool', 'read', NULL, 1798906363322, 2, '{"callId":"xzh049vwr"}');
INSERT INTO public.agentx_trace VALUES ('compacted', 23, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', 'model', 'scripted', NULL, 1798906363332, 1, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1050,"outputTokens":4,"totalTokens":1054,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"purpose":"compaction","partial":{"role":"assistant","content":[{"type":"text","text":"Pages were read."}],"provider":"scripted"}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 25, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', 'compaction', 'L4', NULL, 1798906363328, 8, '{"layers":["L4"],"tokensBefore":2800,"tokensAfter":1109,"cost":{"inputTokens":1050,"outputTokens":4,"totalTokens":1054,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 27, 'b8986790-f7b4-4f4e-bea7-d87f027e88c6', 'model', 'scripted', '91d389ef75c9f49397ed24104ed0bbbc', 1798906363348, 1, '{"round":2,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1208,"outputTokens":64,"totalTokens":1272,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 31, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', 'model', 'scripted', '91d389ef75c9f49397ed24104ed0bbbc', 1798906363369, 0, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1287,"outputTokens":16,"totalTokens":1303,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 33, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', 'tool', 'read', NULL, 1798906363375, 3, '{"callId":"3x7b73zvw"}');
INSERT INTO public.agentx_trace VALUES ('compacted', 34, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', 'model', 'scripted', NULL, 1798906363384, 0, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1052,"outputTokens":4,"totalTokens":1056,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"purpose":"compaction","partial":{"role":"assistant","content":[{"type":"text","text":"Pages were read."}],"provider":"scripted"}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 36, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', 'compaction', 'L4', NULL, 1798906363383, 5, '{"layers":["L4"],"tokensBefore":2122,"tokensAfter":1221,"cost":{"inputTokens":1052,"outputTokens":4,"totalTokens":1056,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 38, 'dc7b0ede-6d21-44ca-9ea0-eb33178b8e6c', 'model', 'scripted', '91d389ef75c9f49397ed24104ed0bbbc', 1798906363395, 0, '{"round":2,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1208,"outputTokens":64,"totalTokens":1272,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 42, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', 'model', 'scripted', '91d389ef75c9f49397ed24104ed0bbbc', 1798906363422, 1, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1287,"outputTokens":16,"totalTokens":1303,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 44, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', 'tool', 'read', NULL, 1798906363426, 2, '{"callId":"10eodofaj"}');
INSERT INTO public.agentx_trace VALUES ('compacted', 45, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', 'model', 'scripted', NULL, 1798906363436, 0, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1052,"outputTokens":4,"totalTokens":1056,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true},"purpose":"compaction","partial":{"role":"assistant","content":[{"type":"text","text":"Pages were read."}],"provider":"scripted"}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 47, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', 'compaction', 'L4', NULL, 1798906363435, 4, '{"layers":["L4"],"tokensBefore":2122,"tokensAfter":1221,"cost":{"inputTokens":1052,"outputTokens":4,"totalTokens":1056,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('compacted', 49, '3a3789a9-69e6-46e6-aaf1-d2b98989479a', 'model', 'scripted', '91d389ef75c9f49397ed24104ed0bbbc', 1798906363445, 1, '{"round":2,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":1208,"outputTokens":64,"totalTokens":1272,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('paused', 4, '6ebdd8ba-7269-421f-81a0-ade5694889fb', 'model', 'scripted', 'b8d93c3d16f78f0ce1a7a6e9dbd1a0fa', 1798906363466, 1, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":161,"outputTokens":22,"totalTokens":183,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('paused', 8, '6ebdd8ba-7269-421f-81a0-ade5694889fb', 'model', 'scripted', '1c20323c65c4bf283fefb411b3aee08a', 1798906363476, 0, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":32,"outputTokens":16,"totalTokens":48,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
INSERT INTO public.agentx_trace VALUES ('crashed', 4, '00b9daf5-e2af-4c5c-97f6-7ece58b1dccc', 'model', 'scripted', 'b8d93c3d16f78f0ce1a7a6e9dbd1a0fa', 1798906363501, 0, '{"round":1,"attempt":1,"provider":"scripted","firstChunkMs":0,"usage":{"inputTokens":155,"outputTokens":16,"totalTokens":171,"cachedInputTokens":0,"reasoningTokens":0,"estimated":true}}');
SELECT pg_catalog.setval('public.agentx_conversation_position_seq', 13, true);
SELECT pg_catalog.setval('public.agentx_job_id_seq', 5, true);
SELECT pg_catalog.setval('public.agentx_migration_id_seq', 2, true);
SELECT pg_catalog.setval('public.agentx_migration_lock_index_seq', 1, true);
SELECT pg_catalog.setval('public.agentx_rag_chunk_id_seq', 3, true);
SELECT pg_catalog.setval('public.agentx_rag_migration_id_seq', 1, true);
SELECT pg_catalog.setval('public.agentx_rag_migration_lock_index_seq', 1, true);
ALTER TABLE ONLY public.agentx_checkpoint
    ADD CONSTRAINT agentx_checkpoint_pkey PRIMARY KEY (conversation_id);
ALTER TABLE ONLY public.agentx_conversation
    ADD CONSTRAINT agentx_conversation_conversation_id_run_id_unique UNIQUE (conversation_id, run_id);
ALTER TABLE ONLY public.agentx_conversation
    ADD CONSTRAINT agentx_conversation_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.agentx_inbox
    ADD CONSTRAINT agentx_inbox_pkey PRIMARY KEY (conversation_id, number);
ALTER TABLE ONLY public.agentx_job
    ADD CONSTRAINT agentx_job_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.agentx_migration_lock
    ADD CONSTRAINT agentx_migration_lock_pkey PRIMARY KEY (index);
ALTER TABLE ONLY public.agentx_migration
    ADD CONSTRAINT agentx_migration_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.agentx_pause_state
    ADD CONSTRAINT agentx_pause_state_pkey PRIMARY KEY (conversation_id);
ALTER TABLE ONLY public.agentx_prompt
    ADD CONSTRAINT agentx_prompt_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.agentx_rag_chunk
    ADD CONSTRAINT agentx_rag_chunk_document_id_number_unique UNIQUE (document_id, number);
ALTER TABLE ONLY public.agentx_rag_chunk
    ADD CONSTRAINT agentx_rag_chunk_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.agentx_rag_collection
    ADD CONSTRAINT agentx_rag_collection_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.agentx_rag_document
    ADD CONSTRAINT agentx_rag_document_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.agentx_rag_label
    ADD CONSTRAINT agentx_rag_label_pkey PRIMARY KEY (document_id, label);
ALTER TABLE ONLY public.agentx_rag_migration_lock
    ADD CONSTRAINT agentx_rag_migration_lock_pkey PRIMARY KEY (index);
ALTER TABLE ONLY public.agentx_rag_migration
    ADD CONSTRAINT agentx_rag_migration_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.agentx_rag_parent
    ADD CONSTRAINT agentx_rag_parent_pkey PRIMARY KEY (document_id, number);
ALTER TABLE ONLY public.agentx_rag_posting
    ADD CONSTRAINT agentx_rag_posting_pkey PRIMARY KEY (term, space, chunk_id) INCLUDE (weight);
ALTER TABLE ONLY public.agentx_rag_space
    ADD CONSTRAINT agentx_rag_space_pkey PRIMARY KEY (space);
ALTER TABLE ONLY public.agentx_rag_vector_11afbe848535
    ADD CONSTRAINT agentx_rag_vector_11afbe848535_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.agentx_rag_vector_62ddf1de0b30
    ADD CONSTRAINT agentx_rag_vector_62ddf1de0b30_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.agentx_session
    ADD CONSTRAINT agentx_session_pkey PRIMARY KEY (conversation_id, seq);
ALTER TABLE ONLY public.agentx_thread
    ADD CONSTRAINT agentx_thread_pkey PRIMARY KEY (conversation_id);
ALTER TABLE ONLY public.agentx_trace
    ADD CONSTRAINT agentx_trace_pkey PRIMARY KEY (conversation_id, seq);
CREATE INDEX agentx_conversation_status_position_index ON public.agentx_conversation USING btree (status, "position");
CREATE INDEX agentx_conversation_user_id_position_index ON public.agentx_conversation USING btree (user_id, "position");
CREATE INDEX agentx_job_agent_plugin_job_key_id_index ON public.agentx_job USING btree (agent, plugin, job_key, id);
CREATE INDEX agentx_job_conversation_id_index ON public.agentx_job USING btree (conversation_id);
CREATE INDEX agentx_pause_state_paused_at_index ON public.agentx_pause_state USING btree (paused_at);
CREATE INDEX agentx_pause_state_user_id_paused_at_index ON public.agentx_pause_state USING btree (user_id, paused_at);
CREATE INDEX agentx_rag_document_space_updated_at_id_index ON public.agentx_rag_document USING btree (space, updated_at, id);
CREATE INDEX agentx_rag_label_label_number_index ON public.agentx_rag_label USING btree (label, number);
CREATE INDEX agentx_rag_vector_11afbe848535_hnsw ON public.agentx_rag_vector_11afbe848535 USING hnsw (embedding public.vector_ip_ops);
CREATE INDEX agentx_rag_vector_11afbe848535_space ON public.agentx_rag_vector_11afbe848535 USING btree (space);
CREATE INDEX agentx_rag_vector_62ddf1de0b30_hnsw ON public.agentx_rag_vector_62ddf1de0b30 USING hnsw (embedding public.vector_ip_ops);
CREATE INDEX agentx_rag_vector_62ddf1de0b30_space ON public.agentx_rag_vector_62ddf1de0b30 USING btree (space);
CREATE INDEX agentx_thread_lease_token_index ON public.agentx_thread USING btree (lease_token);
CREATE INDEX agentx_thread_status_agent_lease_token_index ON public.agentx_thread USING btree (status, agent, lease_token);
CREATE INDEX agentx_thread_user_id_lease_token_index ON public.agentx_thread USING btree (user_id, lease_token);
CREATE INDEX agentx_trace_prompt_hash_index ON public.agentx_trace USING btree (prompt_hash);
ALTER TABLE ONLY public.agentx_rag_vector_11afbe848535
    ADD CONSTRAINT agentx_rag_vector_11afbe848535_id_fkey FOREIGN KEY (id) REFERENCES public.agentx_rag_chunk(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.agentx_rag_vector_62ddf1de0b30
    ADD CONSTRAINT agentx_rag_vector_62ddf1de0b30_id_fkey FOREIGN KEY (id) REFERENCES public.agentx_rag_chunk(id) ON DELETE CASCADE;
