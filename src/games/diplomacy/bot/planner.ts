// Finds a good set of movement orders by trying changes to a plan, and keeping those that help.
import type { Random } from '../../../engine/chance';
import type { Order } from '../orders';
import { appraise } from './appraise';
import { championOf, HOLD, orderOf, type Front, type March, type Site, type Task, type Troop } from './front';

const TRIES_PER_UNIT = 100;

/** The tasks that a change replaced, oldest first. */
export type Change = [Troop, Task][];

function setTask(troop: Troop, task: Task): void {
  if (troop.task.type === 'move') troop.task.site.entrant = null;
  troop.task = task;
  if (task.type === 'move') task.site.entrant = troop;
}

export function undo(change: Change): void {
  for (const [troop, task] of change.toReversed()) setTask(troop, task);
}

function assign(troop: Troop, task: Task, change: Change): void {
  change.push([troop, troop.task]);
  setTask(troop, task);
}

const isChanged = (troop: Troop, change: Change): boolean => change.some(([changed]) => changed === troop);

/** Calls some of the units beside a site to give support there. */
function rally(site: Site, change: Change, random: Random): void {
  if (!site.foe && site.threats.length === 0) return;
  const keenness = random.random(3);
  for (const helper of site.helpers) {
    if (isChanged(helper, change) || random.random(2) >= keenness) continue;
    assign(helper, { type: 'support', site }, change);
  }
}

/** Orders a move with what it needs: a clear way, its convoy, and perhaps support and a unit to follow. */
function launch(troop: Troop, march: March, change: Change, random: Random): void {
  const { site, fleets } = march;
  const rival = site.entrant;
  if (rival) assign(rival, site.helpers.includes(rival) ? { type: 'support', site } : HOLD, change);
  assign(troop, march, change);
  for (const fleet of fleets) assign(fleet, { type: 'convoy', army: troop }, change);
  const ahead = site.troop;
  if (ahead && ahead.task.type !== 'move' && !isChanged(ahead, change)) {
    launch(ahead, random.pick(ahead.marches), change, random);
  }
  rally(site, change, random);
  if (troop.site.entrant || random.random(4) > 0) return;
  const follower = troop.site.helpers[random.random(troop.site.helpers.length + 1)];
  const step = follower?.marches.find((other) => other.site === troop.site);
  if (follower && step && !isChanged(follower, change)) launch(follower, step, change, random);
}

/** Halts the moves that a change has left without their convoy, or blocked by a unit of ours. */
function haltBlocked(troops: readonly Troop[], change: Change): void {
  for (const troop of troops) {
    if (troop.task.type !== 'move') continue;
    const { site, fleets } = troop.task;
    const ahead = site.troop?.task;
    const isBlocked = ahead !== undefined && (ahead.type !== 'move' || ahead.site === troop.site);
    if (isBlocked || fleets.some(({ task }) => task.type !== 'convoy' || task.army !== troop)) {
      assign(troop, HOLD, change);
      haltBlocked(troops, change);
      return;
    }
  }
}

/** Makes one random change that leaves the plan coherent. */
export function vary({ troops }: Front, random: Random): Change {
  const change: Change = [];
  const troop = random.pick(troops);
  const kind = random.random(8);
  if (kind === 0) {
    assign(troop, HOLD, change);
    rally(troop.site, change, random);
  } else if (kind === 1) assign(troop, random.pick(troop.supports), change);
  else launch(troop, random.pick(troop.marches), change, random);
  haltBlocked(troops, change);
  return change;
}

/** Gives each unit that stays, and carries nobody, the support that helps most. */
export function employIdle(front: Front): void {
  for (const troop of front.troops.filter((other) => orderOf(other).type === 'hold')) {
    let best = { task: HOLD, worth: -Infinity };
    for (const task of troop.supports) {
      if (task.type !== 'support' || !championOf(task.site)) continue;
      setTask(troop, task);
      const worth = appraise(front);
      if (worth > best.worth) best = { task, worth };
    }
    setTask(troop, best.task);
  }
}

export const ordersOf = ({ troops }: Front): Order[] => troops.map(orderOf);

/** Leaves its plan in the front. */
export function plan(front: Front, random: Random, triesPerUnit = TRIES_PER_UNIT): Order[] {
  let best = appraise(front);
  for (let tries = triesPerUnit * front.troops.length; tries > 0; tries--) {
    const change = vary(front, random);
    const worth = appraise(front);
    if (worth >= best) best = worth;
    else undo(change);
  }
  employIdle(front);
  return ordersOf(front);
}
