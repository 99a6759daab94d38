// Ackanomic rule 1250.1, section V, at the scale of one table. `docs/table-rules.md` has the rulings.
import type { Refusal } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import { sum } from '../../engine/lists';
import { badOption, completeOptions, sameOptions, usableOptions } from '../../engine/options';
import type { Lobby, Person } from '../lobby';
import { cleanText, isVisible } from '../names';
import {
  lengthOfOptions,
  MAX_ACCEPTED,
  MAX_OPTIONS_LENGTH,
  MAX_VETO_LENGTH,
  MAX_TITLE_LENGTH,
  type Accepted,
  type House,
  type HouseAct,
  type HouseGame,
  type Proposal,
} from './schemas';

export type HouseRefusal =
  'needsSeat' | 'badTitle' | 'badVeto' | 'proposalOpen' | 'proposalClosed' | 'ownProposal' | 'proposerOnly';

type Acted = House | Refusal<HouseRefusal | 'hostOnly' | 'matchRunning' | 'badOption' | 'optionsClash'>;

const LEAST_ENDORSEMENTS = 4;
const NO_BUSINESS: House = { proposals: 0, accepted: [] };

/** Those who may propose and endorse: everyone seated, in any role, but the bots. */
export const membersOf = ({ people }: Lobby): Person[] =>
  people.filter(({ seated, device }) => seated && device !== undefined);

/** Four others or a tenth of the table, whichever is greater, but never more than there are. */
export function endorsementsNeeded(members: number): number {
  return Math.max(0, Math.min(members - 1, Math.max(LEAST_ENDORSEMENTS, Math.ceil(members / 10))));
}

/** An endorsement counts while its giver is seated. */
export const endorsersOf = (lobby: Lobby, { endorsers }: Proposal): Person[] =>
  membersOf(lobby).filter(({ id }) => endorsers.includes(id));

/** The accepted game whose options the lobby has now. */
export const houseGameInUse = ({ house, options }: Lobby): Accepted | undefined =>
  house?.accepted.findLast((game) => sameOptions(game.options, options));

const fits = (text: string, most: number): boolean => isVisible(text) && text.length <= most;

function propose(house: House, act: HouseAct & { type: 'propose' }, by: Person, { rules }: GameKit): Acted {
  if (house.open) return { code: 'proposalOpen' };
  const name = cleanText(act.name);
  if (!fits(name, MAX_TITLE_LENGTH)) return { code: 'badTitle' };
  const options = completeOptions(rules.options, act.options);
  if (badOption(rules.options, options) !== undefined || lengthOfOptions(options) > MAX_OPTIONS_LENGTH) {
    return { code: 'badOption' };
  }
  const clash = rules.clash?.(options);
  if (clash !== undefined) return { code: 'optionsClash', detail: clash };
  const number = house.proposals + 1;
  const open = { number, name, options, by: by.name, proposer: by.id, endorsers: [] };
  return { proposals: number, accepted: house.accepted, open };
}

const reject = ({ proposals, accepted }: House, rejected: House['rejected']): House => ({
  proposals,
  accepted,
  rejected,
});

/** The lobby's business after an act of the device `by`, or why it is refused. `settled` does the accepting. */
export function actOnHouse(lobby: Lobby, act: HouseAct, by: string, kit: GameKit): Acted {
  if (lobby.match) return { code: 'matchRunning' };
  const { house = NO_BUSINESS } = lobby;
  const local = (person: string): Person | undefined =>
    membersOf(lobby).find(({ id, device }) => id === person && device === by);
  if (act.type === 'propose') {
    const proposer = local(act.person);
    return proposer ? propose(house, act, proposer, kit) : { code: 'needsSeat' };
  }

  const { open } = house;
  if (open?.number !== act.proposal) return { code: 'proposalClosed' };
  const { name } = open;
  switch (act.type) {
    case 'endorse': {
      if (!local(act.person)) return { code: 'needsSeat' };
      if (act.person === open.proposer) return { code: 'ownProposal' };
      const endorsers = [...new Set([...endorsersOf(lobby, open).map(({ id }) => id), act.person])];
      return { ...house, open: { ...open, endorsers } };
    }
    case 'veto': {
      if (by !== lobby.host) return { code: 'hostOnly' };
      const reason = cleanText(act.reason);
      return fits(reason, MAX_VETO_LENGTH)
        ? reject(house, { name, how: 'vetoed', reason })
        : { code: 'badVeto' };
    }
    case 'withdraw':
      return local(open.proposer) ? reject(house, { name, how: 'withdrawn' }) : { code: 'proposerOnly' };
  }
}

/** As many of the latest as keep the lobby small enough to send with every change. */
function latest(games: Accepted[]): Accepted[] {
  const length = sum(games.map(({ options }) => lengthOfOptions(options)));
  return games.length > MAX_ACCEPTED || length > 2 * MAX_OPTIONS_LENGTH ? latest(games.slice(1)) : games;
}

/** Closes a proposal that has its endorsements or has lost its proposer. Anyone's coming or going can do either. */
export function settled(lobby: Lobby, kit: GameKit): Lobby {
  const { house, arrivals } = lobby;
  if (!house?.open || lobby.match) return lobby;
  const { number, name, options, by, proposer } = house.open;
  const members = membersOf(lobby);
  if (!members.some(({ id }) => id === proposer)) {
    return { ...lobby, house: reject(house, { name, how: 'lapsed' }) };
  }
  if (endorsersOf(lobby, house.open).length < endorsementsNeeded(members.length)) return lobby;
  return {
    ...lobby,
    // The proposal may have been checked by another host, or before an update.
    options: usableOptions(kit.rules, options).options,
    house: {
      proposals: house.proposals,
      accepted: latest([...house.accepted, { number, name, options, by, arrivals }]),
    },
  };
}

/** A new lobby, set up for a game from the host's shelf. If this version refuses part of it, it goes unnamed. */
export function withHouseGame(lobby: Lobby, { name, by, ...game }: HouseGame, kit: GameKit): Lobby {
  const { options, refused } = usableOptions(kit.rules, game.options);
  if (refused.length > 0) return { ...lobby, options };
  return {
    ...lobby,
    options,
    house: { proposals: 0, accepted: [{ number: 0, name, options, by, arrivals: 0 }] },
  };
}
