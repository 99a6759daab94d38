import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import type { Seat } from '../../src/engine/game';
import { LEVELS, TOKEN_EFFORT } from '../../src/engine/kit';
import type { Play } from '../../src/engine/play';
import { solve } from '../../src/session/bots/puzzle';
import { samplePositions } from './matches';
import { expectEqual } from './quick';
import { fork } from './steps';
import type { Subject } from './subject';

const POSITIONS = 6;

/** Gives other words to every note that the seat can't read, and says whether there was one. */
function rewriteNotes({ notebook }: Play, seat: Seat): boolean {
  const hidden = [...notebook.pages].filter(
    ([id, { readers }]) => !readers.includes(seat) && !notebook.opened.has(id),
  );
  for (const [id, page] of hidden) notebook.pages.set(id, { ...page, text: 'other' });
  return hidden.length > 0;
}

/** Sealed moves are not in a game's state until their round ends, so `test/table/bots.test.ts` changes those. */
export function botsAreBlind(subject: Subject): void {
  const { about, bot, scramble } = subject;
  const random = seededChance(0);
  let compared = 0;
  for (const { play } of samplePositions(subject)) {
    if (play.betweenHands || play.stirring) continue;
    const { seat } = random.pick(play.prompts.filter(({ optional }) => !optional));
    const twin = fork(play);
    scramble?.(twin.state, seat, random);
    const redealt = scramble !== undefined && !isDeepStrictEqual(twin.state, play.state);
    if (!rewriteNotes(twin, seat) && !redealt) continue;

    for (const level of LEVELS) {
      const choice = (game: Play): unknown => {
        const [view, notes] = [game.view(seat), game.notebook.readBy(seat)];
        return solve(bot, { game: about.id, view, notes, level, seed: compared }, TOKEN_EFFORT);
      };
      expectEqual(choice(twin), choice(play), `the ${level} bot's choice`);
    }
    if (++compared === POSITIONS) break;
  }
  if (scramble) expect(compared, 'positions whose hidden cards were changed').toBe(POSITIONS);
}
