// Weighs the moves of one phase against each other, by the strengths of the DATC's section 5.
//
// Convoys are settled first, as all else follows from them. While some are open, a question has a best and a worst
// answer: `hopeful` asks for the best. Once all are settled the two agree.
import { type Advance, type Force, seasOf } from './forces';
import type { Power } from './provinces';
import { chainOf } from './seas';

export type Passage = 'clear' | 'broken' | 'paradox';

const NO_MOVES: readonly Advance[] = [];

/** The move that meets this one head to head. Units that pass by convoy don't meet. */
export function opponentOf({ force, defender, bySea }: Advance): Advance | undefined {
  const other = defender?.move;
  return other?.defender === force && !bySea && !other.bySea ? other : undefined;
}

export class Battle {
  readonly #passages = new Map<Advance, Passage>();
  /** The open convoys that have been asked about since this was last emptied. */
  #consulted: Advance[] = [];

  constructor(forces: readonly Force[]) {
    let open: Advance[] = [];
    for (const { move } of forces) if (move?.bySea) open.push(move);
    while (open.length > 0) {
      const waits = new Map(open.map((convoy) => [convoy, this.#trySettling(convoy)]));
      // Szykman's rule: an army whose convoy is part of a paradox stays, and affects nothing.
      if (open.every((convoy) => !this.#passages.has(convoy)))
        for (const convoy of paradoxesIn(waits)) this.#passages.set(convoy, 'paradox');
      open = open.filter((convoy) => !this.#passages.has(convoy));
    }
  }

  passageOf(move: Advance): Passage {
    return this.#passages.get(move) ?? 'clear';
  }

  /** `followers` are the moves that wait for this one to make room. */
  succeeds(move: Advance, hopeful = true, followers = NO_MOVES): boolean {
    if (!this.#arrives(move, hopeful)) return false;
    const stayer = this.stayerAgainst(move, hopeful, followers);
    if (stayer?.unit.power === move.force.unit.power) return false;
    const attack = this.strength(move.force, hopeful, stayer?.unit.power);
    if (stayer && attack <= this.resistance(stayer, move, !hopeful)) return false;
    return move.contenders.every((rival) => rival === move || attack > this.prevention(rival, !hopeful));
  }

  /** The unit that must be dislodged if a move is to succeed. */
  stayerAgainst(move: Advance, hopeful = true, followers = NO_MOVES): Force | undefined {
    const { defender } = move;
    const onward = defender?.move;
    if (!onward || opponentOf(move)) return defender;
    // To come back to a follower is to have gone round a ring, which turns unless something else stops it.
    const leaves = followers.includes(onward) || this.succeeds(onward, hopeful, [...followers, move]);
    return leaves ? undefined : defender;
  }

  /** A unit and its uncut supports. No power's support counts towards dislodging its own unit, the `victim`'s. */
  strength({ supporters }: Force, hopeful = true, victim?: Power): number {
    let strength = 1;
    for (const supporter of supporters)
      if (supporter.unit.power !== victim && !this.cutterOf(supporter, !hopeful)) strength++;
    return strength;
  }

  /** A unit that failed to move away has no support where it stands, unless it is fighting head to head. */
  resistance(stayer: Force, move: Advance, hopeful = true): number {
    return stayer.move && !opponentOf(move) ? 1 : this.strength(stayer, hopeful);
  }

  /** How strongly a move keeps others out of its target. The loser of a head-to-head battle keeps nobody out. */
  prevention(move: Advance, hopeful = true): number {
    if (!this.#arrives(move, hopeful)) return 0;
    const opponent = opponentOf(move);
    return opponent && this.succeeds(opponent, !hopeful) ? 0 : this.strength(move.force, hopeful);
  }

  /** Any foreign attack cuts a support, but one from where the support is aimed has to dislodge it. */
  cutterOf({ unit, attacks, helps }: Force, hopeful = true): Advance | undefined {
    return attacks.find((attack) => {
      if (attack.force.unit.power === unit.power) return false;
      const isTarget = attack.force === helps?.move?.defender;
      return isTarget ? this.succeeds(attack, hopeful) : this.#arrives(attack, hopeful);
    });
  }

  #arrives(move: Advance, hopeful: boolean): boolean {
    if (!move.bySea) return true;
    const passage = this.#passages.get(move);
    if (passage) return passage === 'clear';
    this.#consulted.push(move);
    return hopeful;
  }

  /** Settles a convoy if that can be done yet, and gives the open convoys on which its fleets' fates hang. */
  #trySettling(convoy: Advance): Advance[] {
    const safe: Force[] = [];
    const doubtful: Force[] = [];
    const waits: Advance[] = [];
    for (const fleet of convoy.carriers) {
      this.#consulted = [];
      if (!fleet.attacks.some((attack) => this.succeeds(attack, true))) safe.push(fleet);
      else if (!fleet.attacks.some((attack) => this.succeeds(attack, false))) {
        doubtful.push(fleet);
        waits.push(...this.#consulted);
      }
    }
    const crosses = (fleets: Force[]): boolean =>
      chainOf(convoy.force.province, convoy.target, seasOf(fleets)) !== undefined;
    if (crosses(safe)) this.#passages.set(convoy, 'clear');
    else if (!crosses([...safe, ...doubtful])) this.#passages.set(convoy, 'broken');
    return waits;
  }
}

/** The convoys that wait only on each other. One that merely waits on those is settled after them, as usual. */
function paradoxesIn(waits: ReadonlyMap<Advance, readonly Advance[]>): Advance[] {
  const awaitedBy = (convoy: Advance): Set<Advance> => {
    const awaited = new Set(waits.get(convoy));
    for (const other of awaited) for (const next of waits.get(other) ?? []) awaited.add(next);
    return awaited;
  };
  return [...waits.keys()].filter((convoy) =>
    [...awaitedBy(convoy)].every((other) => awaitedBy(other).has(convoy)),
  );
}
