export const id = 240;
export const ids = [240];
export const modules = {

/***/ 96240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./src/commands/run.ts
var run = __webpack_require__(94331);
// EXTERNAL MODULE: ./src/exec/processes.ts
var processes = __webpack_require__(52824);
// EXTERNAL MODULE: ./src/model/clock.ts
var clock = __webpack_require__(99967);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/report/markdown.ts + 1 modules
var markdown = __webpack_require__(437);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(18991);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(92413);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/action/comment.ts
// The one comment on a pull request. Each job that has its own clusters or folder keeps a section of it.


const MARKER = '<!-- skewline -->';
const SECTION = /(?=<!-- skewline section \w+ -->)/;
const MOST_BYTES = 64_000;
const LEAST_OWN_BYTES = 8000;
const REQUEST_MS = 10_000;
class Comment {
    pullRequest;
    github;
    repo;
    heading;
    login;
    constructor(token, pullRequest, sectionKey) {
        this.pullRequest = pullRequest;
        const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
        this.repo = { owner, repo };
        this.heading = `<!-- skewline section ${(0,external_node_crypto_.createHash)('sha1').update(sectionKey).digest('hex').slice(0, 12)} -->\n`;
        this.github = (0,github/* getOctokit */.Q)(token, { baseUrl: process.env.GITHUB_API_URL ?? 'https://api.github.com' });
        this.github.hook.before('request', (options) => {
            options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MS) };
        });
    }
    /** With `onlyToCorrect`, it edits a section that is there and adds none. */
    async write(section, onlyToCorrect) {
        const issue = await this.number();
        if (issue === undefined)
            return;
        const existing = await this.find(issue);
        const sections = existing?.body?.split(SECTION).slice(1) ?? [];
        const index = sections.findIndex((text) => text.startsWith(this.heading.trim()));
        if (onlyToCorrect && index < 0)
            return;
        const others = sections.filter((_, other) => other !== index);
        while (Buffer.byteLength(others.join('')) > MOST_BYTES - LEAST_OWN_BYTES)
            others.pop();
        const own = `${this.heading}${section(MOST_BYTES - Buffer.byteLength(others.join('')))}\n`;
        const body = `${MARKER}\n${others.toSpliced(Math.max(0, index), 0, own).join('')}`;
        if (!existing)
            await this.github.rest.issues.createComment({ ...this.repo, issue_number: issue, body });
        else if (existing.body !== body)
            await this.github.rest.issues.updateComment({ ...this.repo, comment_id: existing.id, body });
    }
    async number() {
        if (typeof this.pullRequest !== 'string')
            return this.pullRequest;
        const commit = this.pullRequest;
        const { data } = await this.github.rest.repos.listPullRequestsAssociatedWithCommit({
            ...this.repo,
            commit_sha: commit,
        });
        const merged = data.find((pull) => pull.merge_commit_sha === commit) ?? data.find((pull) => pull.state !== 'open');
        return (this.pullRequest = merged?.number);
    }
    /** Anyone can paste the marker, so the author must be this token. A workflow's or an app's token has no user. */
    async find(issue) {
        const all = await this.github.paginate(this.github.rest.issues.listComments, {
            ...this.repo,
            issue_number: issue,
            per_page: 100,
        });
        const marked = all.filter(({ body }) => body?.startsWith(MARKER));
        if (marked.length > 0 && this.login === undefined) {
            this.login = await this.github.rest.users.getAuthenticated().then(({ data }) => data.login, (error) => {
                if ((error.status ?? 500) >= 500)
                    throw error;
                return null;
            });
        }
        if (this.login)
            return marked.find(({ user }) => user?.login === this.login);
        return (marked.find(({ user }) => user?.login === 'github-actions[bot]') ??
            marked.find(({ user }) => user?.type === 'Bot'));
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/commands/values.ts
var values = __webpack_require__(77914);
// EXTERNAL MODULE: ./src/config/load.ts
var load = __webpack_require__(61036);
;// CONCATENATED MODULE: ./src/action/inputs.ts



function input(name) {
    return core.getInput(name) || undefined;
}
/** Reads an input, and takes it out of the environment that hooks and commands inherit. */
function secretInput(name) {
    const value = input(name);
    Reflect.deleteProperty(process.env, `INPUT_${name.toUpperCase()}`);
    return value;
}
function switchInput(name, usual) {
    return (0,values/* oneOf */.yL)(name, input(name)?.toLowerCase() ?? String(usual), ['true', 'false']) === 'true';
}
function readInputs() {
    const config = input('config');
    return {
        mode: (0,values/* oneOf */.yL)('mode', input('mode') ?? 'auto', ['auto', 'check', 'apply', 'status']),
        comment: switchInput('comment', true),
        options: {
            dir: input('working-directory') ?? '.',
            config: config === load/* DEFAULT_CONFIG_FILE */.Cu ? undefined : config,
            clusters: (input('cluster') ?? '')
                .split(/[,\n]/)
                .map((name) => name.trim())
                .filter(Boolean),
            to: (0,values/* versionValue */.iY)('to', input('to')),
            dryRun: switchInput('dry-run', false),
            failOn: (0,values/* oneOf */.yL)('fail-on', input('fail-on') ?? 'error', values/* FAIL_ON */.d$),
            timeoutMs: (0,values/* durationValue */.k6)('timeout', input('timeout')),
        },
    };
}

;// CONCATENATED MODULE: ./src/action/credentials.ts






const SECRET_FIELD = /(?:token|password|secret|client-key-data|client-certificate-data)["']?\s*:\s*["']?([^\s"',}]{4,})/gi;
const looksLikeKubeconfig = (text) => /\b(clusters|contexts)["']?\s*:/.test(text);
const isPath = (value) => !value.includes('\n') && value.split(external_node_path_.delimiter).some((file) => (0,external_node_fs_.existsSync)(file));
/** The runner masks a secret only as it was stored, not what it decodes to or its parts. */
function maskKubeconfig(text) {
    for (const [, secret = ''] of text.matchAll(SECRET_FIELD))
        core.setSecret(secret);
}
function kubeconfigText(value) {
    if (looksLikeKubeconfig(value))
        return value;
    const decoded = Buffer.from(value, 'base64').toString();
    for (const line of value.split('\n'))
        if (line.length > 40 || looksLikeKubeconfig(decoded))
            core.setSecret(line.trim());
    if (looksLikeKubeconfig(decoded))
        return decoded;
    throw new errors/* UsageError */.eb('The kubeconfig input is not an existing file, a kubeconfig, or base64 of one. Check its secret.');
}
function takeCredentials() {
    const [kubeconfig, key, knownHosts] = ['kubeconfig', 'ssh-key', 'ssh-known-hosts'].map(secretInput);
    for (const line of key === undefined || isPath(key) ? [] : key.split('\n'))
        if (line.trim())
            core.setSecret(line.trim());
    const text = kubeconfig === undefined || isPath(kubeconfig) ? undefined : kubeconfigText(kubeconfig);
    const paths = (text === undefined ? (kubeconfig ?? process.env.KUBECONFIG) : undefined)?.split(external_node_path_.delimiter).filter(Boolean) ?? [];
    for (const file of paths)
        if ((0,external_node_fs_.existsSync)(file))
            maskKubeconfig((0,external_node_fs_.readFileSync)(file, 'utf8'));
    maskKubeconfig(text ?? '');
    let folder;
    const remove = () => {
        if (folder !== undefined)
            (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    };
    const asFile = (name, value) => {
        if (value === undefined || isPath(value))
            return value && (0,external_node_path_.resolve)(value);
        folder ??= (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'skewline-'));
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), `${value.replaceAll('\r\n', '\n')}\n`, { mode: 0o600 });
        return (0,external_node_path_.join)(folder, name);
    };
    process.once('exit', remove);
    const file = asFile('kubeconfig', text) ?? (paths.map((path) => (0,external_node_path_.resolve)(path)).join(external_node_path_.delimiter) || undefined);
    const ssh = { keyFile: asFile('ssh-key', key), knownHostsFile: asFile('known-hosts', knownHosts) };
    return { options: { kubeconfig: file, ssh, live: kubeconfig !== undefined }, remove };
}

;// CONCATENATED MODULE: ./src/action/event.ts
// What to do for an event, and between which commits.


async function reviewRange(pullRequest, asData, history) {
    const { number, base, head } = pullRequest;
    const target = base?.sha ?? `refs/heads/${base?.ref ?? ''}`;
    if (!asData) {
        const parents = history.parentsOf(history.head);
        // The payload's base can be stale; the merge commit's first parent cannot.
        const isMerge = parents.length === 2 && history.head !== head?.sha;
        return { base: isMerge ? history.require(parents[0]) : history.forkPoint(history.head, target) };
    }
    const merge = await history.mergeCommit(number, head?.sha);
    if (merge)
        return { head: merge, base: history.require(history.parentsOf(merge)[0]) };
    const tip = history.require(head?.sha);
    return { head: tip, base: history.forkPoint(tip, target) };
}
async function forPullRequest(name, pullRequest, mode, history) {
    if (pullRequest.merged === true) {
        const head = history.require(pullRequest.merge_commit_sha ?? history.head);
        const parents = history.parentsOf(head);
        // A rebase leaves several commits on the branch.
        const base = parents.length === 1 && (pullRequest.commits ?? 1) > 1 ? pullRequest.base?.sha : parents[0];
        return {
            command: mode === 'apply' ? mode : 'check',
            head,
            base: history.require(base),
            pullRequest: pullRequest.number,
        };
    }
    const range = await reviewRange(pullRequest, name === 'pull_request_target', history);
    return { command: 'check', ...range, pullRequest: pullRequest.number };
}
function forPush({ before }, command, history) {
    const { head } = history;
    const base = history.find(before);
    if (base)
        return { command, base, pullRequest: command === 'apply' ? head : undefined };
    const [parent] = history.parentsOf(head);
    if (!parent)
        return { command: undefined, remark: 'This is the first commit, so no version has changed.' };
    const remark = 'The commit before this push is gone, so only the last commit is compared. Catch up with a manual run.';
    return { command, base: history.require(parent), pullRequest: command === 'apply' ? head : undefined, remark };
}
async function choose(env, payload, { mode, options }, history) {
    const { GITHUB_EVENT_NAME: name = '', GITHUB_REF: ref = '' } = env;
    const defaultRef = `refs/heads/${payload.repository?.default_branch ?? 'main'}`;
    const applies = mode === 'apply' || (mode === 'auto' && ref === defaultRef);
    if (mode === 'status' || (mode === 'auto' && name === 'schedule'))
        return { command: 'status' };
    if (payload.pull_request)
        return forPullRequest(name, payload.pull_request, mode, history);
    if (name === 'merge_group')
        return { command: 'check', base: history.require(payload.merge_group?.base_sha) };
    if (payload.deleted)
        return { command: undefined };
    const unmerged = payload.issue?.pull_request !== undefined || /^refs\/(pull|heads\/gh-readonly-queue)\//.test(ref);
    if (name === 'push' && !unmerged && (applies || ref === defaultRef))
        return forPush(payload, applies ? 'apply' : 'check', history);
    if (name === 'push' || mode === 'check' || unmerged) {
        return {
            command: 'check',
            base: options.to && name !== 'push' ? undefined : history.forkPoint(history.head, defaultRef),
        };
    }
    if (mode === 'apply' && name !== 'workflow_dispatch')
        return { command: 'apply' };
    if (name !== 'workflow_dispatch')
        throw new errors/* UsageError */.eb(`mode: auto does not know the event ${name}. Set mode to check, apply or status.`);
    return applies
        ? { command: 'apply' }
        : { command: 'apply', dryRun: true, remark: 'This is not the default branch, so this is a dry run.' };
}
async function taskFor(env, inputs, history) {
    const file = env.GITHUB_EVENT_PATH ?? '';
    const payload = (0,external_node_fs_.existsSync)(file) ? JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8')) : {};
    const task = await choose(env, payload, inputs, history);
    const refused = inputs.mode === 'apply' && task.command === 'check';
    return refused ? { ...task, remark: 'An unmerged pull request never applies, so it is only checked.' } : task;
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/repo/git.ts
var git = __webpack_require__(38800);
;// CONCATENATED MODULE: ./src/action/history.ts



const DEPTHS = [50, 1000, 2 ** 31 - 1];
/** Gets the commits that a depth-1 checkout lacks. */
class History {
    token;
    git;
    constructor(dir, token) {
        this.token = token;
        this.git = new git/* Git */.T(dir);
    }
    get head() {
        const head = this.git.commit('HEAD');
        if (!head)
            throw new errors/* UsageError */.eb('There is no git checkout here. Add actions/checkout before this step.');
        return head;
    }
    /** From the commit itself, since a shallow clone hides its parents from everything else. */
    parentsOf(commit) {
        const header = this.git.ask('cat-file', '-p', commit)?.split('\n\n')[0] ?? '';
        return [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent = '']) => parent);
    }
    /** Absent if the remote does not have it either. */
    find(commit) {
        if (commit === undefined || !/^[0-9a-f]{7,64}$/.test(commit) || /^0+$/.test(commit))
            return undefined;
        return this.git.commit(commit) ?? this.fetch(commit, 1);
    }
    require(commit) {
        const found = this.find(commit);
        if (found)
            return found;
        throw new errors/* UsageError */.eb(`The commit ${commit ?? 'before this one'} could not be fetched. Give the job contents: read, or check out with fetch-depth: 0.`);
    }
    /** GitHub makes this commit in the background, so just after a push it can be missing or stale. */
    async mergeCommit(pullRequest, head) {
        for (let attempt = 0; attempt < 3; attempt++) {
            if (attempt > 0)
                await (0,promises_.setTimeout)(2000);
            const merge = this.fetch(`refs/pull/${pullRequest}/merge`, 2);
            if (merge && (head === undefined || this.parentsOf(merge)[1] === head))
                return merge;
        }
        return undefined;
    }
    /** Where `commit` left `other`, a ref or a commit. */
    forkPoint(commit, other) {
        for (const depth of DEPTHS) {
            const tip = this.fetch(other, depth) ?? this.git.commit(other.replace('refs/heads/', 'origin/')) ?? this.git.commit(other);
            this.fetch(commit, depth);
            const base = tip && this.git.ask('merge-base', commit, tip);
            if (base)
                return base;
        }
        throw new errors/* UsageError */.eb(`This commit shares no history with ${other}, or that could not be fetched. Check out with fetch-depth: 0.`);
    }
    fetch(what, depth) {
        // A depth would cut a full clone short.
        const limit = this.git.ask('rev-parse', '--is-shallow-repository') === 'true' ? [`--depth=${depth}`] : [];
        for (const env of this.token ? [{}, this.authorization()] : [{}]) {
            try {
                this.git.bytes(['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...limit, 'origin', what], { env });
                return this.git.commit('FETCH_HEAD');
            }
            catch {
                // The checkout may not have kept its credentials.
            }
        }
        return undefined;
    }
    /** In the environment, where no process list shows it, and for GitHub's own address only. */
    authorization() {
        return {
            GIT_CONFIG_COUNT: '1',
            GIT_CONFIG_KEY_0: `http.${process.env.GITHUB_SERVER_URL ?? 'https://github.com'}/.extraheader`,
            GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${this.token ?? ''}`).toString('base64')}`,
        };
    }
}

;// CONCATENATED MODULE: ./src/action/publisher.ts






/** Two requests an edit, against a limit of 1,000 an hour. */
const EDIT_EVERY_MS = 20_000;
const LAST_EDIT_MS = { usual: 30_000, cancelled: 1500 };
function runLink() {
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = process.env;
    return server && repository && run ? `\n[Workflow run](${server}/${repository}/actions/runs/${run})\n` : '';
}
/** Keeps the comment current. Nothing here fails the step or holds up a rollout. */
class Publisher {
    comment;
    standing = new Map();
    queue = Promise.resolve();
    timer;
    nextEdit = 0;
    warned = false;
    constructor(comment) {
        this.comment = comment;
    }
    progress(progress) {
        this.standing.set(progress.cluster.name, progress);
        if (this.timer)
            return;
        const edit = () => {
            this.nextEdit = Date.now() + EDIT_EVERY_MS;
            const written = this.write((bytes) => this.progressText(bytes), false);
            void written.then(() => (this.timer = undefined));
        };
        this.timer = setTimeout(edit, Math.max(0, this.nextEdit - Date.now())).unref();
    }
    async finish(section, onlyToCorrect, cancelled) {
        clearTimeout(this.timer);
        const written = this.write(section, onlyToCorrect);
        await Promise.race([written, (0,promises_.setTimeout)(LAST_EDIT_MS[cancelled ? 'cancelled' : 'usual'], undefined, { ref: false })]);
    }
    progressText(bytes) {
        const all = [...this.standing.values()];
        const report = { command: 'apply', ok: true, clusters: all.map(({ cluster }) => cluster), findings: [] };
        const lines = all
            .filter(({ cluster }) => !cluster.result)
            .map((each) => `\n**${(0,markup/* plain */.pj)(each.cluster.name)}**: ${(0,markup/* plain */.pj)((0,progress/* progressLine */.o)(each))}\n`);
        return (0,markdown/* toMarkdown */.l)(report, bytes - 2000) + lines.slice(0, 3).join('');
    }
    write(section, onlyToCorrect) {
        const linked = (bytes) => section(bytes - 500) + runLink();
        return (this.queue = this.queue
            .then(() => this.comment?.write(linked, onlyToCorrect))
            .catch((error) => this.warn(error)));
    }
    warn(error) {
        if (this.warned)
            return;
        this.warned = true;
        const readOnly = error.status === 403;
        const why = readOnly ? 'the token may not write to pull requests, as on a fork' : (0,errors/* messageOf */.bD)(error).slice(0, 200);
        core.warning(`The comment was not written: ${why}. The job summary has the report.`);
    }
}

// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/action/results.ts
// What a step leaves behind: its log, annotations, summary and outputs.







const SUMMARY_BYTES = 1_000_000;
/** GitHub shows no more of each level. */
const ANNOTATIONS = 10;
/** The runner would obey a line that starts with `::`, or that holds `##[` anywhere. */
function log(text) {
    core.info(text.replace(/^(\s*):(?=:)/gm, '$1: ').replaceAll('##[', '## ['));
}
function summarize(markdown) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (file)
        (0,external_node_fs_.appendFileSync)(file, markdown);
}
function annotate({ findings }) {
    for (const level of ['error', 'warning', 'notice']) {
        for (const { rule, cluster, place, message, fix } of findings
            .filter(({ severity }) => severity === level)
            .slice(0, ANNOTATIONS)) {
            const title = cluster === undefined ? rule : `${rule} (${cluster})`;
            core[level](`${message}\nFix: ${fix}`, { title, file: place?.file, startLine: place?.line });
        }
    }
}
function setOutputs(report) {
    const changed = report.clusters.filter((cluster) => cluster.changed);
    const file = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'skewline-report-')), 'report.json');
    (0,external_node_fs_.writeFileSync)(file, (0,json/* toJson */.a)(report));
    core.setOutput('ok', String(report.ok));
    core.setOutput('changed', String(changed.length > 0));
    core.setOutput('report-file', file);
    core.setOutput('matrix', JSON.stringify({ include: changed.map(({ name }) => ({ cluster: name })) }));
}
function publishResults(report) {
    log((0,report_text/* toText */.fE)(report));
    annotate(report);
    summarize((0,markdown/* toMarkdown */.l)(report, SUMMARY_BYTES));
    setOutputs(report);
}

;// CONCATENATED MODULE: ./src/action/main.ts















const NOTHING = { command: 'check', ok: true, clusters: [], findings: [] };
async function perform(task, inputs, credentials, publisher) {
    const { command, base, head } = task;
    const options = {
        ...inputs.options,
        ...credentials.options,
        base,
        head,
        dryRun: task.dryRun ?? inputs.options.dryRun,
    };
    const observer = {
        log: (cluster, line, at) => log((0,progress/* logLines */.O)(cluster, line, at)),
        progress: (progress) => (options.dryRun ? undefined : publisher.progress(progress)),
    };
    const { signal, release } = (0,run/* cancellation */.W)();
    try {
        const report = command
            ? await (0,run/* runCommand */.d)(command, options, { clock: clock/* systemClock */.m, processes: processes/* localProcesses */.D, observer, signal })
            : NOTHING;
        publishResults(report);
        const quiet = report.clusters.length === 0 && report.findings.every(({ severity }) => severity === 'notice');
        // A merge that rolls nothing out leaves the check's comment as it is.
        if (!quiet || command === 'check')
            await publisher.finish((bytes) => (0,markdown/* toMarkdown */.l)(report, bytes), quiet, signal.aborted);
        return report.ok;
    }
    finally {
        release();
    }
}
async function reportFailure(error, publisher) {
    const place = error instanceof errors/* UsageError */.eb ? error.place : undefined;
    core.error((0,errors/* messageOf */.bD)(error), { title: 'Skewline', file: place?.file, startLine: place?.line });
    if (!(error instanceof errors/* UsageError */.eb) && error instanceof Error)
        log(error.stack ?? '');
    const text = `### ❌ Skewline could not run\n\n${place ? (0,markup/* code */.aY)(`${place.file}:${place.line}`) : 'Error'}: ${(0,markup/* plain */.pj)((0,errors/* messageOf */.bD)(error))}\n`;
    summarize(text);
    setOutputs({ ...NOTHING, ok: false });
    await publisher.finish(() => text, false, false);
}
async function runAction() {
    let publisher = new Publisher(undefined);
    let credentials;
    try {
        const token = secretInput('github-token');
        if (token)
            core.setSecret(token);
        credentials = takeCredentials();
        const inputs = readInputs();
        const { dir, config, clusters } = inputs.options;
        const task = await taskFor(process.env, inputs, new History(dir, token));
        if (task.remark)
            core.warning(task.remark);
        if (token && inputs.comment)
            publisher = new Publisher(new Comment(token, task.pullRequest, [dir, config, ...clusters].join('\n')));
        return (await perform(task, inputs, credentials, publisher)) ? 0 : 1;
    }
    catch (error) {
        await reportFailure(error, publisher);
        return error instanceof errors/* UsageError */.eb ? 2 : 1;
    }
    finally {
        credentials?.remove();
    }
}
async function main() {
    const status = await runAction();
    process.stdout.write('', () => process.exit(status));
}


/***/ }),

/***/ 38800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);


/** Settings that would otherwise let git run a program while it only reads. */
const READ_ONLY = ['-c', 'core.fsmonitor=false', '--no-optional-locks', '--literal-pathspecs'];
class Git {
    dir;
    constructor(dir) {
        this.dir = dir;
    }
    /** Throws with git's own words. */
    bytes(args, { input, env } = {}) {
        const run = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...READ_ONLY, ...args], {
            cwd: this.dir,
            input,
            env: { ...process.env, GIT_TERMINAL_PROMPT: '0', ...env },
            maxBuffer: 2 ** 31 - 1,
        });
        if (run.error)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`git could not be run: ${run.error.message}`);
        if (run.status !== 0)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`git ${args[0] ?? ''} failed: ${run.stderr.toString().trim()}`);
        return run.stdout;
    }
    /** The answer, or nothing if git gives none. */
    ask(...args) {
        try {
            return this.bytes(args).toString().trimEnd();
        }
        catch {
            return undefined;
        }
    }
    /** The fields of an answer given with `-z`. */
    fields(...args) {
        return this.bytes(args).toString().split('\0').slice(0, -1);
    }
    commit(ref) {
        return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    }
    /** Where HEAD left the default branch. */
    mergeBase() {
        for (const branch of ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master']) {
            const base = this.ask('merge-base', 'HEAD', branch);
            if (base)
                return base;
        }
        return undefined;
    }
}


/***/ })

};
