import type { Random } from '../../src/engine/chance';
import type { Viewer } from '../../src/engine/game';
import type { GameKit } from '../../src/engine/kit';
import type { GameText } from '../../src/engine/text';
import { loadKit, loadText } from '../../src/games/load';

/** A game's `scramble.ts`: changes, in place, all of a state that the viewer may not know. */
export type Scramble = (state: unknown, viewer: Viewer, random: Random) => void;

/** One game at one size of table. */
export interface Subject extends GameKit {
  /** Judges included. */
  seats: number;
  text: GameText;
  scramble: Scramble | undefined;
}

const scrambles = import.meta.glob<Scramble>('../../src/games/*/scramble.ts', { import: 'scramble' });

export async function loadSubject(id: string, players: number): Promise<Subject> {
  const kit = await loadKit(id);
  if (!kit) throw new Error(`There is no game "${id}"`);
  return {
    ...kit,
    seats: players + kit.about.judges,
    text: await loadText(id),
    scramble: await scrambles[`../../src/games/${id}/scramble.ts`]?.(),
  };
}
