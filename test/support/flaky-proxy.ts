// Stands between Skewline and a real API server, and lets a test answer some requests itself.
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import path from 'node:path';
import type { ApiServer } from './api-server.js';
import { freePort } from './daemon.js';

/** `intercept` returns true if it has answered. */
export async function startProxy(
  api: ApiServer,
  intercept: (request: http.IncomingMessage, response: http.ServerResponse) => boolean,
  user: object = {},
) {
  const port = await freePort();
  const ca = fs.readFileSync(path.join(api.dir, 'apiserver.crt'));
  const server = http.createServer((request, response) => {
    if (intercept(request, response)) return;
    const headers = { ...request.headers, authorization: `Bearer ${api.token}` };
    const onward = https.request(api.url + request.url, { method: request.method, headers, ca }, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      answer.on('error', () => response.destroy()).pipe(response);
    });
    response.on('close', () => onward.destroy());
    request.pipe(onward).on('error', () => response.destroy());
  });
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));
  const config = JSON.parse(fs.readFileSync(api.kubeconfig, 'utf8'));
  config.clusters[0].cluster = { server: `http://127.0.0.1:${port}` };
  config.users[0].user = user;
  const kubeconfig = path.join(api.dir, `proxy-${port}.kubeconfig`);
  fs.writeFileSync(kubeconfig, JSON.stringify(config));
  return { kubeconfig, close: () => server.close().closeAllConnections() };
}
