import type { Random } from '../../src/engine/chance';
import type { Viewer } from '../../src/engine/game';
import type { GameKit } from '../../src/engine/kit';
import { LANGUAGES } from '../../src/engine/languages';
import { limitsFor, type Role, ROLES, rolesFor } from '../../src/engine/roles';
import type { GameText } from '../../src/engine/text';
import { loadKit } from '../../src/games/load';
import { loadText } from '../../src/games/texts';

/** A game's `scramble.ts`: changes, in place, all of a state that the viewer may not know. */
export type Scramble = (state: unknown, viewer: Viewer, random: Random) => void;

/** A game's `census.ts`: every card wherever it lies, and the cards that should exist at that moment. */
export type Census = (state: unknown) => { held: string[]; deck: string[] };

/** One game at one size of table. */
export interface Subject extends GameKit {
  /** With the most judges and audience at the largest table, and the fewest at any other. */
  roles: Role[];
  /** One for each language. */
  texts: GameText[];
  scramble: Scramble | undefined;
  census: Census | undefined;
}

const scrambles = import.meta.glob<Scramble>('../../src/games/*/scramble.ts', { import: 'scramble' });
const censuses = import.meta.glob<Census>('../../src/games/*/census.ts', { import: 'census' });

export async function loadSubject(id: string, players: number): Promise<Subject> {
  const kit = await loadKit(id);
  if (!kit) throw new Error(`There is no game "${id}"`);
  const largest = Object.fromEntries(ROLES.map((role) => [role, limitsFor(kit.about, role).most]));
  return {
    ...kit,
    roles: rolesFor(kit.about, players === kit.about.maxSeats ? largest : { player: players }),
    texts: await Promise.all(LANGUAGES.map((language) => loadText(id, language))),
    scramble: await scrambles[`../../src/games/${id}/scramble.ts`]?.(),
    census: await censuses[`../../src/games/${id}/census.ts`]?.(),
  };
}
