import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import { tricksFinished, type History } from '../../equipment/trick-history';
import { SEATS, type Bid, type Ending, type HandResult } from './shapes';
import { otherTeam, seatsOf, TEAMS, type Team } from './teams';

export const DOUBLED_FROM = 10;
export const SANDBAG_LIMIT = 10;
const SANDBAG_PENALTY = 100;
const NIL = 100;
const BLIND_NIL = 200;
const BLIND_DEFICIT = 200;

/** What one hand did to one team. */
export interface TeamScore {
  contract: number;
  /** The tricks over the bid, each worth a point and a sandbag. */
  overtricks: number;
  nils: number;
  penalty: number;
  total: number;
}

export interface Standing {
  /** By hand, then by team. */
  hands: TeamScore[][];
  totals: number[];
  /** Every sandbag of the match, those already paid for included. */
  sandbags: number[];
}

export const isNil = (bid: Bid | null): boolean => bid === 0 || bid === 'blind';
export const tricksBid = (bid: Bid | null): number => (typeof bid === 'number' ? bid : 0);

export function teamBid(bids: readonly (Bid | null)[], team: Team): number {
  return sum(seatsOf(team).map((seat) => tricksBid(at(bids, seat))));
}

/** A failed nil's tricks count with the rest. */
export function teamTricks(tricks: readonly number[], team: Team): number {
  return sum(seatsOf(team).map((seat) => at(tricks, seat)));
}

/** How many of the first `count` tricks each seat took. */
export function tricksTaken(history: History, count: number = tricksFinished(history)): number[] {
  const takers = history.leaders.slice(1, count + 1);
  return range(SEATS).map((seat) => takers.filter((taker) => taker === seat).length);
}

function nilScore({ bids, tricks }: HandResult, seat: Seat): number {
  const bid = at(bids, seat);
  if (!isNil(bid)) return 0;
  const stake = bid === 'blind' ? BLIND_NIL : NIL;
  return tricks[seat] === 0 ? stake : -stake;
}

export function scoreTeam(result: HandResult, team: Team, sandbagsBefore: number): TeamScore {
  const bid = teamBid(result.bids, team);
  const taken = teamTricks(result.tricks, team);
  const stake = bid * (bid >= DOUBLED_FROM ? 20 : 10);
  const contract = taken >= bid ? stake : -stake;
  const overtricks = Math.max(0, taken - bid);
  const nils = sum(seatsOf(team).map((seat) => nilScore(result, seat)));
  const penalty =
    SANDBAG_PENALTY * Math.floor(((sandbagsBefore % SANDBAG_LIMIT) + overtricks) / SANDBAG_LIMIT);
  return { contract, overtricks, nils, penalty, total: contract + overtricks + nils - penalty };
}

export function standingOf(sheet: readonly HandResult[]): Standing {
  const standing: Standing = { hands: [], totals: [0, 0], sandbags: [0, 0] };
  for (const result of sheet) {
    const scores = TEAMS.map((team) => scoreTeam(result, team, at(standing.sandbags, team)));
    standing.hands.push(scores);
    standing.totals = scores.map(({ total }, team) => at(standing.totals, team) + total);
    standing.sandbags = scores.map(({ overtricks }, team) => at(standing.sandbags, team) + overtricks);
  }
  return standing;
}

export const leadOf = (totals: readonly number[], team: Team): number =>
  at(totals, team) - at(totals, otherTeam(team));

export const mayBidBlind = (totals: readonly number[], team: Team): boolean =>
  leadOf(totals, team) <= -BLIND_DEFICIT;

/** The team that is ahead wins once it has reached the target, or is that far ahead. */
export function endingByScore(totals: readonly number[], target: number): Ending | null {
  const winner = TEAMS.find((team) => leadOf(totals, team) > 0);
  if (winner === undefined) return null;
  if (at(totals, winner) >= target) return { winner, by: 'score' };
  return leadOf(totals, winner) >= target ? { winner, by: 'lead' } : null;
}
