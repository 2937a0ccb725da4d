import type { Readable } from 'node:stream';
import { checkKeys, importPeer, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import type { SnapshotStorage } from './storage.js';

export interface S3Options {
  bucket: string;
  /** Goes before each key. Default `agentx/`. */
  prefix?: string;
  /** For a server other than AWS. */
  endpoint?: string;
  /** Default: the AWS SDK's, or with an `endpoint`, `us-east-1`. */
  region?: string;
  /** Default: wherever the AWS SDK finds them. */
  credentials?: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
  /** Whether the bucket goes in the path and not in the host name. Default: true with an `endpoint`. */
  forcePathStyle?: boolean;
}

/** The parts of the AWS SDK that are used here. */
interface Sdk {
  S3: new (
    config: object,
  ) => {
    getObject(input: object, options: object): Promise<{ Body: Readable }>;
    deleteObject(input: object): Promise<unknown>;
  };
  Upload: new (options: object) => { done(): Promise<unknown> };
}

const KEYS: KeysOf<S3Options> = {
  bucket: true,
  prefix: true,
  endpoint: true,
  region: true,
  credentials: true,
  forcePathStyle: true,
};
/** The last four come with what the AWS SDK's own providers give. */
const CREDENTIAL_KEYS = {
  accessKeyId: true,
  secretAccessKey: true,
  sessionToken: true,
  expiration: true,
  accountId: true,
  credentialScope: true,
  $source: true,
};

const SILENCE_MS = 60_000;

/** Keeps snapshots in an S3-compatible bucket. It needs `@aws-sdk/client-s3` and `@aws-sdk/lib-storage`. */
export function s3Snapshots(given: S3Options): SnapshotStorage {
  checkKeys('s3Snapshots', given, KEYS);
  checkKeys("s3Snapshots' credentials", given.credentials, CREDENTIAL_KEYS);
  const { bucket, prefix = 'agentx/', ...options } = given;
  if (!bucket) throw invalidOptions('s3Snapshots needs a bucket.');
  const place = (key: string) => ({ Bucket: bucket, Key: prefix + key });
  let connecting: ReturnType<typeof connect> | undefined;
  const connected = () => {
    connecting ??= connect(options);
    return connecting;
  };

  return {
    async put(key, archive) {
      const { client, Upload } = await connected();
      await new Upload({ client, params: { ...place(key), Body: archive } }).done();
    },
    get: async (key, abortSignal) => (await (await connected()).client.getObject(place(key), { abortSignal })).Body,
    delete: async (key) => void (await (await connected()).client.deleteObject(place(key))),
  };
}

async function connect(options: Omit<S3Options, 'bucket'>) {
  const load = (name: string) => importPeer<Sdk>(name, 's3Snapshots', (each) => import(/* webpackIgnore: true */ each));
  const { S3 } = await load('@aws-sdk/client-s3');
  const { Upload } = await load('@aws-sdk/lib-storage');
  // Many compatible servers refuse the checksums that the SDK adds by default. The archive has its own.
  const compatible = options.endpoint && {
    region: 'us-east-1',
    forcePathStyle: true,
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
  };
  const requestHandler = { connectionTimeout: SILENCE_MS, socketTimeout: SILENCE_MS };
  return { client: new S3({ ...compatible, requestHandler, ...options }), Upload };
}
