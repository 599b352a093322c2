import { sh, type Facts } from '../../../exec/script.js';
import type { Inspection } from '../../shared/ssh/hosts.js';

export type Program = 'rke2' | 'k3s';

// The node itself says how it was installed: an inventory may have been edited since. Needs `program` and `kind`.
const INSPECT = sh`
init=systemd
if ! has systemctl && has rc-service; then init=openrc; fi

case $program-$kind in
  rke2-server) services='rke2-server rke2-agent' ;;
  rke2-agent) services='rke2-agent rke2-server' ;;
  k3s-server) services='k3s k3s-server k3s-agent' ;;
  *) services='k3s-agent k3s-node k3s' ;;
esac
for unit in /etc/systemd/system/k3s-*.service /etc/init.d/k3s-*; do
  unit=\${unit##*/}
  case $program/$unit in k3s/*[*]*) ;; k3s/*) grep -Eqs 'k3s"?( |$)' "/etc/systemd/system/$unit" "/etc/init.d/$unit" && services="$services \${unit%.service}" ;; esac
done
is() {
  case $init-$1 in
    systemd-*) systemctl "is-$1" --quiet "$2" ;;
    openrc-active) rc-service "$2" status ;;
    *) [ -e "/etc/runlevels/default/$2" ] ;;
  esac >/dev/null 2>&1
}
# After a failed upgrade, the service is enabled but not running.
service=$(for test in active enabled; do for name in $services; do if is "$test" "$name"; then echo "$name"; exit; fi; done; done)
[ -n "$service" ] || exit 0

if [ "$init" = systemd ]; then command=$(systemctl show --property ExecStart "$service" 2>/dev/null || true)
else command=$(cat "/etc/init.d/$service"); fi
words=$(printf '%s\n' "$command" | tr -s " \t=;'\"\\\\" '\n')
binary=$(printf '%s\n' "$words" | grep -E "^/.*/$program\$" | while read -r path; do [ ! -f "$path" ] || echo "$path"; done | sed -n 1p)
[ -n "$binary" ] || binary=$(PATH=$PATH:/opt/rke2/bin command -v "$program" || true)

# setting NAME: from the service's arguments, else from the last config file that has it.
setting() {
  config=/etc/rancher/$program/config.yaml
  {
    cat "$config" "$config".d/*.y*ml 2>/dev/null | sed -n "s/^[\"']*$1[\"']*:[[:space:]]*[\"']*\([^\"'#[:space:]]*\).*/\1/p"
    printf '%s\n' "$words" | sed -n "/^--$1\$/{n;p;}"
  } | tail -n 1
}
data=$(setting data-dir)
[ -n "$data" ] || data=$(sed -n "s/^K3S_DATA_DIR=[\"']*\([^\"']*\).*/\1/p" "/etc/systemd/system/$service.service.env" 2>/dev/null || true)
data=\${data:-/var/lib/rancher/$program}

fact init "$init"
fact service "$service"
fact binary "$binary"
fact data "$data"
fact snapshots "$(setting etcd-snapshot-dir)"
fact machine "$(uname -m)"
fact images "$(for file in "$data/agent/images/$program"-*images*.tar*; do [ ! -f "$file" ] || printf '%s ' "\${file##*/}"; done)"
if has rpm && rpm -qf "$binary" >/dev/null 2>&1; then
  if has dnf || has yum; then fact method rpm; else fact method other; fi
elif has dpkg-query && dpkg-query -S "$binary" >/dev/null 2>&1; then fact method other
else fact method file
fi
if has curl || has wget; then fact downloader yes; fi
`;

const ARCHITECTURES: readonly (readonly [RegExp, string])[] = [
  [/^(x86_64|amd64)$/, 'amd64'],
  [/^(aarch64|arm64)$/, 'arm64'],
  [/^arm/, 'arm'],
  [/^s390x$/, 's390x'],
];

export function architectureOf(facts: Facts): string | undefined {
  return ARCHITECTURES.find(([pattern]) => pattern.test(facts.get('machine') ?? ''))?.[1];
}

export function inspection(program: Program, uses: { ownInstall: boolean; download: boolean }): Inspection {
  return {
    script: INSPECT,
    variables: ({ role }) => ({ program, kind: role === 'worker' ? 'agent' : 'server' }),
    obstacle(facts, { name }) {
      if (!facts.has('service') || !facts.has('binary')) {
        const message = `${name} has no ${program} service that is running or enabled, or its program is missing.`;
        return { message, fix: 'Start the service, or move the nodes with your own commands.node.' };
      }
      if (uses.ownInstall) return undefined;
      const fix = 'Set commands.install to a command that installs $SKEWLINE_TO.';
      const method = facts.get('method');
      if (method === 'other' || (method === 'rpm' && program === 'k3s')) {
        return { message: `On ${name}, ${program} comes from a package that Skewline cannot upgrade.`, fix };
      }
      if (!architectureOf(facts)) return { message: `${program} has no release for ${name}'s processor.`, fix };
      if (method !== 'file' || !uses.download || facts.has('downloader')) return undefined;
      return { message: `${name} has neither curl nor wget.`, fix: 'Install one, or set mirror to a folder.' };
    },
  };
}
