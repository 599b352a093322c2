export const id = 226;
export const ids = [226];
export const modules = {

/***/ 12817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yi: () => (/* binding */ accessTo),
  R$: () => (/* binding */ checkContexts),
  Yu: () => (/* binding */ withLiveOwner)
});

// EXTERNAL MODULE: ./src/kube/client.ts
var client = __webpack_require__(31934);
// EXTERNAL MODULE: ./src/kube/kubeconfig.ts
var kubeconfig = __webpack_require__(67598);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(24371);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/kube.ts
var kube = __webpack_require__(48820);
// EXTERNAL MODULE: ./src/kube/api.ts
var api = __webpack_require__(30985);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(50000);
;// CONCATENATED MODULE: ./src/kube/credentials.ts




const PLUGIN_TIMEOUT_MS = 60_000;
const REREAD_MS = 60_000;
const EXPIRY_MARGIN_MS = 10_000;
const EXEC_CREDENTIAL = schemas/* object */.Ikc({
    status: schemas/* object */.Ikc({
        token: schemas/* string */.YjP().nullish(),
        clientCertificateData: schemas/* string */.YjP().nullish(),
        clientKeyData: schemas/* string */.YjP().nullish(),
        expirationTimestamp: schemas/* string */.YjP().nullish(),
    }),
});
function runPlugin(plugin, { cluster }) {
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
        const options = { env, timeout: PLUGIN_TIMEOUT_MS, killSignal: 'SIGKILL' };
        (0,external_node_child_process_.execFile)(plugin.command, plugin.args ?? [], options, (error, stdout, stderr) => {
            const subject = `The kubeconfig's credential plugin ${plugin.command}`;
            // The error's own message holds the arguments, which may hold a client secret.
            const reason = error?.killed ? 'it gave no answer in time' : stderr.trim().slice(-300) || 'it gave no reason';
            if (!error)
                resolve(stdout);
            else if (error.code === 'ENOENT')
                reject((0,kubeconfig/* unusable */._P)(`${subject} is not installed.`, plugin.installHint ?? 'Put it on PATH.'));
            else
                reject(new kube/* KubeError */.a(0, `${subject} failed: ${reason}`));
        }).stdin?.end();
    });
}
async function fromPlugin(plugin, endpoint) {
    const output = await runPlugin(plugin, endpoint);
    try {
        const { status } = EXEC_CREDENTIAL.parse(JSON.parse(output));
        return {
            authorization: status.token ? `Bearer ${status.token}` : undefined,
            cert: status.clientCertificateData ?? undefined,
            key: status.clientKeyData ?? undefined,
            expiresAt: (Date.parse(status.expirationTimestamp ?? '') || Infinity) - EXPIRY_MARGIN_MS,
        };
    }
    catch {
        throw (0,kubeconfig/* unusable */._P)(`The kubeconfig's credential plugin ${plugin.command} did not print an ExecCredential.`, 'Check that kubectl works with this kubeconfig.');
    }
}
/** The older auth-provider entries, such as OIDC with a refresh token. The library keeps renewed tokens in the entry. */
async function fromAuthProvider({ server, user }) {
    const { KubeConfig } = await __webpack_require__.e(/* import() */ 361).then(__webpack_require__.bind(__webpack_require__, 65361));
    const config = new KubeConfig();
    config.loadFromClusterAndUser({ name: 'cluster', server: server.href, skipTLSVerify: server.protocol === 'http:' }, { name: 'user', authProvider: user['auth-provider'] });
    const options = { headers: {} };
    await config.applyToHTTPSOptions(options);
    return options.headers.Authorization;
}
async function authorizationOf(endpoint) {
    const { user } = endpoint;
    const token = user.tokenFile ? (0,kubeconfig/* readNamedFile */.wh)(user.tokenFile) : user.token;
    if (token)
        return `Bearer ${token.trim()}`;
    if (user.username)
        return `Basic ${Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64')}`;
    return user['auth-provider'] && fromAuthProvider(endpoint);
}
async function obtain(endpoint) {
    const { user } = endpoint;
    const authorization = await authorizationOf(endpoint);
    const cert = (0,kubeconfig/* pemOf */._y)(user['client-certificate-data'], user['client-certificate']);
    const key = (0,kubeconfig/* pemOf */._y)(user['client-key-data'], user['client-key']);
    if (user.exec && !authorization && !cert)
        return fromPlugin(user.exec, endpoint);
    return { authorization, cert, key, expiresAt: Date.now() + REREAD_MS };
}
/** A rollout outlasts most tokens. Callers that ask at the same time share one renewal. */
function credentialSource(endpoint) {
    let held;
    let renewal;
    return {
        async current() {
            if (held && Date.now() < held.expiresAt)
                return held;
            renewal ??= obtain(endpoint).finally(() => (renewal = undefined));
            return (held = await renewal);
        },
        reject(credentials) {
            if (held === credentials)
                held = undefined;
            return [endpoint.user.exec, endpoint.user.tokenFile, endpoint.user['auth-provider']].some(Boolean);
        },
    };
}

// EXTERNAL MODULE: ./src/kube/follow.ts
var follow = __webpack_require__(58364);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/kube/proxy.ts


const hostOf = (server) => server.hostname.replace(/^\[|\]$/g, '');
function isLoopback(server) {
    const host = hostOf(server);
    return host === 'localhost' || host === '::1' || ((0,external_node_net_.isIP)(host) === 4 && host.startsWith('127.'));
}
function inSubnet(host, network, bits) {
    const family = (0,external_node_net_.isIP)(network) === 6 ? 'ipv6' : 'ipv4';
    if ((0,external_node_net_.isIP)(host) === 0 || (0,external_node_net_.isIP)(host) !== (0,external_node_net_.isIP)(network) || bits > (family === 'ipv6' ? 128 : 32))
        return false;
    const subnet = new external_node_net_.BlockList();
    subnet.addSubnet(network, bits, family);
    return subnet.check(host, family);
}
/** One entry of NO_PROXY, read as Go reads it: clusters are often exempted by a CIDR range. */
function exempts(entry, server) {
    const host = hostOf(server);
    if (entry === '*' || entry === host)
        return true;
    const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
    if (network)
        return inSubnet(host, network, Number(bits));
    const [, name = '', port] = /^\*?\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? [];
    if (port && port !== (server.port || (server.protocol === 'https:' ? '443' : '80')))
        return false;
    return name !== '' && (host === name || host.endsWith(name.startsWith('.') ? name : `.${name}`));
}
/** The proxy that kubectl would use: the cluster's `proxy-url`, else the environment's. */
function proxyFor({ server, cluster }, env) {
    const variable = (name) => [env[name], env[name.toLowerCase()]].find(Boolean);
    const exemptions = (variable('NO_PROXY') ?? '').toLowerCase().split(',');
    const direct = isLoopback(server) || exemptions.some((entry) => exempts(entry.trim(), server));
    const proxy = cluster['proxy-url'] ??
        (direct ? undefined : variable(server.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY'));
    if (proxy === undefined)
        return undefined;
    const address = proxy.includes('://') ? proxy.replace(/^socks5h:/, 'socks5:') : `http://${proxy}`;
    if (/^(https?|socks5):/.test(address) && URL.canParse(address))
        return address;
    throw (0,kubeconfig/* unusable */._P)('The proxy for the cluster is not an http, https or socks5 URL.', 'Correct proxy-url or HTTPS_PROXY.');
}

;// CONCATENATED MODULE: ./src/kube/transport.ts










const CONNECT_TIMEOUT_MS = 10_000;
const REQUEST_TIMEOUT_MS = 30_000;
/** The server ends each watch before this, so longer silence means a dead connection. */
const WATCH_SILENCE_MS = (follow/* WATCH_SECONDS */.A + 15) * 1000;
async function decode({ statusCode, headers, body }) {
    const raw = Buffer.from(await body.arrayBuffer());
    const text = (headers['content-encoding'] === 'gzip' ? await (0,external_node_util_.promisify)(external_node_zlib_.gunzip)(raw) : raw).toString();
    const isJson = String(headers['content-type']).includes('json') && text !== '';
    const retryAfterMs = Number(headers['retry-after']) * 1000 || undefined;
    try {
        return { status: statusCode, body: isJson ? JSON.parse(text) : text, retryAfterMs };
    }
    catch {
        // The parser's message would quote the body, which may be a Secret.
        throw new Error('its answer was not valid JSON');
    }
}
async function readEvents(body, onEvent) {
    const decoder = new TextDecoder();
    let unfinished = '';
    for await (const chunk of body) {
        const lines = (unfinished + decoder.decode(chunk, { stream: true })).split('\n');
        unfinished = lines.pop() ?? '';
        for (const line of lines)
            if (line.trim())
                onEvent(JSON.parse(line));
    }
}
/** Runs work under a deadline and the caller's signal, leaving no timer or listener behind. */
async function withDeadline(ms, outer, work) {
    const controller = new AbortController();
    const cancel = () => controller.abort(new Error('the request was cancelled'));
    const timer = setTimeout(() => controller.abort(new Error(`no answer within ${ms / 1000}s`)), ms);
    // undici notices an abort only once it has connected.
    const aborted = new Promise((_, reject) => {
        controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
    });
    if (outer?.aborted)
        cancel();
    outer?.addEventListener('abort', cancel);
    try {
        return await Promise.race([aborted, work(controller.signal)]);
    }
    finally {
        clearTimeout(timer);
        outer?.removeEventListener('abort', cancel);
    }
}
/** The real API server, over connections that are kept open between requests. */
function createTransport(endpoint, env = process.env) {
    const { server, cluster, user } = endpoint;
    const source = credentialSource(endpoint);
    const proxy = proxyFor(endpoint, env);
    const ca = (0,kubeconfig/* pemOf */._y)(cluster['certificate-authority-data'], cluster['certificate-authority']);
    const trust = {
        ca,
        servername: cluster['tls-server-name'],
        rejectUnauthorized: !cluster['insecure-skip-tls-verify'],
    };
    const compress = !cluster['disable-compression'] && !isLoopback(server);
    // Rancher serves each cluster under a path.
    const prefix = server.pathname.replace(/\/$/, '');
    let pool;
    function dispatcherFor({ cert, key }) {
        if (pool && pool.cert === cert)
            return pool.dispatcher;
        const connect = { ...trust, cert, key, timeout: CONNECT_TIMEOUT_MS, keepAliveInitialDelay: 30_000 };
        const dispatcher = proxy ? new undici/* ProxyAgent */.kT({ uri: proxy, requestTls: connect }) : new undici/* Agent */.g6({ connect });
        pool = { cert, dispatcher };
        return dispatcher;
    }
    const identityHeaders = ({ authorization }) => ({
        'user-agent': 'skewline',
        ...(authorization && { authorization }),
        ...(user.as && { 'impersonate-user': user.as, 'impersonate-group': user['as-groups'] ?? [] }),
    });
    async function send(request, streaming, renewed = false) {
        const credentials = await source.current();
        const response = await dispatcherFor(credentials).request({
            origin: server.origin,
            path: prefix + request.path,
            method: request.method,
            signal: request.signal,
            reset: request.close,
            body: request.body === undefined ? undefined : JSON.stringify(request.body),
            headers: {
                ...identityHeaders(credentials),
                accept: 'application/json, */*',
                ...(request.body !== undefined && { 'content-type': request.contentType ?? 'application/json' }),
                ...(compress && !streaming && { 'accept-encoding': 'gzip' }),
            },
            ...(streaming && { headersTimeout: REQUEST_TIMEOUT_MS, bodyTimeout: WATCH_SILENCE_MS }),
        });
        if (response.statusCode !== 401 || renewed || !source.reject(credentials))
            return response;
        await response.body.dump();
        return send(request, streaming, true);
    }
    function lost(error) {
        if (error instanceof kube/* KubeError */.a || error instanceof errors/* FindingError */.Yv)
            throw error;
        const reason = (0,errors/* messageOf */.bD)(error) || (error.code ?? 'the connection failed');
        throw new kube/* KubeError */.a(0, `${server.origin}: ${reason}`);
    }
    return {
        request: (request) => withDeadline(request.timeoutMs ?? REQUEST_TIMEOUT_MS, request.signal, async (signal) => decode(await send({ ...request, signal }, false))).catch(lost),
        async watch(path, onEvent, signal) {
            try {
                const response = await send({ method: 'GET', path, signal }, true);
                if (response.statusCode !== 200)
                    throw (0,api/* refusalOf */.Of)(await decode(response));
                await readEvents(response.body, onEvent);
            }
            catch (error) {
                if (!signal.aborted)
                    lost(error);
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/kube/connect.ts



/**
 * The ways to one cluster. Nothing is sent yet; a kubeconfig that cannot be used throws the finding `unreachable`.
 * For a managed platform, the current context stands for the management cluster.
 */
function connect({ context, managementContext }, managed, options) {
    if (!options.kubeconfig) {
        throw (0,kubeconfig/* unusable */._P)('There is no kubeconfig, so the cluster cannot be reached.', "Pass --kubeconfig, set KUBECONFIG, or give the action's kubeconfig input.");
    }
    const config = (0,kubeconfig/* loadKubeconfig */.iz)(options.kubeconfig);
    const kubeAt = (endpoint) => (0,client/* createKube */.g)(createTransport(endpoint), options.clock, options);
    function openText(text) {
        const endpoint = (0,kubeconfig/* endpointOf */.X5)((0,kubeconfig/* parseKubeconfig */.DU)(text, "The cluster's stored kubeconfig"), undefined);
        if (!(0,kubeconfig/* reachesIntoMachine */.h1)(endpoint))
            return kubeAt(endpoint);
        throw (0,kubeconfig/* unusable */._P)("The cluster's stored kubeconfig runs a program or reads a file, which only your own kubeconfig may do.", "Add a context for the cluster to your kubeconfig, and name it with the cluster's context key.");
    }
    return {
        cluster: context !== undefined || !managed ? kubeAt((0,kubeconfig/* endpointOf */.X5)(config, context)) : undefined,
        management: managementContext !== undefined || managed ? kubeAt((0,kubeconfig/* endpointOf */.X5)(config, managementContext)) : undefined,
        open: (text) => Promise.resolve(text).then(openText),
    };
}

;// CONCATENATED MODULE: ./src/commands/contexts.ts


/** One context is one cluster, so it must not be taken for two. Clusters on a management cluster may share that one. */
function checkContexts(targets) {
    if (targets.length < 2)
        return;
    const taken = new Map();
    for (const { subject, platform } of targets) {
        const { name, config } = subject;
        if (config.context === undefined && platform.managed)
            continue;
        const other = config.context === undefined ? undefined : taken.get(config.context);
        if (config.context === undefined || other !== undefined) {
            const problem = other === undefined ? `${name} has no context` : `${name} and ${other} have the same context`;
            const fix = 'Set one for each in the config file, or select one cluster.';
            throw new errors/* UsageError */.eb(`Several clusters are selected, and ${problem}. ${fix}`, config.places.context ?? config.places.name);
        }
        taken.set(config.context, name);
    }
}
function accessTo({ subject, platform }, { kubeconfig }, { clock, signal }) {
    return connect(subject.config, platform.managed, { kubeconfig, clock, signal, patienceMs: 60_000 });
}
/** Unless the user chose a mode, an owner that only the live objects show makes it `watch`. */
function withLiveOwner(target, { owner }) {
    const { subject, platform } = target;
    const chosen = subject.config.rollout ?? platform.defaultMode?.(subject);
    if (!owner || chosen || subject.mode !== 'drive')
        return target;
    return { ...target, subject: { ...subject, mode: 'watch', head: { ...subject.head, owner } } };
}


/***/ }),

/***/ 63343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ accessFinding)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_kube_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48820);


/** The finding for a failure to connect or to read. Absent for any other error. */
function accessFinding(error) {
    if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FindingError */ .Yv)
        return error.finding;
    if (!(error instanceof _model_kube_js__WEBPACK_IMPORTED_MODULE_1__/* .KubeError */ .a))
        return undefined;
    const reason = error.message.replace(/\.$/, '');
    const finding = (message, fix) => ({ rule: 'unreachable', message, fix });
    if (error.status === 401) {
        return finding(`The cluster rejects the kubeconfig's credentials: ${reason}.`, 'Renew them.');
    }
    if (error.status === 403) {
        return finding(`The cluster refuses: ${reason}.`, "Grant that permission. Skewline's rbac/ folder has the roles.");
    }
    return finding(`The cluster does not answer: ${reason}.`, "Check the kubeconfig's server and certificate authority, and that this machine has a route to the cluster.");
}


/***/ }),

/***/ 30985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ bodyOf),
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   yb: () => (/* binding */ collectionPath)
/* harmony export */ });
/* harmony import */ var _model_kube_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48820);

function pathOf({ apiVersion, plural, namespace }, name) {
    const scope = namespace === undefined ? '' : `/namespaces/${encodeURIComponent(namespace)}`;
    // A name may go on with a subresource, as in `web-0/status`.
    const object = name === undefined ? '' : `/${name.split('/').map(encodeURIComponent).join('/')}`;
    return `${apiVersion.includes('/') ? '/apis' : '/api'}/${apiVersion}${scope}/${plural}${object}`;
}
function collectionPath(resource, selector, parameters) {
    const all = { labelSelector: selector?.labels, fieldSelector: selector?.fields, ...parameters };
    const query = Object.entries(all).filter((entry) => Boolean(entry[1]));
    return `${pathOf(resource)}?${new URLSearchParams(query).toString()}`;
}
/** The server's own words for a refusal. */
function refusalOf({ status, body }) {
    const said = typeof body === 'object' && body !== null && 'message' in body ? body.message : body;
    const text = typeof said === 'string' ? said.trim().slice(0, 1000) : '';
    return new _model_kube_js__WEBPACK_IMPORTED_MODULE_0__/* .KubeError */ .a(status, text || `the API server answered ${status}`);
}
function bodyOf(response) {
    if (response.status >= 300)
        throw refusalOf(response);
    return response.body;
}
function hasStatus(error, ...statuses) {
    return error instanceof _model_kube_js__WEBPACK_IMPORTED_MODULE_0__/* .KubeError */ .a && statuses.includes(error.status);
}


/***/ }),

/***/ 31934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ createKube)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30985);
/* harmony import */ var _follow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58364);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74769);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24963);




const PATCH_TYPES = {
    merge: 'application/merge-patch+json',
    json: 'application/json-patch+json',
    apply: 'application/apply-patch+yaml',
};
/** Takes all of its time from the clock, so it runs as well on the simulator's transport. */
function createKube(transport, clock, patience = {}) {
    const send = (0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .patientSender */ .J)(transport, clock, patience);
    return {
        transport,
        read: async (path) => (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .bodyOf */ .EN)(await send({ method: 'GET', path })),
        async get(resource, name) {
            const response = await send({ method: 'GET', path: (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(resource, name) });
            return response.status === 404 ? undefined : (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .bodyOf */ .EN)(response);
        },
        async list(resource, selector) {
            return (await (0,_list_js__WEBPACK_IMPORTED_MODULE_2__/* .listAll */ ._)(send, resource, selector)).items;
        },
        follow(resource, selector) {
            return new _follow_js__WEBPACK_IMPORTED_MODULE_1__/* .Follower */ .f({ transport, send, clock, signal: patience.signal }, resource, selector).start();
        },
        async create(resource, object) {
            return (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .bodyOf */ .EN)(await send({ method: 'POST', path: `${(0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(resource)}?fieldManager=skewline`, body: object }));
        },
        async patch(resource, name, body, type = 'merge') {
            const path = `${(0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(resource, name)}?fieldManager=skewline${type === 'apply' ? '&force=true' : ''}`;
            return (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .bodyOf */ .EN)(await send({ method: 'PATCH', path, body, contentType: PATCH_TYPES[type] }));
        },
        async delete(resource, name, options) {
            const response = await send({ method: 'DELETE', path: (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(resource, name), body: options });
            if (response.status !== 404)
                (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .bodyOf */ .EN)(response);
        },
    };
}


/***/ }),

/***/ 58364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ WATCH_SECONDS),
/* harmony export */   f: () => (/* binding */ Follower)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30985);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74769);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24963);



/** Watches are short, so that a connection that died silently is noticed. Renewing one costs no list. */
const WATCH_SECONDS = 45;
/** A resumed watch has by then replayed what was missed, or said that it cannot. */
const CATCH_UP_MS = 1000;
function keyOf({ metadata }) {
    return metadata.namespace ? `${metadata.namespace}/${metadata.name}` : metadata.name;
}
/** A list, then a watch from the list's revision. It lists again only when the server cannot replay. */
class Follower {
    connection;
    resource;
    selector;
    current = false;
    objects = new Map();
    asArray;
    revision;
    listeners = new Set();
    stopped = new AbortController();
    constructor(connection, resource, selector) {
        this.connection = connection;
        this.resource = resource;
        this.selector = selector;
    }
    async start() {
        const { signal } = this.connection;
        if (signal?.aborted)
            this.stop();
        signal?.addEventListener('abort', this.stop);
        await this.relist().catch((error) => {
            this.stop();
            throw error;
        });
        void this.run();
        return this;
    }
    items() {
        return (this.asArray ??= [...this.objects.values()]);
    }
    get(key) {
        return this.objects.get(key);
    }
    subscribe(listener) {
        this.listeners.add(listener);
        return () => this.listeners.delete(listener);
    }
    stop = () => {
        this.connection.signal?.removeEventListener('abort', this.stop);
        this.stopped.abort();
    };
    send = (request) => this.connection.send({ ...request, signal: this.stopped.signal });
    notify(item) {
        for (const listener of [...this.listeners])
            listener(item);
    }
    setCurrent(current) {
        if (this.current === current)
            return;
        this.current = current;
        this.notify();
    }
    async relist() {
        const { items, resourceVersion } = await (0,_list_js__WEBPACK_IMPORTED_MODULE_1__/* .listAll */ ._)(this.send, this.resource, this.selector);
        this.objects = new Map(items.map((item) => [keyOf(item), item]));
        this.asArray = undefined;
        this.revision = resourceVersion;
        this.current = true;
        this.notify();
    }
    apply({ type, object }) {
        this.revision = object.metadata.resourceVersion ?? this.revision;
        if (type === 'BOOKMARK')
            return;
        const item = (0,_list_js__WEBPACK_IMPORTED_MODULE_1__/* .slimmed */ .c)(this.resource, object);
        if (type === 'DELETED')
            this.objects.delete(keyOf(item));
        else
            this.objects.set(keyOf(item), item);
        this.asArray = undefined;
        this.notify(item);
    }
    async watchOnce() {
        const { transport, clock } = this.connection;
        const watch = new AbortController();
        const end = () => watch.abort();
        this.stopped.signal.addEventListener('abort', end);
        if (!this.current) {
            void clock.sleep(CATCH_UP_MS, watch.signal).then(() => this.setCurrent(this.current || !watch.signal.aborted));
        }
        const path = (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .collectionPath */ .yb)(this.resource, this.selector, {
            watch: 'true',
            resourceVersion: this.revision,
            allowWatchBookmarks: 'true',
            timeoutSeconds: String(WATCH_SECONDS),
        });
        let ending = 'ended';
        const onEvent = (event) => {
            if (watch.signal.aborted)
                return;
            if (event.type === 'ERROR') {
                ending = 'expired';
                end();
            }
            else
                this.apply(event);
        };
        try {
            await transport.watch(path, onEvent, watch.signal);
            return ending;
        }
        catch (error) {
            // A user who may list but not watch ends up polling.
            return (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 400, 403, 404, 405, 410, 504) ? 'expired' : 'broken';
        }
        finally {
            end();
            this.stopped.signal.removeEventListener('abort', end);
        }
    }
    /** Comes back once the server answers again, however long that takes. */
    async recover(ending) {
        const probe = (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .collectionPath */ .yb)(this.resource, undefined, { limit: '1' });
        for (let attempt = 0; !this.stopped.signal.aborted; attempt++) {
            try {
                if (ending === 'expired')
                    await this.relist();
                else
                    (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .bodyOf */ .EN)(await this.send({ method: 'GET', path: probe }));
                return;
            }
            catch {
                await this.connection.clock.sleep((0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .backoffMs */ .j)(attempt), this.stopped.signal);
            }
        }
    }
    async run() {
        const { clock } = this.connection;
        const stopped = () => this.stopped.signal.aborted;
        for (let briefWatches = 0; !stopped();) {
            const started = clock.now();
            let ending = await this.watchOnce();
            briefWatches = clock.now() - started < CATCH_UP_MS ? briefWatches + 1 : 0;
            if (briefWatches > 1)
                await clock.sleep((0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .backoffMs */ .j)(briefWatches - 2), this.stopped.signal);
            // Something on the way cuts every watch short, and only a list can still bring the items up to date.
            if (briefWatches > 2)
                ending = 'expired';
            if (ending === 'ended' || stopped())
                continue;
            this.setCurrent(false);
            await this.recover(ending);
        }
    }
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

/***/ 74769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ listAll),
/* harmony export */   c: () => (/* binding */ slimmed)
/* harmony export */ });
/* harmony import */ var _model_kube_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48820);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30985);


const PAGE_SIZE = '500';
const PAGE_TIMEOUT_MS = 70_000;
const RESTARTS = 3;
function slimmed(resource, object) {
    if (resource.slim)
        return resource.slim(object);
    if (!object.metadata.managedFields)
        return object;
    return { ...object, metadata: { ...object.metadata, managedFields: undefined } };
}
/** Page by page, so that only the slimmed objects are ever held together. */
async function listAll(send, resource, selector) {
    let items = [];
    let next;
    for (let restarts = 0;;) {
        const path = (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .collectionPath */ .yb)(resource, selector, { limit: PAGE_SIZE, continue: next });
        const response = await send({ method: 'GET', path, timeoutMs: PAGE_TIMEOUT_MS });
        if (response.status === 410 && restarts++ < RESTARTS) {
            // The revision that the pages came from has been compacted away.
            [items, next] = [[], undefined];
            continue;
        }
        const page = (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .bodyOf */ .EN)(response);
        // A sign-in page or another service must not read as an empty cluster.
        if (page?.items === undefined)
            throw new _model_kube_js__WEBPACK_IMPORTED_MODULE_0__/* .KubeError */ .a(502, `the answer for ${resource.plural} is not a Kubernetes list`);
        for (const item of page.items ?? [])
            items.push(slimmed(resource, item));
        next = page.metadata?.continue;
        if (!next)
            return { items, resourceVersion: page.metadata?.resourceVersion };
    }
}


/***/ }),

/***/ 26804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ PODS),
/* harmony export */   E6: () => (/* binding */ MIRROR_ANNOTATION),
/* harmony export */   K3: () => (/* binding */ NODES),
/* harmony export */   X6: () => (/* binding */ DAEMON_SETS),
/* harmony export */   bJ: () => (/* binding */ BUDGETS),
/* harmony export */   i_: () => (/* binding */ isReady),
/* harmony export */   uz: () => (/* binding */ BETA_BUDGETS)
/* harmony export */ });
const MIRROR_ANNOTATION = 'kubernetes.io/config.mirror';
function isReady(object) {
    return object.status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True') ?? false;
}
function slimNode({ metadata, spec, status }) {
    return {
        metadata: { ...metadata, managedFields: undefined },
        spec,
        status: {
            conditions: status?.conditions?.filter(({ type }) => type === 'Ready'),
            addresses: status?.addresses,
            nodeInfo: status?.nodeInfo,
        },
    };
}
function slimPod({ metadata, spec, status }) {
    const { name, namespace, uid, resourceVersion, deletionTimestamp, labels, ownerReferences } = metadata;
    const mirror = metadata.annotations?.[MIRROR_ANNOTATION];
    const annotations = mirror === undefined ? undefined : { [MIRROR_ANNOTATION]: mirror };
    return {
        metadata: { name, namespace, uid, resourceVersion, deletionTimestamp, labels, annotations, ownerReferences },
        spec: { nodeName: spec?.nodeName, volumes: spec?.volumes?.filter(({ emptyDir }) => emptyDir) },
        status: { phase: status?.phase, conditions: status?.conditions?.filter(({ type }) => type === 'Ready') },
    };
}
function nameOnly({ metadata: { name, namespace, uid, resourceVersion } }) {
    return { metadata: { name, namespace, uid, resourceVersion } };
}
const NODES = { apiVersion: 'v1', plural: 'nodes', slim: slimNode };
const PODS = { apiVersion: 'v1', plural: 'pods', slim: slimPod };
const DAEMON_SETS = { apiVersion: 'apps/v1', plural: 'daemonsets', slim: nameOnly };
const BUDGETS = { apiVersion: 'policy/v1', plural: 'poddisruptionbudgets' };
/** Before Kubernetes 1.21. */
const BETA_BUDGETS = { ...BUDGETS, apiVersion: 'policy/v1beta1' };


/***/ }),

/***/ 24963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ patientSender),
/* harmony export */   j: () => (/* binding */ backoffMs)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_kube_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48820);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30985);



/** An API server that has just started refuses valid users until it has loaded accounts and roles. */
const WARM_UP_MS = 20_000;
const TELL_MS = 20_000;
function backoffMs(attempt) {
    return Math.min(200 * 2 ** attempt, 4000);
}
const isOutage = (status) => status === 0 || status === 408 || status === 429 || status >= 500;
function isAccessRefusal(response) {
    return (response.status === 401 || (response.status === 403 && /\bUser ".*" cannot /.test((0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .refusalOf */ .Of)(response).message)));
}
/** Repeats a request through lost connections, throttling and 5xx answers. Any other answer is the caller's. */
function patientSender(transport, clock, patience) {
    const { patienceMs = 600_000, firstContactMs = 10_000 } = patience;
    const allowed = new Set();
    let answered = false;
    let lastOutage = -Infinity;
    let lastTold = -Infinity;
    async function attempt(request) {
        try {
            const response = await transport.request(request);
            answered = true;
            return response;
        }
        catch (error) {
            if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FindingError */ .Yv || (error instanceof _model_kube_js__WEBPACK_IMPORTED_MODULE_1__/* .KubeError */ .a && !isOutage(error.status)))
                throw error;
            return { status: 0, body: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) };
        }
    }
    return async (request) => {
        const signal = request.signal ?? patience.signal;
        // A write under way is left to finish, so that its outcome is known.
        const abortable = request.method === 'GET' && !signal?.aborted;
        const action = `${request.method} ${request.path.replace(/\?.*/, '')}`;
        const started = clock.now();
        for (let count = 0;; count++) {
            const response = await attempt(abortable ? { ...request, signal } : request);
            const now = clock.now();
            if (response.status < 300)
                allowed.add(action);
            if (isOutage(response.status)) {
                if (response.status !== 429)
                    lastOutage = now;
                if (signal?.aborted || now - started >= (answered ? patienceMs : firstContactMs))
                    throw (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .refusalOf */ .Of)(response);
                if (now - Math.max(started, lastTold) >= TELL_MS) {
                    lastTold = now;
                    patience.log?.(`Waiting for the API server: ${(0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .refusalOf */ .Of)(response).message}`);
                }
            }
            else {
                const warmingUp = now - lastOutage < WARM_UP_MS || (allowed.has(action) && now - started < WARM_UP_MS);
                if (!warmingUp || !isAccessRefusal(response) || signal?.aborted)
                    return response;
            }
            await clock.sleep(Math.min(response.retryAfterMs ?? backoffMs(count), 30_000), signal);
            if (signal?.aborted)
                throw (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .refusalOf */ .Of)(response);
        }
    };
}


/***/ }),

/***/ 41746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ identityCheck),
/* harmony export */   M: () => (/* binding */ wrongCluster)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96768);

/** A kubelet of these distributions always reports its suffix. */
const TELLING = ['rke2', 'k3s', 'gke'];
function wrongCluster(message) {
    return {
        rule: 'wrong-cluster',
        message,
        fix: "Give this cluster's kubeconfig, or name its context in the config file.",
    };
}
function otherDistribution({ distribution, version }, nodes) {
    const declared = distribution === 'other' ? version.version?.flavor : distribution;
    const expected = TELLING.find((flavor) => flavor === declared);
    const reported = nodes.flatMap((node) => node.version ?? []);
    const fits = ({ flavor }) => expected ? flavor === expected : distribution === 'other' || !TELLING.includes(flavor);
    if (!reported[0] || reported.some(fits))
        return [];
    return [
        wrongCluster(`The files describe a cluster of ${declared ?? distribution}, and these nodes run ${reported[0].text}.`),
    ];
}
function otherNodes({ pools }, nodes, roster) {
    const found = new Set(nodes.map((node) => roster.find(node)?.member));
    const absent = (role) => pools
        .filter((pool) => !role || pool.role !== 'worker')
        .flatMap(({ members }) => members.filter((m) => !found.has(m)).map(({ name }) => name));
    const servers = pools.reduce((sum, { role, members }) => sum + (role === 'worker' ? 0 : members.length), 0);
    const strangers = nodes.filter((node) => node.role !== 'worker' && !roster.find(node));
    const swapped = absent('server').length > 0 && strangers.length > 0;
    if (swapped || absent('server').length > servers / 2 || absent().length > roster.size / 2) {
        const message = `The files name ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(absent(), 4)}, which this cluster does not have. Its nodes are ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(nodes.map(({ name }) => name), 4)}.`;
        return { findings: [wrongCluster(message)], notChecked: [] };
    }
    return {
        findings: [],
        notChecked: absent().length > 0 ? [`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(absent())}: named in the files, but not in the cluster`] : [],
    };
}
function identityCheck(head, nodes, roster) {
    if (nodes.length === 0)
        return { findings: [wrongCluster('The cluster has no Nodes.')], notChecked: [] };
    const { findings, notChecked } = otherNodes(head, nodes, roster);
    return { findings: [...otherDistribution(head, nodes), ...findings], notChecked };
}


/***/ }),

/***/ 98067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ describeNode),
/* harmony export */   w: () => (/* binding */ Roster)
/* harmony export */ });
/* harmony import */ var _kube_resources_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26804);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52621);


const ROLE = 'node-role.kubernetes.io/';
const USUAL_POOLS = {
    etcd: 'etcd',
    'control-plane': 'control-plane',
    worker: 'workers',
};
const ADDRESS_ORDER = ['InternalIP', 'ExternalIP', 'InternalDNS', 'Hostname', 'ExternalDNS'];
function hasRole(labels, ...roles) {
    return roles.some((role) => (labels[ROLE + role] ?? 'false') !== 'false');
}
function describeNode(node) {
    const { name, labels = {}, annotations = {} } = node.metadata;
    const { nodeInfo: info, addresses = [] } = node.status ?? {};
    const runsEtcd = hasRole(labels, 'etcd');
    return {
        name,
        role: hasRole(labels, 'control-plane', 'master', 'controlplane') ? 'control-plane' : runsEtcd ? 'etcd' : 'worker',
        runsEtcd,
        version: (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .parseVersion */ .ot)(info?.kubeletVersion ?? ''),
        ready: (0,_kube_resources_js__WEBPACK_IMPORTED_MODULE_0__/* .isReady */ .i_)(node),
        cordoned: node.spec?.unschedulable === true,
        labels,
        annotations,
        addresses: ADDRESS_ORDER.flatMap((wanted) => addresses.filter(({ type }) => type === wanted).map(({ address }) => address)),
        machineId: info?.machineID,
        systemUuid: info?.systemUUID,
        bootId: info?.bootID,
        osImage: info?.osImage,
        containerRuntime: info?.containerRuntimeVersion,
    };
}
/** Finds the Nodes that the files name. */
class Roster {
    subject;
    platform;
    listings = new Map();
    size;
    constructor(subject, platform) {
        this.subject = subject;
        this.platform = platform;
        const all = subject.head.pools.flatMap((pool) => pool.members.map((member) => ({ pool, member })));
        const listings = all.map((listing, position) => ({ ...listing, position }));
        for (const listing of listings)
            for (const alias of listing.member.aliases ?? [])
                this.listings.set(alias.toLowerCase(), listing);
        for (const listing of listings)
            this.listings.set(listing.member.name.toLowerCase(), listing);
        this.size = all.length;
    }
    find({ name, labels, addresses }) {
        if (this.size === 0)
            return undefined;
        const names = [name, labels['kubernetes.io/hostname'] ?? '', name.replace(/\..*/, ''), ...addresses];
        return names.map((each) => this.listings.get(each.toLowerCase())).find(Boolean);
    }
    /** The live role decides, whatever pool the files put the node in. */
    place(node) {
        const ofRole = this.subject.head.pools.filter(({ role }) => role === node.role);
        const named = this.find(node)?.pool.name ?? this.platform.poolOf?.(this.subject, node);
        const usual = USUAL_POOLS[node.role];
        const isTaken = (name) => this.subject.head.pools.some((pool) => pool.name === name);
        const pool = (ofRole.find(({ name }) => name === named) ?? ofRole[0])?.name ?? (isTaken(usual) ? `${usual} (live)` : usual);
        return { ...node, pool };
    }
    /** In declared order, then by name. */
    sorted(nodes) {
        const collator = new Intl.Collator('en', { numeric: true });
        return nodes
            .map((node) => ({ node, position: this.find(node)?.position ?? this.size }))
            .sort((a, b) => a.position - b.position || collator.compare(a.node.name, b.node.name))
            .map(({ node }) => node);
    }
}


/***/ }),

/***/ 33382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P2: () => (/* binding */ movesTogether),
/* harmony export */   YV: () => (/* binding */ observeNodes),
/* harmony export */   es: () => (/* binding */ clusterOf),
/* harmony export */   lB: () => (/* binding */ observe)
/* harmony export */ });
/* harmony import */ var _kube_resources_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26804);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41746);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98067);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83130);





function clusterOf({ cluster }) {
    if (cluster)
        return cluster;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .FindingError */ .Yv({
        rule: 'unreachable',
        message: 'No context leads to the cluster itself.',
        fix: 'Set context in the config file.',
    });
}
/** Whether a node's API server and kubelet can only move as one. */
function movesTogether({ head, config }, platform) {
    if (config.commands.controlPlane !== undefined)
        return false;
    const flavor = head.version.version?.flavor;
    return (platform.nodesMovedBy === 'controller' ||
        flavor === 'rke2' ||
        flavor === 'k3s' ||
        ['rke2', 'k3s'].includes(head.distribution));
}
/** What any cluster shows of itself. `adjust` adds what only the platform knows of a node. */
async function observeNodes(subject, platform, kube, adjust = (node) => node) {
    const { head } = subject;
    const roster = new _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .Roster */ .w(subject, platform);
    const found = roster.sorted((await kube.list(_kube_resources_js__WEBPACK_IMPORTED_MODULE_0__/* .NODES */ .K3)).map((node) => adjust(roster.place((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .describeNode */ .W)(node)))));
    const servers = await (0,_servers_js__WEBPACK_IMPORTED_MODULE_3__/* .observeServers */ .zr)(kube, head, found, movesTogether(subject, platform));
    const members = new Set(servers.etcd?.map(({ node }) => node));
    const nodes = found.map((node) => (members.has(node.name) ? { ...node, runsEtcd: true } : node));
    const { findings, notChecked } = (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .identityCheck */ .F)(head, nodes, roster);
    // A hosted control plane has no Nodes, and only its answer tells where it is.
    const hosted = nodes.some(({ role }) => role === 'control-plane') ? undefined : servers.apiServers[0]?.version;
    const pool = head.pools.find(({ role }) => role === 'control-plane');
    const desired = hosted && pool && new Map([[pool.name, hosted]]);
    return { ...servers, nodes, desired, findings, notChecked: [...servers.notChecked, ...notChecked] };
}
function observe(subject, platform, access) {
    return platform.observe ? platform.observe(subject, access) : observeNodes(subject, platform, clusterOf(access));
}


/***/ }),

/***/ 4382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ ifPermitted),
/* harmony export */   d: () => (/* binding */ probe)
/* harmony export */ });
/* harmony import */ var _kube_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30985);

const PROBE_MS = 3000;
/** Absent where these credentials may not read it, or the cluster has no such thing. */
async function ifPermitted(read) {
    try {
        return await read;
    }
    catch (error) {
        if ((0,_kube_api_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 403, 404))
            return undefined;
        throw error;
    }
}
/** One attempt, for a question to which a failure is an answer. No answer has status 0. */
function probe(kube, path, timeoutMs = PROBE_MS) {
    return kube.transport.request({ method: 'GET', path, timeoutMs }).catch(() => ({ status: 0, body: undefined }));
}


/***/ }),

/***/ 83130:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EV: () => (/* binding */ controlPlanePods),
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   zr: () => (/* binding */ observeServers)
/* harmony export */ });
/* harmony import */ var _kube_resources_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26804);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52621);
/* harmony import */ var _permitted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4382);
// The API servers and etcd members, as far as the API shows them.



const SYSTEM_PODS = { apiVersion: 'v1', plural: 'pods', namespace: 'kube-system' };
const COMPONENTS = { labels: 'component in (kube-apiserver,kube-controller-manager,kube-scheduler,etcd)' };
const SAMPLES_A_SERVER = 4;
const ONLY_VERSION = "each API server's own version: only /version is visible, which any one of them answers";
async function controlPlanePods(kube) {
    return (await (0,_permitted_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPermitted */ .a)(kube.list(SYSTEM_PODS, COMPONENTS))) ?? [];
}
function commandOf({ spec }) {
    return [...(spec?.containers?.[0]?.command ?? []), ...(spec?.containers?.[0]?.args ?? [])];
}
function reportedVersion(body) {
    return (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .parseVersion */ .ot)(String(body?.gitVersion));
}
/** The oldest of several answers, each on a new connection, since one server that was left behind may answer only some. */
async function sampleVersion(kube, servers) {
    const bodies = [await (0,_permitted_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPermitted */ .a)(kube.read('/version'))];
    for (let count = 0; servers > 1 && count < SAMPLES_A_SERVER * servers; count++) {
        const answer = await kube.transport
            .request({ method: 'GET', path: '/version', close: true, timeoutMs: 3000 })
            .catch(() => undefined);
        bodies.push(answer?.body);
    }
    const versions = bodies.flatMap((body) => reportedVersion(body) ?? []);
    const { status } = await (0,_permitted_js__WEBPACK_IMPORTED_MODULE_2__/* .probe */ .d)(kube, '/readyz');
    return {
        version: (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .oldest */ .os)(versions),
        ready: (servers < 2 || versions.length === bodies.length) && status > 0 && status < 500,
    };
}
function imageVersion({ spec }) {
    const tag = /:([^:/]+)$/.exec(spec?.containers?.[0]?.image?.replace(/@.*/, '') ?? '')?.[1];
    return (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .parseVersion */ .ot)(tag?.replace(/-build\d+$/, '').replace('_', '+') ?? '');
}
/** Asks each process itself, since a pod's image and readiness lag behind it. */
async function askEach(kube, pods) {
    const answers = await Promise.all(pods.map(async (pod) => {
        const port = /--secure-port=(\d+)/.exec(commandOf(pod).join(' '))?.[1] ?? '6443';
        const proxy = `/api/v1/namespaces/kube-system/pods/https:${pod.metadata.name}:${port}/proxy`;
        const [version, readyz] = await Promise.all([(0,_permitted_js__WEBPACK_IMPORTED_MODULE_2__/* .probe */ .d)(kube, `${proxy}/version`), (0,_permitted_js__WEBPACK_IMPORTED_MODULE_2__/* .probe */ .d)(kube, `${proxy}/readyz`)]);
        return { pod, version: reportedVersion(version.body), status: readyz.status };
    }));
    const proxyWorks = answers.some(({ version }) => version);
    return answers.map(({ pod, version, status }) => ({
        node: pod.spec?.nodeName,
        version: version ?? imageVersion(pod),
        ready: (0,_kube_resources_js__WEBPACK_IMPORTED_MODULE_0__/* .isReady */ .i_)(pod) && (!proxyWorks || (status > 0 && status < 500)),
    }));
}
/** Where one program or one machine carries both, a Node's version is its API server's. `/version` can only show one left behind. */
function byNodes({ distribution }, nodes, answer) {
    const { version } = answer;
    const isOwn = (distribution !== 'rke2' && distribution !== 'k3s') || version?.flavor === distribution;
    const behind = !!version && isOwn && nodes.every((node) => node.version && (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .isOlder */ .tW)(version, node.version));
    return nodes.map((node) => ({
        node: node.name,
        version: behind ? version : node.version,
        ready: node.ready && answer.ready,
    }));
}
function etcdMembers(head, nodes, pods, apiServers) {
    const own = new Map(pods.filter(({ metadata }) => metadata.labels?.component === 'etcd').map((pod) => [pod.spec?.nodeName, pod]));
    const labelled = nodes.some(({ runsEtcd }) => runsEtcd);
    const presumed = ({ pool }) => head.pools.find(({ name }) => name === pool)?.runsEtcd ?? head.distribution !== 'k3s';
    const isMember = (node) => labelled ? node.runsEtcd : own.size > 0 ? own.has(node.name) : presumed(node);
    return nodes.filter(isMember).map(({ name, ready }) => {
        const pod = own.get(name);
        // A frozen member's pod stays Ready, but the API server beside it does not.
        const serves = apiServers.every((server) => server.node !== name || server.ready);
        return { node: name, healthy: ready && (!pod || ((0,_kube_resources_js__WEBPACK_IMPORTED_MODULE_0__/* .isReady */ .i_)(pod) && serves)) };
    });
}
/** `together`: a node's API server and kubelet cannot be upgraded apart. */
async function observeServers(kube, head, all, together) {
    const nodes = all.filter(({ role }) => role !== 'worker');
    const withApi = nodes.filter(({ role }) => role === 'control-plane');
    const pods = await controlPlanePods(kube);
    const apiPods = withApi.flatMap(({ name }) => pods.find(({ metadata, spec }) => metadata.labels?.component === 'kube-apiserver' && spec?.nodeName === name) ??
        []);
    const each = (await askEach(kube, apiPods)).filter(({ version }) => version);
    let apiServers;
    const notChecked = [];
    if (each.length === 0) {
        const inferred = together && withApi.length > 0;
        const answer = { node: undefined, ...(await sampleVersion(kube, inferred ? 1 : withApi.length)) };
        apiServers = inferred ? byNodes(head, withApi, answer) : [answer];
        if (!inferred)
            notChecked.push(ONLY_VERSION);
    }
    else {
        // A static pod is gone for a moment while it restarts.
        const missing = withApi.filter(({ name }) => !each.some(({ node }) => node === name));
        apiServers = [...each, ...missing.map(({ name }) => ({ node: name, version: undefined, ready: false }))];
    }
    const etcd = etcdMembers(head, nodes, pods, apiServers);
    return { apiServers, etcd: etcd.length > 0 ? etcd : undefined, notChecked };
}


/***/ }),

/***/ 77279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ markOf),
/* harmony export */   M: () => (/* binding */ MARK)
/* harmony export */ });
/** The annotation on a Node that a run has started and not finished. A stored format: see docs/rollouts.md. */
const MARK = 'skewline.dev/upgrade';
/**
 * `api-server` and `upgrading`: a command may be running. `draining`: the node is unchanged. `failed`: its command
 * ended badly, or it did not come back. `after-node`: it is done, but the hook of that name has not passed.
 */
const PHASES = ['api-server', 'draining', 'upgrading', 'failed', 'after-node'];
/** A mark that cannot be read counts as none, so that it never excuses a node or lifts a cordon. */
function markOf({ annotations, }) {
    const text = annotations?.[MARK];
    if (text === undefined)
        return undefined;
    try {
        const mark = JSON.parse(text);
        const complete = [mark.from, mark.to, mark.run, mark.at].every((field) => typeof field === 'string');
        return complete && PHASES.includes(mark.phase) && typeof mark.cordoned === 'boolean' ? mark : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ })

};
