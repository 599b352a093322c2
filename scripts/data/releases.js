// Releases, their dates and the etcd that each one ships.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { moduleReleases, openRepository, requireRepository } from './inputs.js';
import { byRelease, FIRST_MINOR, newestOfEachMinor, parseRelease } from './versions.js';

/** From kubernetes.io/releases, for as long as endoflife.date does not list them. */
const ANNOUNCED = [
  { releaseCycle: '1.37', releaseDate: '2026-08-26', eol: '2027-10-28' },
  { releaseCycle: '1.38', releaseDate: '2026-12-16', eol: '2028-02-28' },
];

/** A last patch can follow the end of life by some weeks. */
const MONTH_MS = 31 * 86_400_000;

export function readCycles(options) {
  const repository = requireRepository('endoflife-date/endoflife.date', options);
  const listed = parse(repository.read('products/kubernetes.md').split(/^---$/m)[1]).releases;
  const cycles = new Map([...ANNOUNCED, ...listed].map((cycle) => [Number(cycle.releaseCycle.split('.')[1]), cycle]));
  return { label: repository.label, date: repository.date, cycles: [...cycles].sort(([a], [b]) => a - b) };
}

/** The release whose source is read for each minor. */
export function newestReleases({ cycles }, options) {
  const latest = cycles.map(([, cycle]) => parseRelease(cycle.latest ?? '')).filter(Boolean);
  const all = [...latest, ...moduleReleases('kubernetes', options)];
  return newestOfEachMinor(all.filter(({ minor }) => minor >= FIRST_MINOR - 1));
}

function moduleDate({ minor, patch }, { cache }) {
  const file = join(cache, `mod/cache/download/k8s.io/kubernetes/@v/v1.${minor}.${patch}.info`);
  return JSON.parse(readFileSync(file, 'utf8')).Time.slice(0, 10);
}

/** Patches have no gaps, so every one up to the newest exists. Some have no known date. */
function kubernetesReleases(tags, cycles, sources, options) {
  const dates = new Map(tags.map(({ minor, patch, date }) => [`${minor}.${patch}`, date]));
  for (const [minor, cycle] of cycles) {
    dates.set(`${minor}.0`, cycle.releaseDate);
    if (cycle.latest) dates.set(cycle.latest.slice(2), cycle.latestReleaseDate);
  }
  return cycles.flatMap(([minor]) => {
    const source = sources.find((candidate) => candidate.minor === minor);
    return Array.from({ length: (source?.patch ?? 0) + 1 }, (_, patch) => {
      const date = dates.get(`${minor}.${patch}`) ?? (patch === source.patch ? moduleDate(source, options) : undefined);
      return { minor, patch, build: 0, date };
    });
  });
}

function kubeadmEtcd({ minor, patch }, sources, probes) {
  const same = (other) => other.minor === minor && other.patch === patch;
  const constants = sources.find(same)?.read('kubernetes/cmd/kubeadm/app/constants/constants.go') ?? '';
  return /DefaultEtcdVersion = "(\d+\.\d+\.\d+)/.exec(constants)?.[1] ?? probes.find(same)?.etcdVersion();
}

function withEtcd(repository, path, pattern) {
  return repository
    .releases()
    .filter(({ minor, build }) => build > 0 && minor >= FIRST_MINOR)
    .map((release) => ({ ...release, etcd: pattern.exec(repository.read(path, release.tag))?.[1] }));
}

/** Without K3s's own repository: its upgrade image has the same tags, and RKE2 ships each patch within days of it. */
function estimatedK3s(repository, rke2, kubernetes) {
  return repository
    .releases()
    .filter(({ build }) => build > 0)
    .map((release) => {
      const samePatch = (other) => other.minor === release.minor && other.patch === release.patch;
      const twins = rke2.filter(samePatch).toSorted(byRelease);
      const twin = twins.findLast(({ build }) => build <= release.build) ?? twins[0] ?? kubernetes.find(samePatch);
      return { ...release, date: twin?.date };
    })
    .filter(({ date }) => date);
}

/** For each minor, `patch[+build] [date [etcd]]` entries joined by commas. */
function byMinor(releases) {
  const table = {};
  for (const { minor, patch, build, date, etcd } of releases.toSorted(byRelease)) {
    const entry = [build ? `${patch}+${build}` : String(patch), date, etcd].filter(Boolean).join(' ');
    if (minor >= FIRST_MINOR) table[minor] = table[minor] ? `${table[minor]},${entry}` : entry;
  }
  return table;
}

export function releaseTables({ label, date, cycles }, sources, probes, options) {
  const api = requireRepository('kubernetes/api', options);
  const rke2Repository = requireRepository('rancher/rke2', options);
  const k3sRepository = openRepository('k3s-io/k3s', options);
  const k3sUpgrade = k3sRepository ? undefined : requireRepository('k3s-io/k3s-upgrade', options);

  const kubernetes = kubernetesReleases(api.releases(), cycles, sources, options).map((release) => ({
    ...release,
    etcd: kubeadmEtcd(release, sources, probes),
  }));
  const rke2 = withEtcd(rke2Repository, 'scripts/version.sh', /ETCD_VERSION:-v(\d+\.\d+\.\d+)/);
  const k3s = k3sRepository
    ? withEtcd(k3sRepository, 'go.mod', /k3s-io\/etcd\S* v(3\.\d+\.\d+)/)
    : estimatedK3s(k3sUpgrade, rke2, kubernetes);
  return {
    source: {
      endOfLife: `${label}; kubernetes.io/releases`,
      kubernetes: `tags of ${api.label}; ${label}; the Go module k8s.io/kubernetes; kubeadm binaries`,
      rke2: `tags of ${rke2Repository.label}`,
      k3s: k3sRepository ? `tags of ${k3sRepository.label}` : `tags of ${k3sUpgrade.label}, with RKE2's dates`,
    },
    endOfLife: Object.fromEntries(cycles.map(([minor, { eol }]) => [minor, eol])),
    lastClosedMinor: cycles.findLast(([, { eol }]) => Date.parse(eol) + MONTH_MS < Date.parse(date))[0],
    estimatedDates: k3sRepository ? [] : ['k3s'],
    releases: { kubernetes: byMinor(kubernetes), rke2: byMinor(rke2), k3s: byMinor(k3s) },
  };
}
