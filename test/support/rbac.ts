import fs from 'node:fs';
import path from 'node:path';
import type { ApiServer } from './api-server.js';
import { PROJECT } from './process.js';

/** Installs manifests of rbac/, and gives a kubeconfig for the account of the first. */
export async function accountFrom(api: ApiServer, ...names: string[]): Promise<string> {
  await api.apply(...names.map((name) => fs.readFileSync(path.join(PROJECT, 'rbac', `${name}.yaml`), 'utf8')));
  return api.kubeconfigFor('kube-system', `skewline-${names[0]}`);
}
