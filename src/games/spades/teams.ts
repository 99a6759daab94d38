import type { Seat } from '../../engine/game';
import { SEATS } from './shapes';

/** 0 for seats 0 and 2, and 1 for seats 1 and 3. */
export type Team = number;

export const TEAMS: readonly Team[] = [0, 1];

export const teamOf = (seat: Seat): Team => seat % TEAMS.length;
export const otherTeam = (team: Team): Team => 1 - team;
export const partnerOf = (seat: Seat): Seat => (seat + TEAMS.length) % SEATS;
export const seatsOf = (team: Team): Seat[] => [team, partnerOf(team)];
