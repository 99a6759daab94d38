import type { Seat, Tagged } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import type { Lobby } from '../lobby';
import type { TableState } from '../state';
import { isGameOfSkill } from './levels';
import { secretSeed, type Thinker } from './thinker';

export function allowsHints(lobby: Lobby, kit: GameKit): boolean {
  const { hintOption } = kit.rules;
  return isGameOfSkill(kit) && (hintOption ? lobby.options[hintOption] : lobby.hints) === true;
}

export function withHints(lobby: Lobby, hints: boolean, { rules: { hintOption } }: GameKit): Lobby {
  return hintOption ? { ...lobby, options: { ...lobby.options, [hintOption]: hints } } : { ...lobby, hints };
}

/** Asks a hard bot what it would do in a seat of this device. */
export class Adviser {
  private salt: number | undefined;

  constructor(private readonly thinker: Thinker) {}

  async hint({ lobby, kit, match }: TableState, seat: Seat): Promise<Tagged | undefined> {
    if (!lobby || !kit || !match || !allowsHints(lobby, kit)) return undefined;
    const sight = match.sights.find(({ viewer }) => viewer === seat);
    const { prompt, notes = {} } = match.seats[seat] ?? {};
    if (!sight || !prompt || prompt.optional) return undefined;
    // Asking twice gives the same advice, and no other seat can work out what that was.
    this.salt ??= secretSeed();
    const seed = this.salt + (match.step * match.seats.length + seat);
    const puzzle = { view: sight.view, notes, level: 'hard', seed } as const;
    return this.thinker.think({ kit, puzzle, wanted: () => true, urgent: true });
  }
}
