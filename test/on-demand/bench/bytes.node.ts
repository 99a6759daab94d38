// Counts every byte that a guest sends and receives in a whole match of Hearts.
import { test } from 'vitest';
import { expectOneVerifiedResult } from '../../table/support/checks';
import { bytesPerMove, playCounted, SECONDS_A_MOVE } from '../../table/support/tally';
import { World } from '../../table/support/world';
import { amount, report, reportAtMost, reportRatio } from './figures';

const MOST_BYTES = 660;
/** The four directions of passing cost differently, so like is compared with like. */
const ROUND = 4;

test.each(['none', 'relaxed'])('the bytes of a Hearts move, with the pace %s', async (pace) => {
  const world = new World();
  const phones = await world.lobby('hearts', 4, { pace });
  const hands = await playCounted(world);
  await expectOneVerifiedResult(phones);

  const all = bytesPerMove(hands);
  const table = pace === 'none' ? 'no clock' : 'a clock';
  reportAtMost(`A Hearts move, for the guest that pays most, with ${table}`, all, MOST_BYTES, 'bytes');
  if (pace !== 'none') return;
  const pings = bytesPerMove(hands, ({ type }) => type === 'ping');
  report({ what: `Of which heartbeats, at ${SECONDS_A_MOVE} s a move`, value: amount(pings, 'bytes') });
  const ends = [hands.slice(0, ROUND), hands.slice(-ROUND)].map((round) => bytesPerMove(round));
  reportRatio(`The last four of ${hands.length} hands against the first four`, ends, 1, 'bytes');
});
