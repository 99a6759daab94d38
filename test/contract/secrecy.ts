import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { type Random, seededChance } from '../../src/engine/chance';
import type { SeatMove, Viewer } from '../../src/engine/game';
import { LEVELS } from '../../src/engine/kit';
import type { Play } from '../../src/engine/play';
import { playMatches, samplePositions } from './matches';
import { fork, type Step, take, viewersOf } from './steps';
import type { Subject } from './subject';

const POSITIONS = 150;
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
  expect(twin.view(viewer), `the view of ${viewer}`).toEqual(real.view(viewer));
  expect(twin.scores(), 'the scores').toEqual(real.scores());
  if (real.betweenHands) return;
  expect(rules.prompts(twin.state), 'the prompts').toEqual(real.prompts);
  if (viewer === null || !real.prompts.some(({ seat, optional }) => seat === viewer && !optional)) return;
  const level = random.pick(LEVELS);
  const choice = (play: Play): unknown =>
    bot(play.view(viewer), level, seededChance(0), play.notebook.readBy(viewer));
  expect(choice(twin), `the ${level} bot's choice`).toEqual(choice(real));
}

export function keepsSecrets(subject: Subject): void {
  const { rules, scramble } = subject;
  // A game that deals nothing has no secret in its state, so there the twin differs only in its chance.
  if (rules.dealing) expect(scramble, 'a game that deals needs a scramble.ts').toBeDefined();
  const random = seededChance(0);
  let changed = 0;
  let compared = 0;

  for (const { play, step } of samplePositions(subject, playMatches(subject), POSITIONS)) {
    const after = fork(play);
    take(after, structuredClone(step));
    for (const viewer of random.shuffle(viewersOf(play)).slice(0, VIEWERS_PER_POSITION)) {
      const twin = fork(play);
      scramble?.(twin.state, viewer, random);
      if (!isDeepStrictEqual(twin.state, play.state)) changed++;
      expectAlike(subject, play, twin, viewer, random);

      // A step may rightly show a secret, as when a card is played. Then the view shows it too.
      take(twin, structuredClone(twinStep(subject, twin, step, random)));
      if (!isDeepStrictEqual(twin.view(viewer), after.view(viewer))) continue;
      expect(twin.events(viewer), `the events of ${viewer}`).toEqual(after.events(viewer));
      compared++;
    }
  }
  if (scramble) expect(changed, 'states that the scramble changed').toBeGreaterThan(0);
  expect(compared, 'steps whose events were compared').toBeGreaterThan(0);
}
