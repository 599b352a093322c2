export const id = 229;
export const ids = [229,877];
export const modules = {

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

/***/ 47189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ ownerOf)
/* harmony export */ });
/** By the start of a label's or an annotation's key, or a field manager's name. */
const TRACES = [
    ['Flux', /^(kustomize|helm)\.toolkit\.fluxcd\.io\/name$|^(kustomize|helm)-controller$/],
    ['Argo CD', /^argocd\.argoproj\.io\/(instance|tracking-id)$|^argocd-(application-)?controller$/],
    ['Fleet', /^fleet\.cattle\.io\/bundle|^fleet-?agent$/],
    ['Rancher', /^rancher-managed$/],
    ['Terraform', /^terraform/i],
];
/** The tool that keeps one of these objects in step with git, or with its own state. */
function ownerOf(objects) {
    const traces = objects.flatMap((object) => {
        const { labels, annotations, managedFields = [] } = object?.metadata ?? {};
        const byFleet = annotations?.['objectset.rio.cattle.io/id'] && annotations['meta.helm.sh/release-name'];
        const managers = managedFields.filter(({ subresource }) => !subresource).map(({ manager = '' }) => manager);
        // Fleet's agent also writes to the Clusters that it only reports on.
        return [
            ...Object.keys({ ...labels, ...annotations }),
            ...managers.filter((name) => !/^fleet/.test(name)),
            byFleet ? 'fleetagent' : '',
        ];
    });
    const tool = TRACES.find(([, pattern]) => traces.some((trace) => pattern.test(trace)))?.[0];
    return tool && { tool };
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

/***/ 40648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GN: () => (/* binding */ applyManifest),
/* harmony export */   KU: () => (/* binding */ resourceOf),
/* harmony export */   iM: () => (/* binding */ getObject),
/* harmony export */   sS: () => (/* binding */ editObject)
/* harmony export */ });
/* harmony import */ var _model_kube_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48820);
/* harmony import */ var _three_way_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80294);


const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const ATTEMPTS = 10;
/** The collection of a custom kind, by the plural that controller-gen gives it. */
function resourceOf({ apiVersion, kind, namespace }) {
    const stem = kind.toLowerCase().replace(/([^aeiou])y$/, '$1ie');
    return { apiVersion, plural: /(s|x|ch|sh)$/.test(stem) ? `${stem}es` : `${stem}s`, namespace };
}
function getObject(kube, address) {
    return kube.get(resourceOf(address), address.name);
}
/** Leaves out what a server sets, which a manifest saved from a cluster still holds. */
function authored(manifest) {
    const without = (json, keys) => Object.fromEntries(Object.entries((0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(json) ? json : {}).filter(([key]) => !keys.includes(key)));
    const labels = without((0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonAt */ .og)(manifest, 'metadata', 'labels'), []);
    const annotations = without((0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonAt */ .og)(manifest, 'metadata', 'annotations'), [LAST_APPLIED]);
    const metadata = Object.entries({ labels, annotations }).filter(([, map]) => Object.keys(map).length > 0);
    return { ...without(manifest, ['apiVersion', 'kind', 'metadata', 'status']), metadata: Object.fromEntries(metadata) };
}
/** A field manager's record, in the shape of the object. */
function shapeOf(fields) {
    const entries = Object.entries((0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(fields) ? fields : {});
    const items = entries.filter(([key]) => key.startsWith('k:'));
    if (items.length > 0)
        return items.map(([key, item]) => (0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .merge */ .h1)(shapeOf(item), JSON.parse(key.slice(2)), []) ?? {});
    const named = entries.filter(([key]) => key.startsWith('f:'));
    return Object.fromEntries(named.map(([key, inner]) => [key.slice(2), shapeOf(inner)]));
}
function fieldManagers(live) {
    const entries = (0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonAt */ .og)(live, 'metadata', 'managedFields');
    return Array.isArray(entries) ? entries.filter(_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh) : [];
}
function lastApplied(live) {
    try {
        return JSON.parse(live.metadata.annotations?.[LAST_APPLIED] ?? '');
    }
    catch {
        return undefined;
    }
}
/** The specs that `kubectl apply` was given, on the client or the server. They stand in for the base on a manual run. */
function appliedSpecs(live) {
    const onServer = fieldManagers(live)
        .filter((entry) => entry.manager === 'kubectl' && entry.operation === 'Apply')
        .map((entry) => ({ apiVersion: entry.apiVersion ?? null, spec: shapeOf((0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonAt */ .og)(entry, 'fieldsV1', 'f:spec')) }));
    return [lastApplied(live), ...onServer]
        .filter((applied) => (0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonAt */ .og)(applied, 'apiVersion') === live.apiVersion)
        .map((applied) => ({ spec: (0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonAt */ .og)(applied, 'spec') ?? {} }));
}
/** The live object as it will be once the manifest is applied. */
function afterApplying(live, { declared, previous, adjust }) {
    const earlier = [...(previous === undefined ? [] : [authored(previous)]), ...appliedSpecs(live)];
    const next = structuredClone((0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .merge */ .h1)(live, authored(declared), earlier));
    adjust?.(next, live);
    return next;
}
async function retryingConflicts(write) {
    for (let attempt = 1;; attempt++) {
        try {
            return await write();
        }
        catch (error) {
            if (!(error instanceof _model_kube_js__WEBPACK_IMPORTED_MODULE_0__/* .KubeError */ .a) || error.status !== 409 || attempt === ATTEMPTS)
                throw error;
        }
    }
}
/** One write, which fails if the object has changed since it was read. None if nothing differs. */
async function write(kube, address, live, next) {
    const patch = (0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .mergePatch */ .bW)(live, next);
    if (Object.keys(patch).length === 0)
        return false;
    (0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .ensureMap */ .lN)(patch, 'metadata').resourceVersion = live.metadata.resourceVersion ?? null;
    await kube.patch(resourceOf(address), address.name, patch);
    return true;
}
/** Changes a live object by editing a copy of it. Says whether it wrote. */
function editObject(kube, address, edit) {
    return retryingConflicts(async () => {
        const live = await getObject(kube, address);
        if (!live)
            return false;
        const next = structuredClone(live);
        edit(next);
        return write(kube, address, live, next);
    });
}
/**
 * Creates the object, or brings it to the manifest in one write, and says whether it wrote. Server-side apply would
 * not do: it keeps a field that the change removed, such as a flag, for as long as another manager owns it.
 */
function applyManifest(kube, address, application) {
    const { apiVersion, kind, name, namespace } = address;
    const manifest = () => structuredClone((0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .merge */ .h1)(authored(application.declared), { apiVersion, kind, metadata: { name, namespace } }, []));
    return retryingConflicts(async () => {
        const live = await getObject(kube, address);
        if (!live) {
            const created = manifest();
            application.adjust?.(created, undefined);
            await kube.create(resourceOf(address), created);
            return true;
        }
        const next = afterApplying(live, application);
        // Keeps `kubectl apply` in step, so that it can later remove what this write adds.
        if (lastApplied(live) !== undefined && Object.keys((0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .mergePatch */ .bW)(live, next)).length > 0) {
            (0,_three_way_js__WEBPACK_IMPORTED_MODULE_1__/* .ensureMap */ .lN)(next, 'metadata', 'annotations')[LAST_APPLIED] = `${JSON.stringify(manifest())}\n`;
        }
        return write(kube, address, live, next);
    });
}


/***/ }),

/***/ 98229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createDriver: () => (/* binding */ createDriver)
});

// EXTERNAL MODULE: ./src/live/observe.ts
var observe = __webpack_require__(33382);
// EXTERNAL MODULE: ./src/live/permitted.ts
var permitted = __webpack_require__(4382);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/version.ts
var model_version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/platforms/shared/apply-manifest.ts
var apply_manifest = __webpack_require__(40648);
// EXTERNAL MODULE: ./src/platforms/shared/machines.ts
var machines = __webpack_require__(74180);
// EXTERNAL MODULE: ./src/platforms/shared/three-way.ts
var three_way = __webpack_require__(80294);
// EXTERNAL MODULE: ./src/platforms/system-upgrade/plan.ts
var system_upgrade_plan = __webpack_require__(3122);
;// CONCATENATED MODULE: ./src/platforms/system-upgrade/jobs.ts


/** The last that ran is the one that failed. */
const CONTAINERS = ['upgrade', 'drain', 'cordon', 'prepare'];
const TAIL_LINES = 15;
const jobsIn = (namespace) => ({ apiVersion: 'batch/v1', plural: 'jobs', namespace });
const failureOf = ({ status }) => status?.conditions?.find(({ type, status: holds }) => type === 'Failed' && holds === 'True');
async function failedJobs(kube, { name, namespace }) {
    const jobs = await kube.list(jobsIn(namespace), { labels: `${system_upgrade_plan/* GROUP */.UP}/plan=${name}` });
    return jobs.filter((job) => failureOf(job) && !job.metadata.deletionTimestamp);
}
/** The controller would give the next attempt the same name, and so makes none while this one is there. */
function deleteJob(kube, { metadata }) {
    return kube.delete(jobsIn(metadata.namespace ?? ''), metadata.name, { propagationPolicy: 'Background' });
}
async function logTail(kube, { metadata: { name, namespace = '' } }) {
    const pods = await (0,permitted/* ifPermitted */.a)(kube.list({ apiVersion: 'v1', plural: 'pods', namespace }, { labels: `job-name=${name}` }));
    const newest = pods?.sort((a, b) => (b.metadata.creationTimestamp ?? '').localeCompare(a.metadata.creationTimestamp ?? ''))[0];
    for (const container of newest ? CONTAINERS : []) {
        const path = `/api/v1/namespaces/${namespace}/pods/${newest?.metadata.name ?? ''}/log?container=${container}&tailLines=${TAIL_LINES}`;
        const { status, body } = await (0,permitted/* probe */.d)(kube, path);
        if (status === 200 && typeof body === 'string' && body.trim() !== '')
            return `Its log ends:\n${body.trim().slice(-1200)}`;
    }
    return 'Its log could not be read.';
}
async function jobFinding(kube, job) {
    const { name, namespace = '', labels } = job.metadata;
    const reason = failureOf(job)?.reason ?? 'no reason given';
    return {
        rule: 'not-upgraded',
        message: `The Job ${namespace}/${name} failed on ${labels?.[`${system_upgrade_plan/* GROUP */.UP}/node`] ?? 'its node'} (${reason}). ${await logTail(kube, job)}`,
        fix: 'Mend the cause and run the rollout again, which deletes this Job so that the controller tries anew.',
    };
}

// EXTERNAL MODULE: ./src/platforms/system-upgrade/observe.ts
var system_upgrade_observe = __webpack_require__(49877);
// EXTERNAL MODULE: ./src/platforms/system-upgrade/read.ts
var read = __webpack_require__(52749);
;// CONCATENATED MODULE: ./src/platforms/system-upgrade/driver.ts












const RETRY = 'skewline.dev/retry';
/** Writes one Plan a step. The next is written only once the engine has verified the nodes. */
function createDriver({ change, access, log }) {
    const kube = (0,observe/* clusterOf */.es)(access);
    const { head, base, config } = change;
    const planOf = ({ pool }) => head.detail.plans.find((plan) => plan.name === pool || (0,read/* agentsPool */.j)(plan) === pool);
    let isOutsideWindow = false;
    async function write(plan, { to, role, maxUnavailable }) {
        for (const job of await failedJobs(kube, plan)) {
            log(`Deleting the failed Job ${job.metadata.name}`);
            await deleteJob(kube, job);
        }
        const previous = base?.detail.plans.find(({ name }) => name === plan.name)?.value.toJSON();
        const overridden = role === 'worker' && !plan.takesAll && config.workers.maxUnavailable !== undefined;
        const address = { ...plan, apiVersion: `${system_upgrade_plan/* GROUP */.UP}/v1`, kind: 'Plan' };
        const wrote = await (0,apply_manifest/* applyManifest */.GN)(kube, address, {
            declared: plan.value.toJSON(),
            previous,
            adjust: (next) => Object.assign((0,three_way/* ensureMap */.lN)(next, 'spec'), { version: to.text }, overridden && { concurrency: maxUnavailable }),
        });
        // The controller makes Jobs once for each revision of a Plan, so one that was deleted needs a new revision.
        for (const value of wrote ? [] : ['true', null])
            await kube.patch((0,apply_manifest/* resourceOf */.KU)(address), plan.name, { metadata: { annotations: { [RETRY]: value } } });
    }
    async function waitingFor(plan, { to }) {
        const isForThisStep = (text) => {
            const version = (0,model_version/* parseVersion */.ot)(text ?? '');
            return !!version && (0,model_version/* sameVersion */.r1)(version, to);
        };
        const failed = (await failedJobs(kube, plan)).find(({ metadata }) => isForThisStep(metadata.labels?.[`${system_upgrade_plan/* GROUP */.UP}/version`] ?? to.text));
        if (failed)
            throw new errors/* FindingError */.Yv(await jobFinding(kube, failed));
        const { latestVersion, applying = [], conditions = [] } = (await (0,system_upgrade_observe.livePlan)(kube, plan))?.status ?? {};
        const invalid = conditions.find(({ type, status }) => type === 'Validated' && status === 'False');
        isOutsideWindow = conditions.some(({ type, reason }) => type === 'Complete' && reason === 'Waiting');
        if (invalid)
            return [`the controller refuses the Plan ${plan.name} (${(0,machines/* describeCondition */.pu)(invalid)})`];
        if (!isForThisStep(latestVersion))
            return [`the system-upgrade-controller has not taken up the Plan ${plan.name}`];
        if (isOutsideWindow)
            return [`the Plan ${plan.name} waits for its window`];
        return applying.length > 0 ? [`the Plan ${plan.name} is working on ${(0,words/* listed */.KE)(applying)}`] : [];
    }
    return {
        kind: 'delegated',
        async preflight() {
            if (change.steps.length === 0 || (await (0,permitted/* ifPermitted */.a)(kube.read(`/apis/${system_upgrade_plan/* GROUP */.UP}/v1`))))
                return [];
            return [
                { rule: 'cannot-drive', message: 'The cluster has no system-upgrade-controller.', fix: 'Install it first.' },
            ];
        },
        async start(steps) {
            for (const step of steps) {
                const plan = planOf(step);
                if (plan)
                    await write(plan, step);
            }
        },
        async waitingFor([step]) {
            const plan = step && planOf(step);
            return plan ? waitingFor(plan, step) : [];
        },
        isDeferring: () => isOutsideWindow,
    };
}


/***/ }),

/***/ 49877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   livePlan: () => (/* binding */ livePlan),
/* harmony export */   observePlans: () => (/* binding */ observePlans)
/* harmony export */ });
/* harmony import */ var _live_observe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33382);
/* harmony import */ var _live_owner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47189);
/* harmony import */ var _live_permitted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4382);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52621);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3122);





/** What Rancher writes into a cluster that it has imported and upgrades. */
const RANCHERS_PLAN = { namespace: 'cattle-system', names: ['rke2-master-plan', 'k3s-master-plan'] };
function livePlan(kube, { name, namespace }) {
    return kube.get({ apiVersion: `${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP */ .UP}/v1`, plural: 'plans', namespace }, name);
}
async function observePlans(subject, platform, access) {
    const kube = (0,_live_observe_js__WEBPACK_IMPORTED_MODULE_0__/* .clusterOf */ .es)(access);
    const { plans } = subject.head.detail;
    const withHold = (node) => {
        const label = `plan.${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP */ .UP}/${node.pool.replace(/ \(agents\)$/, '')}`;
        return node.labels[label] === 'disabled' ? { ...node, held: `${label}=disabled` } : node;
    };
    const snapshot = await (0,_live_observe_js__WEBPACK_IMPORTED_MODULE_0__/* .observeNodes */ .YV)(subject, platform, kube, withHold);
    const live = await Promise.all(plans.map((plan) => (0,_live_permitted_js__WEBPACK_IMPORTED_MODULE_1__/* .ifPermitted */ .a)(livePlan(kube, plan))));
    const name = RANCHERS_PLAN.names.find((each) => each.startsWith(subject.head.distribution)) ?? '';
    const ranchers = await (0,_live_permitted_js__WEBPACK_IMPORTED_MODULE_1__/* .ifPermitted */ .a)(livePlan(kube, { ...RANCHERS_PLAN, name }));
    const desired = plans.flatMap((plan, index) => {
        const version = (0,_model_version_js__WEBPACK_IMPORTED_MODULE_2__/* .parseVersion */ .ot)(live[index]?.spec?.version ?? live[index]?.status?.latestVersion ?? '');
        // A pool whose every node is held has nothing to be told.
        const own = snapshot.nodes.filter(({ pool }) => pool === plan.name);
        return version && (own.length === 0 || own.some(({ held }) => held === undefined)) ? [[plan.name, version]] : [];
    });
    return { ...snapshot, desired: new Map(desired), owner: (0,_live_owner_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerOf */ .b)([...live, ranchers]) };
}


/***/ })

};
