import { counted } from '../../../equipment/text/en/grammar';
import type { House } from '../../../session/house/schemas';
import { datesIn } from '../dates';
import { isolate } from '../isolate';
import { listNames } from './names';

const cards = (count: number): string => counted(count, 'card');
const quoted = (name: string): string => `“${isolate(name)}”`;
const dates = datesIn('en');

export const houseText = {
  title: 'House games',
  pitch: 'Name the way you like to play, and it stays on everyone’s shelf.',
  propose: 'Propose a house game',
  keepAlone: 'Keep as a house game',
  inUse: (name: string): string => `Playing ${quoted(name)}`,
  onShelf: 'It is on your shelf, on the home screen.',
  keep: 'Keep on my shelf',
  shelfFull: 'Your shelf is full. Remove a house game on the home screen first.',
  accepted: (name: string): string => `${quoted(name)} is now a house game.`,
  rejected: ({ name, how, reason = '' }: NonNullable<House['rejected']>): string =>
    ({
      vetoed: `The host vetoed ${quoted(name)}: ${isolate(reason)}`,
      withdrawn: `${quoted(name)} was withdrawn.`,
      lapsed: `${quoted(name)} lapsed when its proposer gave up their seat.`,
    })[how],
  form: {
    name: 'Name of the house game',
    example: 'Friday rules',
    proposer: 'Proposed by',
    needs: (count: number): string =>
      count === 0
        ? 'It goes straight on your shelf.'
        : `It needs ${counted(count, 'other player')} to endorse it.`,
    submit: (alone: boolean): string => (alone ? 'Keep it' : 'Propose it'),
  },
  proposal: {
    label: 'Proposed house game',
    by: (name: string): string => `${isolate(name)} proposes a house game`,
    notice: (by: string, name: string): string => `${isolate(by)} proposes ${quoted(name)}.`,
    tally: (names: string[], needed: number): string =>
      `${names.length} of ${counted(needed, 'endorsement')}${names.length > 0 ? `: ${listNames(names)}` : ''}`,
    see: 'See the proposal',
    endorse: 'Endorse',
    endorseAs: (name: string): string => `Endorse as ${isolate(name)}`,
    withdraw: 'Withdraw',
    veto: 'Veto',
    vetoTitle: (name: string): string => `Veto ${quoted(name)}?`,
    reason: 'Tell the table why',
  },
  usualRules: 'The usual rules',
  on: 'On',
  off: 'Off',
  deck: {
    usual: (count: number): string => `The usual ${cards(count)}`,
    own: (count: number): string => `A deck of ${cards(count)}`,
    size: cards,
    write: 'Write your own',
    edit: 'Edit',
    read: 'Read',
    label: 'One card to a line',
    hint: (perPlayer: number): string => `Type or paste them. Each player needs ${perPlayer}.`,
    tally: (count: number, repeats: number): string =>
      repeats === 0 ? cards(count) : `${cards(count)}, leaving out ${counted(repeats, 'repeat')}`,
    lacking: (count: number): string => `This many players need ${count} more.`,
    moreFaults: (count: number): string => `And ${count} more to put right.`,
    addUsual: 'Add the usual cards',
    useUsual: 'Use the usual deck',
    save: 'Use these cards',
  },
  shelf: {
    origin: (by: string, keptAt: number): string => `From ${isolate(by)}, ${dates.day(keptAt)}`,
    remove: (name: string): string => `Remove ${isolate(name)}`,
    removeQuestion: (name: string): string => `Remove ${quoted(name)}?`,
    removeDetail: 'It leaves this device’s shelf only. Your friends keep theirs.',
    removeAction: 'Remove',
    refused: (labels: string[]): string =>
      `This version of Parlour doesn’t allow what it sets for ${listNames(labels.map(quoted))}. Nothing is lost, and a table starts with the rest.`,
    noGame: 'This version of Parlour doesn’t have its game. It stays saved.',
    unchecked: 'Its settings didn’t load. Check your connection.',
  },
};
