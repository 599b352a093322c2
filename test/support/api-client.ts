// The tests' own client, so that set-up and assertions do not depend on the code under test.
import https from 'node:https';
import { parseAllDocuments } from 'yaml';
import { waitFor } from './daemon.js';

export type ApiClient = ReturnType<typeof apiClient>;

export function apiClient(url: string, token: string, certificateAuthority: () => Buffer) {
  const agent = new https.Agent({ keepAlive: true, maxSockets: 32 });
  const resources = new Map<string, { name: string; namespaced: boolean }>();

  /** Any status is an answer; only a failed connection throws. */
  function send(method: string, path: string, body?: unknown, contentType = 'application/json') {
    return new Promise<{ status: number; body: any }>((resolve, reject) => {
      const payload = body === undefined ? '' : JSON.stringify(body);
      const headers = {
        authorization: `Bearer ${token}`,
        'content-type': contentType,
        'content-length': Buffer.byteLength(payload),
      };
      const request = https.request(url + path, { method, agent, headers, ca: certificateAuthority() }, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
        response.on('error', reject).on('end', () => {
          const isJson = response.headers['content-type']?.includes('json');
          resolve({ status: response.statusCode ?? 0, body: isJson ? JSON.parse(text) : text });
        });
      });
      request.on('error', reject).end(payload);
    });
  }

  async function call(method: string, path: string, body?: unknown, contentType?: string): Promise<any> {
    const answer = await send(method, path, body, contentType);
    if (answer.status < 300) return answer.body;
    throw new Error(`${method} ${path}: ${answer.status} ${answer.body?.message ?? answer.body}`);
  }

  /** The URL path of an object, from discovery. */
  async function pathOf({ apiVersion, kind, metadata }: any): Promise<string> {
    const root = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
    const resource =
      resources.get(root + kind) ??
      (await waitFor(
        `${apiVersion} ${kind} to be served`,
        async () =>
          (await send('GET', root)).body.resources?.find((r: any) => r.kind === kind && !r.name.includes('/')),
        30_000,
      ));
    resources.set(root + kind, resource);
    const scope = resource.namespaced ? `/namespaces/${metadata.namespace ?? 'default'}` : '';
    return `${root}${scope}/${resource.name}/${metadata.name}`;
  }

  const patch = (path: string, body: unknown) => call('PATCH', path, body, 'application/merge-patch+json');

  /** Creates or merges objects or YAML text in order, making a missing namespace and writing `status` too. */
  async function apply(...inputs: (string | object)[]): Promise<any[]> {
    const objects = inputs.flatMap((input): any[] =>
      typeof input === 'string' ? parseAllDocuments(input).map((document) => document.toJS()) : [input],
    );
    const results = [];
    for (const object of objects.filter(Boolean)) {
      const path = await pathOf(object);
      const collection = path.slice(0, path.lastIndexOf('/'));
      let answer = await send('POST', collection, object);
      if (answer.status === 404 && object.metadata.namespace) {
        await send('POST', '/api/v1/namespaces', { metadata: { name: object.metadata.namespace } });
        answer = await send('POST', collection, object);
      }
      if (answer.status >= 300 && answer.status !== 409) throw new Error(`POST ${path}: ${answer.body.message}`);
      let stored = answer.status === 409 ? await patch(path, object) : answer.body;
      if (object.status && (await send('GET', `${path}/status`)).status === 200) {
        stored = await patch(`${path}/status`, { status: object.status });
      }
      results.push(stored);
    }
    return results;
  }

  return {
    send,
    pathOf,
    apply,
    patch,
    get: (path: string) => call('GET', path),
    post: (path: string, body: unknown) => call('POST', path, body),
    delete: (path: string, options?: unknown) => call('DELETE', path, options),
    dropConnections: () => agent.destroy(),
  };
}
