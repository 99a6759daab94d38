import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { type Random, seededChance } from '../../src/engine/chance';
import type { SeatMove, Viewer } from '../../src/engine/game';
import { LEVELS, TOKEN_EFFORT } from '../../src/engine/kit';
import type { Play } from '../../src/engine/play';
import { samplePositions } from './matches';
import { copyOf, expectEqual, someOf } from './quick';
import { fork, type Step, take, viewersOf } from './steps';
import type { Subject } from './subject';

const VIEWERS_PER_POSITION = 3;

/** The step as it might go in the scrambled game: other chance, and another move where the real one can't be made. */
function twinStep(subject: Subject, twin: Play, step: Step, random: Random): Step {
  const adapt = ({ seat, move }: SeatMove): SeatMove => ({
    seat,
    move: twin.refusal(seat, move)
      ? subject.bot(twin.view(seat), 'random', random, twin.notebook.readBy(seat))
      : move,
  });
  const seed = step.seed + 1;
  if (step.type === 'move') return { ...step, ...adapt(step), seed };
  return step.type === 'resolve' ? { ...step, moves: step.moves.map(adapt), seed } : { ...step, seed };
}

function expectAlike({ rules, bot }: Subject, real: Play, twin: Play, viewer: Viewer, random: Random): void {
  expectEqual(twin.view(viewer), real.view(viewer), `the view of ${viewer}`);
  expectEqual(twin.scores(), real.scores(), 'the scores');
  if (real.betweenHands) return;
  expectEqual(rules.prompts(twin.state), real.prompts, 'the prompts');
  if (viewer === null || !real.prompts.some(({ seat, optional }) => seat === viewer && !optional)) return;
  const level = random.pick(LEVELS);
  const choice = (play: Play): unknown =>
    bot(play.view(viewer), level, seededChance(0), play.notebook.readBy(viewer), TOKEN_EFFORT);
  expectEqual(choice(twin), choice(real), `the ${level} bot's choice`);
}

export function keepsSecrets(subject: Subject): void {
  const { rules, scramble } = subject;
  // A game that deals nothing has no secret in its state, so there the twin differs only in its chance.
  if (rules.dealing) expect(scramble, 'a game that deals needs a scramble.ts').toBeDefined();
  const random = seededChance(0);
  let changed = false;
  let compared = 0;

  for (const { play, step } of samplePositions(subject)) {
    const after = fork(play);
    take(after, copyOf(step));
    for (const viewer of someOf(viewersOf(play), VIEWERS_PER_POSITION, random)) {
      const twin = fork(play);
      scramble?.(twin.state, viewer, random);
      changed ||= scramble !== undefined && !isDeepStrictEqual(twin.state, play.state);
      expectAlike(subject, play, twin, viewer, random);

      // A step may rightly show a secret, as when a card is played. Then the view shows it too.
      take(twin, copyOf(twinStep(subject, twin, step, random)));
      if (!isDeepStrictEqual(twin.view(viewer), after.view(viewer))) continue;
      expectEqual(twin.events(viewer), after.events(viewer), `the events of ${viewer}`);
      compared++;
    }
  }
  if (scramble) expect(changed, 'the scramble changed a state').toBe(true);
  expect(compared, 'steps whose events were compared').toBeGreaterThan(0);
}
