import './error-codes.js';

export type { BubblewrapOptions } from './backends/bubblewrap.js';
export type { DockerOptions } from './backends/docker.js';
export type { SandboxOptions } from './options.js';
export { type SandboxPlugin, sandbox, type WorkspaceRef } from './sandbox.js';
export { type S3Options, s3Snapshots } from './snapshots/s3.js';
export { folderSnapshots, type SnapshotStorage } from './snapshots/storage.js';
export type { WorkspaceChange } from './tools/workspace-tool.js';
