import { at } from '../../engine/lists';
import { endingByScore, leadOf, SANDBAG_LIMIT, scoreTeam, type Standing } from './scoring';
import type { HandResult } from './shapes';
import { TEAMS, type Team } from './teams';

/** What a hand adds to the higher score, on average, and how far luck moves the lead in one hand. */
const PACE = 55;
const SPREAD = 55;
/** What a sandbag costs in the end, if the match lasts long enough for it to be paid for. */
const SANDBAG = 9;
const SANDBAGS_PER_HAND = 1.2;
/** The worth of a point for its own sake, which keeps play sensible in a match that is as good as over. */
const POINT = 0.00005;

/** What a hand's result is worth to a team: roughly, its chance of then winning the match. */
export function prospects(standing: Standing, target: number, result: HandResult, team: Team): number {
  const scores = TEAMS.map((each) => scoreTeam(result, each, at(standing.sandbags, each)));
  const totals = scores.map(({ total }, each) => at(standing.totals, each) + total);
  const ownSake = POINT * leadOf(totals, team);
  const ending = endingByScore(totals, target);
  if (ending) return (ending.winner === team ? 1 : 0) + ownSake;

  const handsLeft = Math.max(0, target - Math.max(...totals)) / PACE + 0.5;
  const outlook = scores.map(({ overtricks }, each) => {
    const sandbags = (at(standing.sandbags, each) + overtricks) % SANDBAG_LIMIT;
    const toBePaid = Math.min(1, (sandbags + SANDBAGS_PER_HAND * handsLeft) / SANDBAG_LIMIT) ** 2;
    return at(totals, each) - SANDBAG * sandbags * toBePaid;
  });
  return 1 / (1 + Math.exp(-leadOf(outlook, team) / (SPREAD * Math.sqrt(handsLeft)))) + ownSake;
}
