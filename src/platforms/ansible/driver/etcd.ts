import { sh, type Facts } from '../../../exec/script.js';
import type { Program } from './inspect.js';

/** Also needs `name`, and `member`, which is empty unless the Node has the etcd role. */
export const SNAPSHOT = sh`
db=$data/server/db
if [ -z "$member" ] && [ ! -d "$db/etcd/member" ] && [ -f "$db/state.db" ]; then
  mkdir -p -m 700 "$state/snapshots"
  saved=$state/snapshots/$name
  mkdir "$saved"
  if has sqlite3; then sqlite3 "$db/state.db" ".backup '$saved/state.db'"; else cp -p "$db"/state.db* "$saved/"; fi
  fact sqlite "$saved"
  exit 0
fi

set -- etcd-snapshot save --name "$name"
[ "$data" = "/var/lib/rancher/$program" ] || set -- "$@" --data-dir "$data"
if ! "$binary" "$@"; then
  [ -z "$member" ] && [ ! -d "$db/etcd/member" ] || fail "$program could not save a snapshot."
  fact external yes
  exit 0
fi
for file in "\${snapshots:-$db/snapshots}/$name"* "$db/snapshots/$name"*; do
  if [ -s "$file" ]; then fact saved "$file"; exit 0; fi
done
[ ! -d "$db/etcd/member" ] || fail "$program reported a snapshot, but \${snapshots:-$db/snapshots} has none named $name."
`;

// Both distributions write etcd's configuration to this file. Its metrics listener is on loopback and needs no certificate.
export const MEMBER_HEALTH = sh`
url=$(sed -n 's/^listen-metrics-urls: *"*\([^",]*\).*/\1/p' "$data/server/db/etcd/config" 2>/dev/null || true)
if [ -z "$url" ] || ! { has curl || has wget; }; then fact member unknown; exit 0; fi
get() {
  if has curl; then curl -gfsS --noproxy '*' --max-time 10 "$url$1"; else http_proxy='' wget -q -T 10 -O - "$url$1"; fi
}
get /health 2>/dev/null | grep -Eq '"health": ?"true"' || exit 0
metrics=$(get /metrics) || exit 0
if printf '%s\n' "$metrics" | grep -qx 'etcd_server_has_leader 1' &&
  ! printf '%s\n' "$metrics" | grep -qx 'etcd_server_is_learner 1'; then fact member healthy; fi
`;

export function restoreInstructions(program: Program, node: string, name: string, host: Facts, result: Facts): string {
  const [service = program, data = ''] = [host.get('service'), host.get('data')];
  const sqlite = result.get('sqlite');
  if (sqlite !== undefined) {
    return `Copy of the SQLite datastore: ${sqlite} on ${node}. To restore it, stop ${service}, put back the old ${program}, replace ${data}/server/db/state.db* with those files, and start ${service}.`;
  }
  if (result.has('external'))
    return `No snapshot was taken: ${node} uses an external datastore. Back it up in a beforeStep hook.`;
  const saved = result.get('saved');
  const where = saved ?? `${name} (its file was not found; see ${program} etcd-snapshot list)`;
  return [
    `etcd snapshot: ${where} on ${node}. To restore it, keep ${data}/server/token, and:`,
    `1. On every server, stop ${service} and put back the old ${program}.`,
    `2. On ${node}, run this and then start ${service}:`,
    `   ${program} server --cluster-reset --cluster-reset-restore-path=${saved ?? 'FILE'}`,
    `3. On each other server, remove ${data}/server/db and start ${service}.`,
  ].join('\n');
}
