export const id = 172;
export const ids = [172,620];
export const modules = {

/***/ 28351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ runDetached),
/* harmony export */   W: () => (/* binding */ isRunning)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _model_waiting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44534);






const READ_MS = 250;
const LONGEST_LINE = 8192;
/**
 * Runs a shell command that outlives this process: it has its own session, and writes to a file, since a pipe with no
 * reader would kill it halfway. Gives its exit status.
 */
async function runDetached(command, options) {
    const { label, cwd, env, signal, onLine } = options;
    signal.throwIfAborted();
    const output = openUnnamedFile();
    const lines = lineReader(output, onLine);
    const timer = setInterval(lines.read, READ_MS);
    // The `exit` keeps the outer shell, and so the label, from being replaced by the command.
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', '/bin/sh -c "$1"; exit $?', label, command], {
        cwd,
        env: { ...process.env, ...env },
        detached: true,
        stdio: ['ignore', output, output],
    });
    const exited = new Promise((resolve, reject) => {
        child.on('error', reject);
        child.on('exit', (status, killedBy) => resolve(status ?? 128 + (killedBy ? (node_os__WEBPACK_IMPORTED_MODULE_2___default().constants).signals[killedBy] : 0)));
    });
    try {
        return await (0,_model_waiting_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessAborted */ .Wh)(signal, exited);
    }
    finally {
        child.unref();
        clearInterval(timer);
        lines.end();
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().closeSync(output);
    }
}
async function isRunning(label, processes) {
    // Small Linux images have no `ps`, and macOS has no /proc.
    if (!node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync('/proc/self/cmdline')) {
        return (await processes.run('ps', ['-A', '-ww', '-o', 'args='])).stdout.includes(label);
    }
    return node_fs__WEBPACK_IMPORTED_MODULE_1___default().readdirSync('/proc').some((entry) => {
        try {
            return /^\d+$/.test(entry) && node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(`/proc/${entry}/cmdline`, 'utf8').split('\0').includes(label);
        }
        catch {
            return false;
        }
    });
}
function openUnnamedFile() {
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_1___default().mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_3___default().join(node_os__WEBPACK_IMPORTED_MODULE_2___default().tmpdir(), 'skewline-'));
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_1___default().openSync(node_path__WEBPACK_IMPORTED_MODULE_3___default().join(folder, 'output'), 'a+', 0o600);
    node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(folder, { recursive: true });
    return descriptor;
}
function lineReader(descriptor, onLine) {
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_4__.StringDecoder('utf8');
    const buffer = Buffer.alloc(65_536);
    let position = 0;
    let pending = '';
    const read = () => {
        const { size } = node_fs__WEBPACK_IMPORTED_MODULE_1___default().fstatSync(descriptor);
        while (position < size) {
            const count = node_fs__WEBPACK_IMPORTED_MODULE_1___default().readSync(descriptor, buffer, 0, buffer.length, position);
            if (count === 0)
                return;
            position += count;
            const lines = (pending + decoder.write(buffer.subarray(0, count))).split(/[\r\n]+/);
            pending = (lines.pop() ?? '').slice(0, LONGEST_LINE);
            for (const line of lines)
                if (line !== '')
                    onLine(line);
        }
    };
    return {
        read,
        end() {
            read();
            if (pending !== '')
                onLine(pending);
        },
    };
}


/***/ }),

/***/ 32715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ shellVariables),
/* harmony export */   Z: () => (/* binding */ shellQuote)
/* harmony export */ });
/** One word for a POSIX shell, whatever the text holds. */
function shellQuote(text) {
    return /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
/**
 * Lines that set shell variables. Values reach a script only this way, so its own text stays constant.
 * The names must come from the program, never from a user's file.
 */
function shellVariables(values) {
    return Object.entries(values)
        .map(([name, value]) => `${name}=${shellQuote(value)}\n`)
        .join('');
}


/***/ }),

/***/ 67598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ parseKubeconfig),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   _P: () => (/* binding */ unusable),
/* harmony export */   _y: () => (/* binding */ pemOf),
/* harmony export */   h1: () => (/* binding */ reachesIntoMachine),
/* harmony export */   iz: () => (/* binding */ loadKubeconfig),
/* harmony export */   jW: () => (/* binding */ kubeconfigAt),
/* harmony export */   wh: () => (/* binding */ readNamedFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50000);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49567);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96768);






/** kubectl writes null and "" for what is unset. */
const unset = (schema) => zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (value === null || value === '' ? undefined : value), schema.optional()).optional();
const text = unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP());
const CLUSTER = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    server: text,
    'certificate-authority': text,
    'certificate-authority-data': text,
    'insecure-skip-tls-verify': unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()),
    'tls-server-name': text,
    'proxy-url': text,
    'disable-compression': unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()),
});
const PLUGIN = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    apiVersion: text,
    command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    args: unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj())),
    env: unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), value: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj() }))),
    installHint: text,
    provideClusterInfo: unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()),
});
const USER = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    token: text,
    tokenFile: text,
    username: text,
    password: text,
    'client-certificate': text,
    'client-certificate-data': text,
    'client-key': text,
    'client-key-data': text,
    as: text,
    'as-groups': unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())),
    exec: unset(PLUGIN),
    'auth-provider': unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), config: unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J())) })),
});
const name = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj();
const KUBECONFIG = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    'current-context': unset(name),
    contexts: unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name, context: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ cluster: name, user: unset(name) }) }))),
    clusters: unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name, cluster: CLUSTER }))),
    users: unset(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name, user: unset(USER) }))),
});
function unusable(message, fix) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .FindingError */ .Yv({ rule: 'unreachable', message, fix });
}
/** Errors name the line or key but never quote the text, which holds credentials. */
function parseKubeconfig(source, origin) {
    const fix = 'Check it with kubectl config view.';
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(source, { uniqueKeys: false, merge: true });
    const [error] = document.errors;
    if (error)
        throw unusable(`${origin} is not valid YAML, at line ${error.linePos?.[0].line ?? 1}.`, fix);
    const parsed = KUBECONFIG.safeParse(document.toJS() ?? {});
    if (parsed.success)
        return parsed.data;
    const key = parsed.error.issues[0]?.path.join('.');
    throw unusable(`${origin} is not a kubeconfig${key ? `: ${key} is missing or of the wrong type` : ''}.`, fix);
}
function anchorPaths(config, folder) {
    const anchored = (file) => file && node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(folder, file);
    for (const { cluster } of config.clusters ?? []) {
        cluster['certificate-authority'] = anchored(cluster['certificate-authority']);
    }
    for (const { user } of config.users ?? []) {
        if (!user)
            continue;
        for (const key of ['tokenFile', 'client-certificate', 'client-key'])
            user[key] = anchored(user[key]);
        if (user.exec?.command.includes('/'))
            user.exec.command = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(folder, user.exec.command);
    }
    return config;
}
/** Reads one file, or several joined as in KUBECONFIG. As with kubectl, the first to set a name wins. */
function loadKubeconfig(files) {
    const missing = [];
    const configs = files
        .split((node_path__WEBPACK_IMPORTED_MODULE_1___default().delimiter))
        .filter(Boolean)
        .flatMap((file) => {
        let source;
        try {
            source = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
        }
        catch (error) {
            missing.push((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
            return [];
        }
        // PowerShell's > writes UTF-16, which kubectl reads.
        const decoded = new TextDecoder(source[0] === 0xff ? 'utf-16le' : 'utf-8').decode(source);
        return [anchorPaths(parseKubeconfig(decoded, file), node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file))];
    });
    if (configs.length === 0) {
        throw unusable(`The kubeconfig cannot be read: ${missing.join('; ')}.`, 'Give the path of a kubeconfig that exists.');
    }
    return {
        'current-context': configs.map((config) => config['current-context']).find(Boolean),
        contexts: configs.flatMap((config) => config.contexts ?? []),
        clusters: configs.flatMap((config) => config.clusters ?? []),
        users: configs.flatMap((config) => config.users ?? []),
    };
}
/** A whole kubeconfig with this context current, for a tool that takes none. */
function kubeconfigAt(files, context) {
    const config = loadKubeconfig(files);
    return JSON.stringify({
        apiVersion: 'v1',
        kind: 'Config',
        ...config,
        'current-context': context ?? config['current-context'],
    });
}
function endpointOf(config, contextName) {
    const contexts = config.contexts ?? [];
    const wanted = contextName ?? config['current-context'];
    const context = contexts.find((entry) => entry.name === wanted)?.context;
    if (wanted === undefined || !context) {
        const known = contexts.length > 0 ? `It has ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(contexts.map((entry) => entry.name))}.` : 'It has none at all.';
        throw unusable(`The kubeconfig has no ${wanted === undefined ? 'current context' : `context named ${wanted}`}. ${known}`, "Add the context to the kubeconfig, or name one that it has with the cluster's context or managementContext key.");
    }
    const cluster = config.clusters?.find((entry) => entry.name === context.cluster)?.cluster;
    const address = cluster?.server?.includes('://') ? cluster.server : `https://${cluster?.server ?? ''}`;
    if (!cluster || !/^https?:/.test(address) || !URL.canParse(address)) {
        throw unusable(`The kubeconfig's context ${wanted} has no server address.`, `Set server for its cluster, ${context.cluster}.`);
    }
    const user = config.users?.find((entry) => entry.name === context.user)?.user ?? USER.parse({});
    return { server: new URL(address), cluster, user };
}
/** Whether using it would run a program or read a file on this machine. */
function reachesIntoMachine({ cluster, user }) {
    const files = [cluster['certificate-authority'], user.tokenFile, user['client-certificate'], user['client-key']];
    return [user.exec, user['auth-provider'], ...files].some(Boolean);
}
/** A certificate or key, from its base64 data or else its file. */
function pemOf(data, file) {
    return data ? Buffer.from(data, 'base64').toString() : file && readNamedFile(file);
}
function readNamedFile(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8');
    }
    catch (error) {
        throw unusable(`The kubeconfig names a file that cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}.`, 'Embed the files with kubectl config view --flatten --minify.');
    }
}


/***/ }),

/***/ 44534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kc: () => (/* binding */ sleepUntil),
/* harmony export */   Mz: () => (/* binding */ sharedController),
/* harmony export */   Wh: () => (/* binding */ unlessAborted),
/* harmony export */   bg: () => (/* binding */ listenersOf),
/* harmony export */   qR: () => (/* binding */ Listeners),
/* harmony export */   u7: () => (/* binding */ onAbort),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);

/** For a signal that every node of a wide window listens to. */
function sharedController() {
    const controller = new AbortController();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, controller.signal);
    return controller;
}
function onAbort(signal) {
    return (wake) => {
        if (signal.aborted)
            wake();
        else
            signal.addEventListener('abort', wake);
        return () => signal.removeEventListener('abort', wake);
    };
}
/** Sleeps until a source calls back, or for `ms` at most. */
async function sleepUntil(clock, ms, ...sources) {
    const woken = new AbortController();
    // Any reason will do, and the default one costs a stack trace.
    const removers = sources.map((subscribe) => subscribe(() => woken.abort('woken')));
    await clock.sleep(Math.max(0, ms), woken.signal);
    for (const remove of removers)
        remove();
}
/** Rejects with the signal's reason once it aborts. The work itself is left to go on. */
function unlessAborted(signal, work) {
    return new Promise((resolve, reject) => {
        const remove = onAbort(signal)(() => reject(signal.reason));
        work.then(resolve, reject).finally(remove);
    });
}
/** Gives `work` a signal that aborts after `ms`, and rejects then with `late()`. */
async function within(clock, ms, work, late = () => new Error('no answer in time')) {
    const [finished, expired] = [new AbortController(), new AbortController()];
    void clock.sleep(ms, finished.signal).then(() => {
        if (!finished.signal.aborted)
            expired.abort(late());
    });
    try {
        return await unlessAborted(expired.signal, work(expired.signal));
    }
    finally {
        finished.abort('finished');
    }
}
class Listeners {
    listeners = new Set();
    subscribe = (listener) => {
        this.listeners.add(listener);
        return () => this.listeners.delete(listener);
    };
    /** Calls those that have waited longest, or all. */
    emitTo(count, ...args) {
        let left = count;
        for (const listener of this.listeners) {
            if (left-- <= 0)
                return;
            listener(...args);
        }
    }
    emit(...args) {
        this.emitTo(Infinity, ...args);
    }
}
/** The listeners for a key, made when they are first asked for. */
function listenersOf(all, key) {
    const listeners = all.get(key) ?? new Listeners();
    all.set(key, listeners);
    return listeners;
}


/***/ }),

/***/ 39154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ readObject),
/* harmony export */   VF: () => (/* binding */ patchGap),
/* harmony export */   mG: () => (/* binding */ API_VERSION),
/* harmony export */   up: () => (/* binding */ bundledVersions)
/* harmony export */ });
/* harmony import */ var _live_permitted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4382);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52904);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52621);
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52387);
// What the release's bundle says that each minor's kubelet is.




const API_VERSION = `${_detail_js__WEBPACK_IMPORTED_MODULE_2__/* .GROUP */ .UP}/v1alpha1`;
async function readObject(kube, plural, namespace, name) {
    const object = await (0,_live_permitted_js__WEBPACK_IMPORTED_MODULE_0__/* .ifPermitted */ .a)(kube.get({ apiVersion: API_VERSION, plural, namespace }, name));
    return object && _model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .Value */ .W.live(object);
}
/** Absent where the management cluster does not have the release, or does not show it. */
async function bundledVersions(kube, cluster) {
    const release = (0,_detail_js__WEBPACK_IMPORTED_MODULE_2__/* .eksaVersionOf */ .ep)(cluster)?.value.replaceAll('+', '-plus-').replaceAll('.', '-');
    const holder = release === undefined ? cluster : await readObject(kube, 'eksareleases', _detail_js__WEBPACK_IMPORTED_MODULE_2__/* .SYSTEM_NAMESPACE */ .eG, `eksa-${release}`);
    const [name, namespace = _detail_js__WEBPACK_IMPORTED_MODULE_2__/* .SYSTEM_NAMESPACE */ .eG] = ['name', 'namespace'].map((key) => holder?.get('spec', 'bundlesRef', key)?.text);
    const bundles = name === undefined ? undefined : await readObject(kube, 'bundles', namespace, name);
    return bundles
        ?.get('spec', 'versionsBundles')
        ?.items.flatMap((item) => (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .parseVersion */ .ot)(item.get('eksD', 'kubeVersion')?.text ?? '') ?? []);
}
/** The files name only a minor, so a node that missed the release's patch looks right by them. */
function patchGap({ name, version, role }, all, bundled) {
    if (!version)
        return undefined;
    const peers = all.filter((node) => node.version?.minor === version.minor && node.held === undefined);
    const wanted = bundled?.find(({ minor }) => minor === version.minor);
    if (wanted && (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVersions */ .Zy)(version, wanted) !== 0)
        return `${name} runs ${version.text}, and the release's bundle has ${wanted.text}`;
    const highest = wanted ?? (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .newest */ .BP)(peers.flatMap((node) => node.version ?? []));
    const current = peers.filter((node) => node.version && highest && (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVersions */ .Zy)(node.version, highest) === 0);
    // Builds of one patch have no order, so each side is named against the other.
    const other = current.find((node) => node.version?.text !== version.text && (node.role !== role || !current.some((each) => each.name === name)));
    return other && `${name} runs ${version.text} beside ${other.name} at ${other.version?.text ?? ''}`;
}


/***/ }),

/***/ 79172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createDriver: () => (/* binding */ createDriver)
});

// EXTERNAL MODULE: ./src/live/workload-cluster.ts
var workload_cluster = __webpack_require__(53394);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/version.ts
var model_version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/platforms/shared/apply-manifest.ts
var apply_manifest = __webpack_require__(40648);
// EXTERNAL MODULE: ./src/platforms/shared/hop-span.ts
var hop_span = __webpack_require__(78664);
// EXTERNAL MODULE: ./src/platforms/eks-anywhere/bundle.ts
var bundle = __webpack_require__(39154);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/kube/kubeconfig.ts
var kube_kubeconfig = __webpack_require__(67598);
// EXTERNAL MODULE: ./src/platforms/shared/run-tool.ts
var run_tool = __webpack_require__(26160);
;// CONCATENATED MODULE: ./src/platforms/eks-anywhere/command.ts
// `eksctl anywhere`, which alone can change the release of a cluster that manages itself.






async function commandFindings({ processes, signal, change }, release) {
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
async function upgradeByCommand(context, { cluster, children }) {
    await (0,run_tool/* awaitEarlierTool */.p)(context);
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'skewline-'));
    const [file, kubeconfig] = [(0,external_node_path_.join)(folder, 'cluster.yaml'), (0,external_node_path_.join)(folder, 'kubeconfig')];
    try {
        (0,external_node_fs_.writeFileSync)(file, [cluster, ...children.map(({ json }) => json)].map((json) => (0,dist/* stringify */.As)(json, { version: '1.1' })).join('---\n'), { mode: 0o600 });
        (0,external_node_fs_.writeFileSync)(kubeconfig, (0,kube_kubeconfig/* kubeconfigAt */.jW)(context.kubeconfigFile ?? '', context.change.config.managementContext), {
            mode: 0o600,
        });
        await (0,run_tool/* runTool */.q)(context, ['eksctl', 'anywhere', 'upgrade', 'cluster', '-f', file, '--kubeconfig', kubeconfig], context.root);
    }
    finally {
        // A command that is still going needs its files.
        if (!context.signal.aborted)
            (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./src/platforms/eks-anywhere/detail.ts
var eks_anywhere_detail = __webpack_require__(52387);
// EXTERNAL MODULE: ./src/platforms/eks-anywhere/observe.ts
var observe = __webpack_require__(9620);
// EXTERNAL MODULE: ./src/platforms/eks-anywhere/release.ts
var eks_anywhere_release = __webpack_require__(71513);
// EXTERNAL MODULE: ./src/platforms/shared/three-way.ts
var three_way = __webpack_require__(80294);
// EXTERNAL MODULE: ./src/platforms/eks-anywhere/images.ts
var eks_anywhere_images = __webpack_require__(92096);
;// CONCATENATED MODULE: ./src/platforms/eks-anywhere/stage.ts




const toMap = (value) => value.toJSON();
/** `versions` are by pool. A pool that has yet to reach its declared minor gets that hop's image, or keeps its own. */
function stageFor(change, versions) {
    const { detail, pools } = change.head;
    const minorOf = (pool) => {
        const version = versions.get(pool);
        return version && (0,model_version/* minorName */.d2)(version);
    };
    const cluster = toMap(detail.object);
    (0,three_way/* ensureMap */.lN)(cluster, 'spec').kubernetesVersion = minorOf(eks_anywhere_detail/* CONTROL_PLANE */.hN) ?? change.to.text;
    const groups = (0,three_way/* jsonAt */.og)(cluster, 'spec', 'workerNodeGroupConfigurations');
    (0,eks_anywhere_detail/* workerGroups */.VX)(detail.object).forEach(({ name, pin }, index) => {
        const group = Array.isArray(groups) ? groups[index] : undefined;
        if (pin && (0,three_way/* isMap */.jh)(group))
            group.kubernetesVersion = minorOf(name) ?? pin.text ?? '';
    });
    const children = detail.children.flatMap((child) => {
        const json = toMap(child.value);
        const group = (0,eks_anywhere_images/* machineGroups */.QS)(detail).find(({ image }) => image?.holder === child);
        const version = group && versions.get(group.pool);
        if (!group?.image ||
            !version ||
            version.minor === pools.find(({ name }) => name === group.pool)?.version.version?.minor)
            return [{ child, json }];
        const image = (0,eks_anywhere_images/* viaImage */.cj)(change, version);
        if (image === undefined)
            return [];
        (0,three_way/* ensureMap */.lN)(json, 'spec', ...group.image.path.slice(0, -1))[group.image.path.at(-1) ?? ''] = image;
        return [{ child, json }];
    });
    return { cluster, children };
}

// EXTERNAL MODULE: ./src/platforms/eks-anywhere/support.ts
var support = __webpack_require__(96383);
;// CONCATENATED MODULE: ./src/platforms/eks-anywhere/driver.ts












/** The controller can object for a moment, between the writes of a machine config and of its Cluster. */
const FAILURE_HOLD_MS = 3000;
function createDriver(context) {
    const { change, clock, log } = context;
    const { detail, release } = change.head;
    const kube = (0,workload_cluster/* managementOf */.H)(context.access);
    const liveCluster = (name = detail.name) => (0,bundle/* readObject */.Ag)(kube, 'clusters', detail.namespace, name);
    const declaredRelease = (0,eks_anywhere_detail/* eksaVersionOf */.ep)(detail.object)?.value;
    const needsCommand = (live) => detail.managedBy === undefined &&
        !!live &&
        declaredRelease !== undefined &&
        declaredRelease !== (0,eks_anywhere_detail/* eksaVersionOf */.ep)(live)?.value;
    const versions = new Map(change.moves.map(({ pool, from, to }) => [pool.name, from ?? to]));
    let failingSince;
    async function releaseFindings(live) {
        const manager = detail.managedBy === undefined ? undefined : await liveCluster(detail.managedBy);
        const management = { name: detail.managedBy ?? '', eksaVersion: manager && (0,eks_anywhere_detail/* eksaVersionOf */.ep)(manager)?.value };
        const bundled = await (0,bundle/* bundledVersions */.up)(kube, detail.object);
        const missing = (0,support/* minorsAhead */.q_)(change).find(({ minor }) => bundled && !bundled.some((version) => version.minor === minor));
        const message = `The bundle of ${release?.value ?? 'this release'} has no Kubernetes ${missing ? (0,model_version/* minorName */.d2)(missing) : ''}.`;
        return [
            ...(0,eks_anywhere_release/* releaseHop */.j5)(live, detail.object).map((found) => found.rule === 'downgrade' && !change.base ? { ...found, rule: 'drift', severity: 'error' } : found),
            ...(0,eks_anywhere_release/* managementSkew */.ED)(management, { name: detail.name, eksaVersion: declaredRelease }, release?.place),
            ...(missing
                ? [{ rule: 'tool-incompatible', place: release?.place, message, fix: 'Choose a release that has it.' }]
                : []),
        ];
    }
    async function start(steps) {
        for (const { pool, to } of steps)
            versions.set(pool, to);
        const stage = stageFor(change, versions);
        if (needsCommand(await liveCluster()))
            return upgradeByCommand(context, stage);
        const before = change.base?.detail;
        for (const { child, json } of stage.children) {
            const previous = before?.children
                .find(({ kind, name }) => kind === child.kind && name === child.name)
                ?.value.toJSON();
            await (0,apply_manifest/* applyManifest */.GN)(kube, { ...(0,observe.addressOf)(detail), kind: child.kind, name: child.name }, { declared: json, previous });
        }
        if (await (0,apply_manifest/* applyManifest */.GN)(kube, (0,observe.addressOf)(detail), { declared: stage.cluster, previous: before?.object.toJSON() }))
            log(`Wrote the Cluster ${detail.name}`);
    }
    return {
        kind: 'delegated',
        span: hop_span/* stepsInHop */.M,
        start,
        async preflight() {
            const live = change.upgrading ? await liveCluster() : undefined;
            if (!live)
                return [];
            const paused = live.get('metadata', 'annotations', `${eks_anywhere_detail/* GROUP */.UP}/paused`)?.boolean && !needsCommand(live);
            return [
                ...(paused
                    ? [
                        {
                            rule: 'change-ineffective',
                            message: 'The live Cluster is paused.',
                            fix: `Remove its annotation ${eks_anywhere_detail/* GROUP */.UP}/paused.`,
                        },
                    ]
                    : []),
                ...(await releaseFindings(live)),
                ...(needsCommand(live) ? await commandFindings(context, declaredRelease ?? '') : []),
            ];
        },
        async waitingFor() {
            const live = await liveCluster();
            const [reason = 'failure', message] = ['failureReason', 'failureMessage'].map((key) => live?.get('status', key)?.text);
            failingSince = message === undefined ? undefined : (failingSince ?? clock.now());
            if (failingSince === undefined)
                return [];
            const said = `EKS Anywhere reports ${reason}: ${message ?? ''}`;
            if (clock.now() - failingSince < FAILURE_HOLD_MS)
                return [said];
            throw new errors/* FindingError */.Yv({
                rule: 'not-upgraded',
                message: said,
                fix: 'Mend the cause, then run the rollout again.',
            });
        },
    };
}


/***/ }),

/***/ 9620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addressOf: () => (/* binding */ addressOf),
/* harmony export */   observeEksa: () => (/* binding */ observeEksa)
/* harmony export */ });
/* harmony import */ var _live_owner_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47189);
/* harmony import */ var _live_workload_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53394);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52904);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52621);
/* harmony import */ var _shared_apply_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40648);
/* harmony import */ var _shared_machine_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38154);
/* harmony import */ var _shared_machines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74180);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39154);
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52387);









const CONDITIONS = ['ControlPlaneReady', 'WorkersReady', 'Ready'];
function addressOf({ name, namespace }) {
    return { apiVersion: _bundle_js__WEBPACK_IMPORTED_MODULE_5__/* .API_VERSION */ .mG, kind: 'Cluster', name, namespace };
}
/** Machines of an external etcd have no Node, and are left out. */
function place(machine, { head }) {
    const labels = machine.metadata.labels ?? {};
    const group = labels['cluster.x-k8s.io/deployment-name']?.slice(head.detail.name.length + 1);
    if (group !== undefined)
        return [{ machine, placement: { pool: group, role: 'worker' } }];
    const { runsEtcd } = head.pools[0] ?? {};
    return 'cluster.x-k8s.io/control-plane' in labels
        ? [{ machine, placement: { pool: _detail_js__WEBPACK_IMPORTED_MODULE_6__/* .CONTROL_PLANE */ .hN, role: 'control-plane', runsEtcd } }]
        : [];
}
function toldVersions(cluster) {
    const own = cluster.get('spec', 'kubernetesVersion');
    const pins = [{ name: _detail_js__WEBPACK_IMPORTED_MODULE_6__/* .CONTROL_PLANE */ .hN, pin: own }, ...(0,_detail_js__WEBPACK_IMPORTED_MODULE_6__/* .workerGroups */ .VX)(cluster)];
    return new Map(pins.flatMap(({ name, pin = own }) => {
        const version = (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .parseVersion */ .ot)(pin?.text ?? '');
        return version ? [[name, version]] : [];
    }));
}
async function observeEksa(subject, platform, access) {
    const { detail, release, pools } = subject.head;
    const kube = (0,_live_workload_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .managementOf */ .H)(access);
    const object = await (0,_shared_apply_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .getObject */ .iM)(kube, addressOf(detail));
    if (!object)
        return (0,_shared_machine_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .missingObject */ .Ku)('EKS Anywhere Cluster', detail.namespace, detail.name);
    const cluster = _model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .Value */ .W.live(object);
    const machines = (await (0,_shared_machines_js__WEBPACK_IMPORTED_MODULE_4__/* .listMachines */ .bO)(kube, _detail_js__WEBPACK_IMPORTED_MODULE_6__/* .SYSTEM_NAMESPACE */ .eG, detail.name)).flatMap((machine) => place(machine, subject));
    // A cluster that manages itself is its own management cluster.
    const toNodes = detail.managedBy === undefined && !access.cluster ? { ...access, cluster: kube } : access;
    const snapshot = await (0,_shared_machine_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .machineSnapshot */ .QQ)({ subject, platform, access: toNodes }, machines);
    const desired = toldVersions(cluster);
    const pending = (0,_shared_machine_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .pendingMachines */ .AC)(machines, snapshot, desired);
    const bundled = await (0,_bundle_js__WEBPACK_IMPORTED_MODULE_5__/* .bundledVersions */ .up)(kube, cluster);
    for (const node of snapshot.nodes) {
        const gap = (0,_bundle_js__WEBPACK_IMPORTED_MODULE_5__/* .patchGap */ .VF)(node, snapshot.nodes, bundled);
        if (gap !== undefined)
            pending.get(node.pool)?.push(gap);
    }
    const isSeen = (cluster.get('status', 'observedGeneration')?.number ?? Infinity) >= (object.metadata.generation ?? 0);
    const complaint = isSeen
        ? (0,_shared_machines_js__WEBPACK_IMPORTED_MODULE_4__/* .firstComplaint */ .oM)(object.status, CONDITIONS)
        : ' (the controller has not seen the change)';
    if (complaint)
        pending.get(_detail_js__WEBPACK_IMPORTED_MODULE_6__/* .CONTROL_PLANE */ .hN)?.push(`the Cluster is not ready${complaint}`);
    const isOtherRelease = !!release && release.value !== (0,_detail_js__WEBPACK_IMPORTED_MODULE_6__/* .releaseOf */ .l7)(cluster)?.value;
    return {
        ...snapshot,
        desired,
        pending,
        stalePools: pools.map(({ name }) => name).filter((name) => isOtherRelease || !desired.has(name)),
        owner: cluster.get('spec', 'gitOpsRef') ? { tool: 'Flux' } : (0,_live_owner_js__WEBPACK_IMPORTED_MODULE_8__/* .ownerOf */ .b)([object]),
        notChecked: [
            ...snapshot.notChecked,
            ...(bundled
                ? []
                : [
                    "each kubelet's patch against the release: its Bundles are not visible, so the nodes were compared with each other",
                ]),
        ],
    };
}


/***/ }),

/***/ 78664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ stepsInHop)
/* harmony export */ });
/** How many of these steps make up one hop: servers, then each worker pool once. */
function stepsInHop(steps) {
    const startsAnother = (step, index) => steps.slice(0, index).some(({ pool, role }) => pool === step.pool || (role === 'worker' && step.role !== 'worker'));
    const next = steps.findIndex(startsAnother);
    return next < 0 ? steps.length : next;
}


/***/ }),

/***/ 26160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ awaitEarlierTool),
/* harmony export */   q: () => (/* binding */ runTool)
/* harmony export */ });
/* harmony import */ var _exec_detached_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28351);
/* harmony import */ var _exec_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32715);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);



const LOOK_MS = 1000;
const labelOf = ({ change: { head } }) => `skewline:${head.platform}:${head.identity ?? head.files[0] ?? ''}:`;
async function awaitEarlierTool(context) {
    const { processes, clock, signal, log } = context;
    if (await (0,_exec_detached_js__WEBPACK_IMPORTED_MODULE_0__/* .isRunning */ .W)(labelOf(context), processes))
        log('Waiting for the command that an earlier run started');
    while (!signal.aborted && (await (0,_exec_detached_js__WEBPACK_IMPORTED_MODULE_0__/* .isRunning */ .W)(labelOf(context), processes)))
        await clock.sleep(LOOK_MS, signal);
}
/** Runs a tool that changes the cluster. If this run ends, the tool goes on, since halfway is the worst place to stop it. */
async function runTool(context, words, cwd) {
    const { signal, log } = context;
    const status = await (0,_exec_detached_js__WEBPACK_IMPORTED_MODULE_0__/* .runDetached */ .I)(words.map(_exec_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellQuote */ .Z).join(' '), {
        label: labelOf(context),
        cwd,
        env: {},
        signal,
        onLine: log,
    });
    if (status === 0)
        return;
    const name = words.filter((word) => /^[a-z][a-z-]*$/.test(word)).join(' ');
    const message = `${name} exited with status ${status}. Its output is in the log.`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .FindingError */ .Yv({ rule: 'not-upgraded', message, fix: 'Mend the cause, then run the rollout again.' });
}


/***/ })

};
