export const id = 248;
export const ids = [248];
export const modules = {

/***/ 36248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createDriver: () => (/* binding */ createDriver)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/platforms/shared/ssh/backup.ts
var backup = __webpack_require__(51679);
// EXTERNAL MODULE: ./src/platforms/shared/ssh/hosts.ts + 5 modules
var ssh_hosts = __webpack_require__(10944);
// EXTERNAL MODULE: ./src/platforms/shared/ssh/installing.ts
var installing = __webpack_require__(63492);
// EXTERNAL MODULE: ./src/exec/script.ts
var script = __webpack_require__(90842);
;// CONCATENATED MODULE: ./src/platforms/ansible/driver/inspect.ts

// The node itself says how it was installed: an inventory may have been edited since. Needs `program` and `kind`.
const INSPECT = (0,script.sh) `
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
const ARCHITECTURES = [
    [/^(x86_64|amd64)$/, 'amd64'],
    [/^(aarch64|arm64)$/, 'arm64'],
    [/^arm/, 'arm'],
    [/^s390x$/, 's390x'],
];
function architectureOf(facts) {
    return ARCHITECTURES.find(([pattern]) => pattern.test(facts.get('machine') ?? ''))?.[1];
}
function inspection(program, uses) {
    return {
        script: INSPECT,
        variables: ({ role }) => ({ program, kind: role === 'worker' ? 'agent' : 'server' }),
        obstacle(facts, { name }) {
            if (!facts.has('service') || !facts.has('binary')) {
                const message = `${name} has no ${program} service that is running or enabled, or its program is missing.`;
                return { message, fix: 'Start the service, or move the nodes with your own commands.node.' };
            }
            if (uses.ownInstall)
                return undefined;
            const fix = 'Set commands.install to a command that installs $SKEWLINE_TO.';
            const method = facts.get('method');
            if (method === 'other' || (method === 'rpm' && program === 'k3s')) {
                return { message: `On ${name}, ${program} comes from a package that Skewline cannot upgrade.`, fix };
            }
            if (!architectureOf(facts))
                return { message: `${program} has no release for ${name}'s processor.`, fix };
            if (method !== 'file' || !uses.download || facts.has('downloader'))
                return undefined;
            return { message: `${name} has neither curl nor wget.`, fix: 'Install one, or set mirror to a folder.' };
        },
    };
}

;// CONCATENATED MODULE: ./src/platforms/ansible/driver/artifacts.ts



const RELEASES = {
    rke2: 'https://github.com/rancher/rke2/releases/download',
    k3s: 'https://github.com/k3s-io/k3s/releases/download',
};
/** `v1.33.4+rke2r1`, however the user spelled it. */
function releaseTag({ text }) {
    return text.replace(/^v?/, 'v').replace(/-(?=rke2r|k3s)/, '+');
}
function artifactsFor(program, facts) {
    const architecture = architectureOf(facts) ?? '';
    const k3s = { amd64: 'k3s', arm: 'k3s-armhf' }[architecture] ?? `k3s-${architecture}`;
    const present = (facts.get('images') ?? '').split(' ').filter((name) => /^[\w.-]+\.tar(\.gz|\.zst)?$/.test(name));
    return {
        checksums: `sha256sum-${architecture}.txt`,
        program: facts.get('method') !== 'file' ? undefined : program === 'k3s' ? k3s : `rke2.linux-${architecture}.tar.gz`,
        // RKE2's installer unpacks a .tar.gz, and its releases have no plain .tar.
        images: [...new Set(present.map((name) => (program === 'rke2' ? name.replace(/\.tar$/, '.tar.gz') : name)))],
    };
}
/** A folder is on the runner if it is there, and else on the nodes. */
function originOf(program, mirror, root) {
    if (mirror === undefined)
        return { kind: 'url', location: RELEASES[program] };
    if (/^https?:\/\//i.test(mirror))
        return { kind: 'url', location: mirror.replace(/\/+$/, '') };
    const folder = mirror.replace(/^file:\/\//, '');
    const local = (0,external_node_path_.resolve)(root, folder);
    return (0,external_node_fs_.existsSync)(local) || !folder.startsWith('/')
        ? { kind: 'runner', location: local }
        : { kind: 'node', location: folder };
}
/** A mirror has a folder for each release, or holds just one release. */
function folderOnRunner({ location }, version) {
    const own = (0,external_node_path_.join)(location, releaseTag(version));
    return (0,external_node_fs_.existsSync)(own) ? own : location;
}

;// CONCATENATED MODULE: ./src/platforms/ansible/driver/etcd.ts

/** Also needs `name`, and `member`, which is empty unless the Node has the etcd role. */
const SNAPSHOT = (0,script.sh) `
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
const MEMBER_HEALTH = (0,script.sh) `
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
function restoreInstructions(program, node, name, host, result) {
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

;// CONCATENATED MODULE: ./src/platforms/ansible/driver/install.ts


// The projects' install scripts are not used. K3s's rewrites the unit from its own arguments, which drops the
// node's and can turn an agent into a server; RKE2's picks a method afresh.
const COMMON = installing/* INSTALLING */.U +
    (0,script.sh) `
stage=$state/release
next=\${binary%/*}/.$program.next

rke2_rpms() {
  switch_repository '/rke2/[a-z]+/' "$minor" /etc/yum.repos.d/*.repo
  names=$(for name in rke2-common rke2-server rke2-agent; do ! rpm -q "$name" >/dev/null || echo "$name"; done)
  rpm_install "$(printf '%s' "\${release#v}" | tr '+-' '~~')" "$names" "$@"
}

# expect_release PATH
expect_release() {
  "$1" --version >/dev/null || fail "The new $program does not run on this node."
  found=$(version_of "$1" --version)
  [ -z "$found" ] || [ "v$found" = "$release" ] || fail "Expected $program $release, and found v$found."
}
`;
const EMPTY_STAGE = (0,script.sh) `
rm -rf "$state/release"
mkdir -p "$state/release"
`;
/** Gets and checks everything, and changes nothing that runs. */
const STAGE = COMMON +
    (0,script.sh) `
get() {
  case $origin in
    runner) ;;
    node) if [ -d "$location/$release" ]; then cp "$location/$release/$1" "$stage/"; else cp "$location/$1" "$stage/"; fi ;;
    url)
      url=$location/$(printf '%s' "$release" | sed 's/+/%2B/')/$1
      if has curl; then curl -fsSL --retry 3 --connect-timeout 30 --speed-limit 1 --speed-time 120 -o "$stage/$1" "$url"
      else wget -q -T 120 -O "$stage/$1" "$url"; fi ;;
  esac || fail "Could not get $1 of $release from $shown_location."
}

[ -z "$artifact$images" ] || get "$checksums"
for file in $artifact $images; do
  get "$file"
  expected=$(tr -d '\r' <"$stage/$checksums" | awk -v file="$file" '{ sub(/^\*|.*\//, "", $2) } $2 == file { print tolower($1); exit }')
  [ -n "$expected" ] || fail "$checksums has no checksum for $file."
  actual=$(sha256sum <"$stage/$file")
  [ "\${actual%% *}" = "$expected" ] || fail "The checksum of $file is wrong: $checksums says $expected, and it is \${actual%% *}."
  echo "$file has the right checksum"
done

if [ -z "$artifact" ]; then
  rke2_rpms --downloadonly
else
  new=$stage/$artifact
  if [ "$program" = rke2 ]; then
    mkdir -p "$stage/tree"
    tar -xzf "$new" -C "$stage/tree"
    new=$stage/tree/bin/rke2
  fi
  # Beside the program, which shows before the drain that there is room, and makes the switch one rename.
  cp "$new" "$next"
  chmod 755 "$next"
  (expect_release "$next") || { rm -f "$next"; exit 1; }
fi
`;
const INSTALL_AND_RESTART = COMMON +
    (0,script.sh) `
replace_program() {
  # The units are left alone, since they may hold the node's arguments.
  prefix=\${binary%/bin/*}
  if [ -d "$stage/tree" ] && [ "$prefix" != "$binary" ]; then
    for script in "$stage"/tree/bin/*.sh; do
      [ -f "$script" ] || continue
      sed "s|/usr/local|$prefix|" "$script" >"$prefix/bin/\${script##*/}"
      chmod 755 "$prefix/bin/\${script##*/}"
    done
    [ ! -d "$stage/tree/share" ] || cp -R "$stage/tree/share" "$prefix/"
  fi
  target=$(readlink -f "$binary")
  if has chcon; then chcon --reference="$target" "$next" 2>/dev/null || true; fi
  case $target in
    # Some roles keep each release under its own name, behind a link.
    */"$program"-v1.*) mv -f "$next" "\${target%/*}/$program-$release"; ln -sfn "\${target%/*}/$program-$release" "$binary" ;;
    *) mv -f "$next" "$target" ;;
  esac
}

if [ -n "$install_command" ]; then
  own_install "$program"
else
  for file in $images; do
    rm -f "$data/agent/images/\${file%.gz}"
    mv -f "$stage/$file" "$data/agent/images/$file"
  done
  if [ -z "$artifact" ]; then rke2_rpms; else replace_program; fi
  rm -rf "$stage"
fi

echo "restarting $service"
if [ "$init" = openrc ]; then
  set -- rc-service "$service" restart
else
  systemctl daemon-reload
  set -- systemctl restart "$service"
fi
# The units have no start timeout, and a job that never ended would hold up every later run.
if has timeout; then set -- timeout "$seconds" "$@"; fi
"$@" || fail "$service did not start. See why with: journalctl -u $service"
`;

;// CONCATENATED MODULE: ./src/platforms/ansible/driver/index.ts










const INSTALLATION = ['init', 'service', 'binary', 'data', 'snapshots'];
function createDriver(context) {
    const { change, log } = context;
    const program = change.head.distribution === 'k3s' ? 'k3s' : 'rke2';
    const ownInstall = change.config.commands.install !== undefined;
    const origin = originOf(program, change.config.mirror, context.root);
    const hosts = new ssh_hosts/* Hosts */.K(context, inspection(program, { ownInstall, download: origin.kind === 'url' }));
    const staged = new Map();
    const unprobed = new Set();
    const installation = ({ facts }) => ({
        program,
        ...Object.fromEntries(INSTALLATION.map((name) => [name, facts.get(name) ?? ''])),
    });
    function variables(host, task) {
        const artifacts = artifactsFor(program, host.facts);
        return {
            ...installation(host),
            ...(0,installing/* installVariables */.f)(change, task),
            release: releaseTag(task.to),
            minor: (0,version/* minorName */.d2)(task.to),
            checksums: artifacts.checksums,
            artifact: artifacts.program ?? '',
            images: artifacts.images.join(' '),
            seconds: String(Math.ceil(change.config.nodeTimeoutMs / 1000)),
        };
    }
    async function upload(host, { to }) {
        const { checksums, program: artifact, images } = artifactsFor(program, host.facts);
        const files = [...(artifact === undefined ? [] : [artifact]), ...images];
        for (const file of files.length > 0 ? [checksums, ...files] : []) {
            const path = (0,external_node_path_.join)(folderOnRunner(origin, to), file);
            if (!(0,external_node_fs_.existsSync)(path))
                throw new Error(`${host.name} needs ${file} of ${releaseTag(to)}, and ${path} is missing.`);
            await host.upload(path, `${host.state}/release/${file}`);
        }
    }
    async function prepare(task) {
        if (ownInstall || staged.get(task.node.name) === task.to.text)
            return;
        const host = await hosts.open(task.node, task.member);
        const title = `the download of ${releaseTag(task.to)}`;
        if (origin.kind === 'runner') {
            await host.change(title, EMPTY_STAGE, {});
            await upload(host, task);
        }
        await host.change(title, (origin.kind === 'runner' ? '' : EMPTY_STAGE) + STAGE, {
            ...variables(host, task),
            origin: origin.kind,
            location: origin.location,
            shown_location: origin.location.replace(/\/\/[^/]*@/, '//'),
        });
        staged.set(task.node.name, task.to.text);
    }
    function missingMirror() {
        if (ownInstall || origin.kind !== 'runner' || (0,external_node_fs_.existsSync)(origin.location))
            return [];
        const message = `The mirror ${origin.location} is no folder on this runner.`;
        const fix = 'Give a URL, a folder on the runner, or the absolute path of a folder on the nodes.';
        return [{ rule: 'cannot-drive', place: change.config.places.mirror, message, fix }];
    }
    return {
        kind: 'nodes',
        preflight: async (snapshot) => [...missingMirror(), ...(await hosts.preflight(snapshot))],
        async backUp(snapshot) {
            const node = (0,backup/* snapshotSource */.S)(snapshot);
            const host = await hosts.open(node);
            const name = (0,backup/* snapshotName */.a)(context);
            const member = node.runsEtcd ? 'yes' : '';
            const result = await host.change('the etcd snapshot', SNAPSHOT, { ...installation(host), name, member });
            return restoreInstructions(program, node.name, name, host.facts, result);
        },
        prepare,
        async upgradeNode(task) {
            await prepare(task);
            staged.delete(task.node.name);
            const host = await hosts.open(task.node, task.member);
            await host.change(`the upgrade to ${releaseTag(task.to)}`, INSTALL_AND_RESTART, variables(host, task));
        },
        awaitEarlierCommand: async ({ node, member }) => (await hosts.open(node, member)).awaitIdle(),
        async etcdMemberHealthy({ node, member }) {
            const host = await hosts.open(node, member);
            const health = (await host.ask(MEMBER_HEALTH, installation(host))).get('member');
            if (health === 'unknown' && !unprobed.has(node.name)) {
                unprobed.add(node.name);
                log(`${node.name}: etcd cannot be asked on this node (no metrics listener, or no curl or wget); going by its Node alone`);
            }
            return health !== undefined;
        },
    };
}


/***/ })

};
