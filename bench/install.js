// Installs the peers, and agentx-ts from its tarball as a user would get it.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const cwd = new URL('.', import.meta.url);
const tarball = execSync('npm pack .. --silent', { cwd, encoding: 'utf8' }).trim().split('\n').at(-1);
execSync(`npm install --no-save ./${tarball}`, { cwd, stdio: 'inherit' });
rmSync(new URL(tarball, cwd));

// It pins an older pi-ai than pi does, so it has a package of its own.
execSync('npm install --no-save', { cwd: new URL('pi-durable', cwd), stdio: 'inherit' });
