import { execFile } from 'node:child_process';
import { z } from 'zod';
import { KubeError } from '../model/kube.js';
import { type Endpoint, pemOf, type Plugin, readNamedFile, unusable } from './kubeconfig.js';

export interface Credentials {
  readonly authorization?: string;
  readonly cert?: string;
  readonly key?: string;
  readonly expiresAt: number;
}

export interface CredentialSource {
  current(): Promise<Credentials>;
  /** Drops credentials that the server rejected, and says whether new ones might differ. */
  reject(credentials: Credentials): boolean;
}

const PLUGIN_TIMEOUT_MS = 60_000;
const REREAD_MS = 60_000;
const EXPIRY_MARGIN_MS = 10_000;

const EXEC_CREDENTIAL = z.object({
  status: z.object({
    token: z.string().nullish(),
    clientCertificateData: z.string().nullish(),
    clientKeyData: z.string().nullish(),
    expirationTimestamp: z.string().nullish(),
  }),
});

function runPlugin(plugin: Plugin, { cluster }: Endpoint): Promise<string> {
  const info = {
    apiVersion: plugin.apiVersion,
    kind: 'ExecCredential',
    spec: { interactive: false, ...(plugin.provideClusterInfo && { cluster }) },
  };
  const env = {
    ...process.env,
    ...Object.fromEntries((plugin.env ?? []).map(({ name, value }) => [name, value])),
    KUBERNETES_EXEC_INFO: JSON.stringify(info),
  };
  return new Promise((resolve, reject) => {
    const options = { env, timeout: PLUGIN_TIMEOUT_MS, killSignal: 'SIGKILL' } as const;
    execFile(plugin.command, plugin.args ?? [], options, (error, stdout, stderr) => {
      const subject = `The kubeconfig's credential plugin ${plugin.command}`;
      // The error's own message holds the arguments, which may hold a client secret.
      const reason = error?.killed ? 'it gave no answer in time' : stderr.trim().slice(-300) || 'it gave no reason';
      if (!error) resolve(stdout);
      else if (error.code === 'ENOENT')
        reject(unusable(`${subject} is not installed.`, plugin.installHint ?? 'Put it on PATH.'));
      else reject(new KubeError(0, `${subject} failed: ${reason}`));
    }).stdin?.end();
  });
}

async function fromPlugin(plugin: Plugin, endpoint: Endpoint): Promise<Credentials> {
  const output = await runPlugin(plugin, endpoint);
  try {
    const { status } = EXEC_CREDENTIAL.parse(JSON.parse(output));
    return {
      authorization: status.token ? `Bearer ${status.token}` : undefined,
      cert: status.clientCertificateData ?? undefined,
      key: status.clientKeyData ?? undefined,
      expiresAt: (Date.parse(status.expirationTimestamp ?? '') || Infinity) - EXPIRY_MARGIN_MS,
    };
  } catch {
    throw unusable(
      `The kubeconfig's credential plugin ${plugin.command} did not print an ExecCredential.`,
      'Check that kubectl works with this kubeconfig.',
    );
  }
}

/** The older auth-provider entries, such as OIDC with a refresh token. The library keeps renewed tokens in the entry. */
async function fromAuthProvider({ server, user }: Endpoint): Promise<string | undefined> {
  const { KubeConfig } = await import('@kubernetes/client-node');
  const config = new KubeConfig();
  config.loadFromClusterAndUser(
    { name: 'cluster', server: server.href, skipTLSVerify: server.protocol === 'http:' },
    { name: 'user', authProvider: user['auth-provider'] },
  );
  const options: { headers: Record<string, string> } = { headers: {} };
  await config.applyToHTTPSOptions(options);
  return options.headers.Authorization;
}

async function authorizationOf(endpoint: Endpoint): Promise<string | undefined> {
  const { user } = endpoint;
  const token = user.tokenFile ? readNamedFile(user.tokenFile) : user.token;
  if (token) return `Bearer ${token.trim()}`;
  if (user.username) return `Basic ${Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64')}`;
  return user['auth-provider'] && fromAuthProvider(endpoint);
}

async function obtain(endpoint: Endpoint): Promise<Credentials> {
  const { user } = endpoint;
  const authorization = await authorizationOf(endpoint);
  const cert = pemOf(user['client-certificate-data'], user['client-certificate']);
  const key = pemOf(user['client-key-data'], user['client-key']);
  if (user.exec && !authorization && !cert) return fromPlugin(user.exec, endpoint);
  return { authorization, cert, key, expiresAt: Date.now() + REREAD_MS };
}

/** A rollout outlasts most tokens. Callers that ask at the same time share one renewal. */
export function credentialSource(endpoint: Endpoint): CredentialSource {
  let held: Credentials | undefined;
  let renewal: Promise<Credentials> | undefined;
  return {
    async current() {
      if (held && Date.now() < held.expiresAt) return held;
      renewal ??= obtain(endpoint).finally(() => (renewal = undefined));
      return (held = await renewal);
    },
    reject(credentials) {
      if (held === credentials) held = undefined;
      return [endpoint.user.exec, endpoint.user.tokenFile, endpoint.user['auth-provider']].some(Boolean);
    },
  };
}
