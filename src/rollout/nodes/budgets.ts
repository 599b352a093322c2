import { PODS, type Budget, type Pod } from '../../kube/resources.js';
import { ifPermitted } from '../../live/permitted.js';
import { budgetIndex, daemonSetOf, keyOf, readBudgets } from '../../live/pods.js';
import type { Followed, Kube } from '../../model/kube.js';
import { Listeners, listenersOf, type Subscribe } from '../../model/waiting.js';

/** The disruption budgets, watched so that a refused eviction is tried again the moment that it can pass. */
export class Budgets {
  private readonly waiting = new Map<string, Listeners>();

  private constructor(
    private readonly kube: Kube,
    private readonly followed: Followed<Budget> | undefined,
  ) {
    followed?.subscribe((budget) => {
      const key = budget && keyOf(budget);
      const allowed = key !== undefined && followed.get(key) ? (budget?.status?.disruptionsAllowed ?? 0) : Infinity;
      for (const [waitedFor, listeners] of this.waiting)
        if (waitedFor === (key ?? waitedFor)) listeners.emitTo(allowed);
    });
  }

  static async open(kube: Kube): Promise<Budgets> {
    return new Budgets(kube, await ifPermitted(readBudgets((resource) => kube.follow<Budget>(resource))));
  }

  of(pod: Pod): Budget[] {
    return budgetIndex(this.followed?.items() ?? [])(pod);
  }

  room(pod: Pod): Subscribe[] {
    return this.of(pod).map((budget) => listenersOf(this.waiting, keyOf(budget)).subscribe);
  }

  /** The budgets that each node's pods are under. */
  async byNode(): Promise<Map<string, Set<string>>> {
    const budgets = this.followed?.items() ?? [];
    const budgetsOf = budgetIndex(budgets);
    const found = new Map<string, Set<string>>();
    for (const pod of budgets.length > 0 ? await this.kube.list<Pod>(PODS) : []) {
      const node = pod.spec?.nodeName ?? '';
      for (const budget of daemonSetOf(pod) ? [] : budgetsOf(pod))
        found.set(node, (found.get(node) ?? new Set<string>()).add(keyOf(budget)));
    }
    return found;
  }

  close(): void {
    this.followed?.stop();
  }
}
