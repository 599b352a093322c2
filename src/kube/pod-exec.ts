import type { RequestOptions } from 'node:https';
import { Writable } from 'node:stream';
import type { V1Status } from '@kubernetes/client-node';
import { messageOf } from '../model/errors.js';
import { type ExecResult, KubeError } from '../model/kube.js';

interface Route {
  readonly server: string;
  readonly proxy: string | undefined;
  readonly tls: Pick<RequestOptions, 'ca' | 'cert' | 'key' | 'servername' | 'rejectUnauthorized'>;
  readonly headers: Record<string, string | string[]>;
}

interface Socket {
  once(event: 'close', listener: () => void): void;
  terminate(): void;
}

function collector(chunks: Buffer[]): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      chunks.push(chunk);
      done();
    },
  });
}

function exitStatus(status: V1Status | undefined): number {
  if (!status) throw new Error('the connection closed before the command had ended');
  if (status.status === 'Success') return 0;
  const code = status.details?.causes?.find(({ reason }) => reason === 'ExitCode')?.message;
  if (code === undefined) throw new KubeError(500, status.message ?? 'the command could not be started');
  return Number(code);
}

/** Runs a command in a pod's only container. */
export async function execInPod(
  route: Route,
  { namespace, pod, command }: { namespace: string; pod: string; command: readonly string[] },
  signal: AbortSignal,
): Promise<ExecResult> {
  const { Exec, KubeConfig } = await import('@kubernetes/client-node');
  const config = new KubeConfig();
  const { server, proxy: proxyUrl } = route;
  const skipTLSVerify = server.startsWith('http:');
  config.loadFromClusterAndUser({ name: 'cluster', server, proxyUrl, skipTLSVerify }, { name: 'user' });
  // The library chooses the agent for the proxy; the credentials are the transport's, already renewed.
  const chooseAgent = config.applyToHTTPSOptions.bind(config);
  config.applyToHTTPSOptions = (options) =>
    chooseAgent(Object.assign(options, route.tls, { headers: route.headers, signal }));

  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  let status: V1Status | undefined;
  const socket = (await new Exec(config)
    .exec(namespace, pod, '', [...command], collector(stdout), collector(stderr), null, false, (end) => (status = end))
    .catch((error: unknown) => {
      const refused = /Unexpected server response: (\d+)/.exec(messageOf(error))?.[1];
      throw refused ? new KubeError(Number(refused), `exec in ${namespace}/${pod} was answered ${refused}`) : error;
    })) as Socket;
  signal.addEventListener('abort', () => socket.terminate());
  await new Promise<void>((resolve) => socket.once('close', resolve));
  return {
    status: exitStatus(status),
    stdout: Buffer.concat(stdout).toString(),
    stderr: Buffer.concat(stderr).toString(),
  };
}
