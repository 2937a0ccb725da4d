import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { ReactAgent } from 'agentx-ts';
import { sandbox } from 'agentx-ts/sandbox';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test, vi } from 'vitest';
import {
  approveAll,
  BACKENDS,
  calls,
  DOCKER_IMAGE,
  listen,
  markedSleep,
  newDatabase,
  obey,
  onEachBackend,
  sandboxed,
  startSandboxProcess,
  tempFolder,
} from '#support';

function markerFile() {
  const outside = tempFolder();
  writeFileSync(join(outside, 'marker'), 'top secret');
  return { outside, marker: join(outside, 'marker') };
}

onEachBackend('the edge of a workspace', (backend) => {
  test('no file tool gets out by .., an absolute path or a link', async () => {
    const { outside, marker } = markerFile();
    const { bash, turn, use } = await sandboxed(backend);
    const up = '../'.repeat(12);
    await bash(
      `ln -s ${marker} file; ln -s ${outside} folder; ln -s ${up} root; ln -s ${outside}/new dangling; ln -s ${marker} .ignore`,
    );
    const paths = [
      marker,
      up + marker,
      `missing/../${up}${marker}`,
      'file',
      'folder',
      'folder/new',
      `root${marker}`,
      'dangling',
      '..',
      '/workspace/../tmp',
    ];
    const input = { content: 'x', oldString: 'top', newString: 'x', pattern: '.*' };
    const tools = ['read_file', 'write_file', 'edit_file', 'list_files', 'glob_files', 'grep'];
    const results = await turn(tools.map((name) => paths.map((path) => [name, { ...input, path }])));

    expect(results.map(({ output }) => output)).toEqual(
      tools.flatMap(() => paths.map((path) => `${path} is outside the workspace.`)),
    );
    expect([await use('grep', { pattern: 'secret' }), await use('glob_files', { pattern: '**/marker' })]).toEqual([
      '(No match.)',
      '(No file matches.)',
    ]);
    expect([readdirSync(outside), readFileSync(marker, 'utf8')]).toEqual([['marker'], 'top secret']);
  });

  test("commands get the variables that were given, and none of the host's", async () => {
    vi.stubEnv('HOST_MARKER', 'top secret');
    const { bash } = await sandboxed({ ...backend, env: { GIVEN: 'a "b"' } });
    const environment = await bash('env; cat /proc/$PPID/environ');
    expect(environment).toContain('GIVEN=a "b"');
    expect(environment).not.toContain('HOST_MARKER');
  });

  test.for([
    ['conversation', { conversationId: 'other', userId: 'ann' }],
    ['user', { conversationId: 'other', userId: 'bob' }],
    ['user', { conversationId: 'other' }],
  ])("with scope %s, another's files are invisible to %j", async ([scope, other]) => {
    const { use, bash } = await sandboxed({ ...backend, scope });
    await bash('echo top secret | tee mine > "$TMPDIR/mine"', { userId: 'ann' });
    expect(await use('grep', { pattern: 'secret' }, other)).toBe('(No match.)');
    expect(await bash('find . "$TMPDIR" -name mine', other)).toBe('(It printed nothing.)');
  });
});

onEachBackend(
  'isolation',
  (backend) => {
    test("commands have no privilege, and cannot see the host's files or other workspaces", async () => {
      const { outside, marker } = markerFile();
      const { bash, dir } = await sandboxed(backend);
      await bash('touch their-file', { conversationId: 'other' });
      const probe = `ls ${marker} '${dir}' 2>/dev/null; touch ${outside}/new /usr/bin/new 2>/dev/null; find /workspace /tmp /home /root -name their-file 2>/dev/null`;
      expect(await bash(`${probe}; test "$(id -u)" != 0 && grep -E 'CapEff|NoNewPrivs' /proc/self/status`)).toBe(
        'CapEff:\t0000000000000000\nNoNewPrivs:\t1\n',
      );
      expect([readdirSync(outside), existsSync('/usr/bin/new')]).toEqual([['marker'], false]);
    });

    test('a listener on our loopback is out of reach', async () => {
      const server = createServer((socket) => socket.end('reached\n'));
      const connect = `cat < /dev/tcp/127.0.0.1/${await listen(server)}`;
      expect(await (await sandboxed(backend)).bash(connect)).toMatch(/refused|unreachable/);
      const control = backend.docker ? BACKENDS.local : { ...backend, network: true };
      expect(await (await sandboxed(control)).bash(connect)).toBe('reached\n');
    });
  },
  ['bubblewrap', 'docker'],
);

test.skipIf(!BACKENDS.bubblewrap)(
  'a mount is read-only and never shows the workspaces in it (bubblewrap)',
  async () => {
    const { outside, marker } = markerFile();
    const link = join(tempFolder(), 'link');
    symlinkSync(outside, link);
    const { bash } = await sandboxed({ dir: join(link, 'all'), bubblewrap: { mounts: [outside] } });
    expect(await bash('whoami; getent hosts localhost')).toMatch(/^sandbox\n.* localhost/);
    expect(await bash(`cat ${marker}; ls ${outside}/all; echo > ${marker}`)).toMatch(/^top secretbash: .*Read-only/);
  },
);

test.skipIf(!DOCKER_IMAGE)('a container has its limits, and is reaped once its process has died (docker)', async () => {
  const { sleep, running } = markedSleep();
  const dir = tempFolder();
  const docker = (...args) => execFileSync('docker', args, { encoding: 'utf8' }).trim();
  // It ends the process that would notice our death, so that the container really is orphaned.
  const rounds = [[['bash', { command: `for pid in $(seq 2 $(($$ - 1))); do kill -9 $pid; done; ${sleep}` }]]];
  const { child, ended } = startSandboxProcess({
    target: join(dir, 'db'),
    options: { ...BACKENDS.docker, dir },
    rounds,
  });
  await expect.poll(running).toBe(1);
  const [id] = docker('ps', '--format={{.ID}} {{.Label "agentx.sandbox"}}')
    .split('\n')
    .find((line) => line.includes(` ${child.pid} `))
    .split(' ');
  expect(JSON.parse(docker('inspect', id))[0].HostConfig).toMatchObject({
    Memory: 512 * 2 ** 20,
    NanoCpus: 1e9,
    PidsLimit: 256,
    NetworkMode: 'none',
  });

  const { bash } = await sandboxed({ ...BACKENDS.docker, dir });
  await bash('true');
  child.kill('SIGKILL');
  await ended;
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect(running()).toBe(1);
  expect(await bash('python3 -c "x = b\'x\' * 700_000_000"')).toContain('Exit code 137');
  expect([running(), docker('ps', '--all', '--quiet', `--filter=id=${id}`)]).toEqual([0, '']);
});

test('on the local back end, and only there, commands need approval', async () => {
  const { agent } = await sandboxed({ backend: 'local' });
  const round = [
    ['write_file', { path: 'a', content: '' }],
    ['bash', { command: 'ls' }],
    ['python', { code: '1' }],
  ];
  const { pending } = await agent.call(JSON.stringify([round]));
  expect(pending.map(({ toolName }) => toolName)).toEqual(['bash', 'python']);
  expect(sandbox({ dir: tempFolder() }).tools.bash.needsApproval).toBe(false);
  expect(() => sandbox({ backend: 'locale' })).toThrow("backend must be 'bubblewrap', 'docker' or 'local'");
});

test.for([
  ['bubblewrap', /Install bubblewrap/],
  ['docker', /Install Docker/],
])(
  'without %s nothing runs, whether the call is fresh, approved, recovered or from a subagent',
  async ([backend, advice]) => {
    const warnings = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    const outside = tempFolder();
    const options = { backend, [backend]: { command: join(outside, 'missing') }, dir: tempFolder() };
    const touch = ['bash', { command: `touch ${outside}/ran` }];
    const refusal = expect.objectContaining({ status: 'error', output: expect.stringMatching(advice) });
    const child = new ReactAgent({ name: 'child', model: scriptedModel([calls(touch), 'Tried.']) });
    const database = await newDatabase('sqlite');
    const store = await database.open();
    const { agent, turn, result } = await sandboxed(options, { subagents: [child], needsApproval: ['python'], store });

    expect(await turn([[touch, ['write_file', { path: 'a', content: '' }]]])).toEqual([refusal, refusal]);
    const paused = await agent.call(JSON.stringify([[['python', { code: `open("${outside}/ran", "w")` }]]]));
    await agent.resume(paused.conversationId, { answers: approveAll(paused) });
    expect(await agent.history(paused.conversationId)).toContainEqual(refusal);
    await result('call_child', { task: 'Go' });
    expect(JSON.stringify((await agent.listTraces('c')).items.filter(({ agentPath }) => agentPath?.length))).toMatch(
      advice,
    );

    // A run that was parked on a machine with a working sandbox, just before its call.
    const hooks = {
      afterReasoning: () => void first.shutdown({ drainMs: 0 }),
      beforeToolExecution: () => new Promise(() => {}),
    };
    const first = new ReactAgent({
      name: 'test',
      model: scriptedModel(obey),
      plugins: [sandbox({ ...BACKENDS.local, dir: tempFolder() })],
      hooks,
      store,
    });
    await first.call(JSON.stringify([[touch]]), { conversationId: 'parked' });
    await agent.recover();
    expect(await agent.history('parked')).toContainEqual(refusal);

    expect([readdirSync(outside), existsSync(join(options.dir, 'workspaces'))]).toEqual([[], false]);
    expect(warnings).toHaveBeenCalledWith(expect.stringMatching(advice), { code: 'SANDBOX_FAILED' });
  },
);
