import type { Seat } from '../../../../engine/game';
import { at } from '../../../../engine/lists';
import { writeDice } from '../../../../equipment/dice';
import type { Entry, Tiding } from '../../shapes';

export type NameOf = (seat: Seat) => string;

// The stock lines are model-written. Any deed can follow any scene.
const SCENES = [
  'The road ends at a door in the hillside. It stands ajar, and something inside is humming.',
  'A rope bridge sways over the gorge. Halfway across sits a goat, wearing a key.',
  'The torches gutter. When they recover, there is one more shadow than there are travellers.',
  'A ferryman holds out his hand. He will not take coins, and he will not say what he wants.',
  'Every book in the library is blank but one, and that one has today’s date on it.',
  'The floor tilts. Somewhere far below, a very large chain has begun to move.',
  'A child in a paper crown bars the way, and the guards behind her look perfectly serious.',
  'Rain drives you into a mill. The wheel is turning, though the stream ran dry years ago.',
];
const DEEDS = [
  'I creep forward for a closer look.',
  'I smile, bow low, and try to talk our way through.',
  'I search my pack for anything that might help.',
  'I hold up a hand for silence, and listen.',
  'I have heard a song about this. I try to remember how it ends.',
  'I take a run at it, and hope for the best.',
  'I look for another way round.',
  'I plant my feet and guard the others.',
];

const TIDINGS: Record<Tiding, (name: string) => string> = {
  knocked: (name) => `${name} asks the Game Master to be let in`,
  refused: (name) => `${name} is not let in`,
  joined: (name) => `${name} joins the campaign`,
  returned: (name) => `${name} returns`,
  left: (name) => `${name} leaves the campaign`,
  master: (name) => `${name} is now the Game Master`,
  appointed: (name) => `${name} becomes an assistant`,
  dismissed: (name) => `${name} is no longer an assistant`,
  won: (name) => `The end. ${name} wins!`,
  ended: () => 'The end',
};

const list = new Intl.ListFormat('en-GB');

/** Keeps a right-to-left name from reordering the words around it. */
export const apart = (name: string): string =>
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/u.test(name)
    ? `\u2068${name.replace(/[\u202a-\u202e\u2066-\u2069]/g, '')}\u2069`
    : name;

export const billing = (character: string, name: string): string =>
  character ? `${apart(character)} (${apart(name)})` : apart(name);

/** Who did what, without the words or dice that go with it. */
export function headingOf(entry: Entry, nameOf: NameOf): string {
  const name = apart(nameOf(entry.seat));
  const billed = billing(entry.character, nameOf(entry.seat));
  const listeners = 'to' in entry ? list.format(entry.to.map((seat) => apart(nameOf(seat)))) : '';
  switch (entry.type) {
    case 'narration':
    case 'stockScene':
      return `${name} narrates`;
    case 'speech':
    case 'stockDeed':
      return billed;
    case 'summary':
      return `Summary by ${name}`;
    case 'whisper':
      return `${name} whispers to ${listeners}`;
    case 'secretRoll':
      return `${name} rolls in secret${listeners && ` for ${listeners}`}`;
    case 'roll':
      return `${billed} rolls ${writeDice(entry.dice)}`;
    case 'sheet':
      return entry.of === entry.seat
        ? `${name} updates their sheet`
        : `${name} updates ${apart(nameOf(entry.of))}’s sheet`;
    case 'tiding':
      return TIDINGS[entry.tiding](name);
  }
}

/** The words of an entry that everyone can read. */
export function wordsIn(entry: Entry): string | undefined {
  if ('line' in entry) return at(entry.type === 'stockScene' ? SCENES : DEEDS, entry.line);
  return 'text' in entry ? entry.text : undefined;
}
