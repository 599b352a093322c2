// The workflows that `init` writes.

export interface Setup {
  /** The action, as `uses` names it. */
  readonly action: string;
  readonly branch: string;
  /** Absent at the repository's root. */
  readonly folder: string | undefined;
  readonly needsSsh: boolean;
}

function step({ action, folder }: Setup, inputs: readonly string[], keys: readonly string[] = []): string {
  const all = [...(folder === undefined ? [] : [`working-directory: ${JSON.stringify(folder)}`]), ...inputs];
  const lines = all.length > 0 ? ['  with:', ...all.map((input) => `    ${input}`)] : [];
  return ['- uses: actions/checkout@v5', `- uses: ${action}`, ...keys.map((key) => `  ${key}`), ...lines]
    .map((line) => `      ${line}\n`)
    .join('');
}

export function checkWorkflow(setup: Setup): string {
  return `name: Skewline check
on:
  pull_request:
  merge_group:
permissions:
  contents: read
  pull-requests: write
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
${step(setup, [])}`;
}

export function rolloutWorkflow(setup: Setup): string {
  const inputs = [
    'cluster: ${{ inputs.cluster }}',
    'to: ${{ inputs.to }}',
    'dry-run: ${{ inputs.dry-run }}',
    'kubeconfig: ${{ secrets.KUBECONFIG }}',
    ...(setup.needsSsh ? ['ssh-key: ${{ secrets.SSH_KEY }}', 'ssh-known-hosts: ${{ secrets.SSH_KNOWN_HOSTS }}'] : []),
  ];
  return `name: Skewline rollout
on:
  push:
    branches: [${JSON.stringify(setup.branch)}]
  workflow_dispatch:
    inputs:
      cluster:
        description: Names, or all. Leave it empty if there is only one.
      to:
        description: Stop at this version.
      dry-run:
        description: Change nothing.
        type: boolean
permissions:
  contents: read
jobs:
  # Asks for approval, and queues, only when a version has changed.
  changes:
    runs-on: ubuntu-latest
    outputs:
      changed: \${{ steps.check.outputs.changed }}
    steps:
${step(setup, ['mode: check', 'fail-on: never'], ['id: check', "if: github.event_name == 'push'"])}  rollout:
    needs: changes
    if: github.event_name != 'push' || needs.changes.outputs.changed == 'true'
    # This runner must be able to reach the cluster.
    runs-on: ubuntu-latest
    timeout-minutes: 360
    # Give this environment required reviewers, and keep the secrets in it.
    environment: production
    concurrency:
      group: skewline-rollout
      cancel-in-progress: false
    permissions:
      contents: read
      pull-requests: write
    steps:
${step(setup, inputs)}`;
}
