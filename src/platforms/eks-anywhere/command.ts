// `eksctl anywhere`, which alone can change the release of a cluster that manages itself.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { kubeconfigAt } from '../../kube/kubeconfig.js';
import type { DriverContext } from '../../model/driver.js';
import type { Finding } from '../../model/finding.js';
import { awaitEarlierTool, runTool } from '../shared/run-tool.js';
import type { Stage } from './stage.js';

export async function commandFindings(
  { processes, signal, change }: DriverContext,
  release: string,
): Promise<Finding[]> {
  const { status, stdout } = await processes.run('eksctl', ['anywhere', 'version'], { signal });
  const installed = /v\d+\.\d+\.\d+[\w.+-]*/.exec(stdout)?.[0];
  const place = change.head.release?.place;
  const fix = `Install eksctl with the eksctl-anywhere plugin of ${release} on the runner.`;
  if (installed === undefined) {
    return [
      {
        rule: 'cannot-drive',
        place,
        message: `A new release needs eksctl anywhere, which ${status === 127 ? 'is not installed' : 'gives no version'}.`,
        fix,
      },
    ];
  }
  const message = `eksctl anywhere is ${installed}, and it installs only its own release, not ${release}.`;
  return installed === release ? [] : [{ rule: 'tool-incompatible', place, message, fix }];
}

export async function upgradeByCommand(context: DriverContext, { cluster, children }: Stage): Promise<void> {
  await awaitEarlierTool(context);
  const folder = mkdtempSync(join(tmpdir(), 'skewline-'));
  const [file, kubeconfig] = [join(folder, 'cluster.yaml'), join(folder, 'kubeconfig')];
  try {
    writeFileSync(
      file,
      [cluster, ...children.map(({ json }) => json)].map((json) => stringify(json, { version: '1.1' })).join('---\n'),
      { mode: 0o600 },
    );
    writeFileSync(kubeconfig, kubeconfigAt(context.kubeconfigFile ?? '', context.change.config.managementContext), {
      mode: 0o600,
    });
    await runTool(
      context,
      ['eksctl', 'anywhere', 'upgrade', 'cluster', '-f', file, '--kubeconfig', kubeconfig],
      context.root,
    );
  } finally {
    // A command that is still going needs its files.
    if (!context.signal.aborted) rmSync(folder, { recursive: true, force: true });
  }
}
