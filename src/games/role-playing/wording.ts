// What the catalogues of every language work out alike.
import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { writeDice } from '../../equipment/dice';
import { isolated } from '../../equipment/lettering';
import type { Entry, Event, Tiding, View } from './shapes';

type NameOf = (seat: Seat) => string;

/** A screen reader is not made to read out a whole chapter unasked. */
const SPOKEN = 400;

/** Keeps a right-to-left name from reordering the words around it, and leaves any other as it is for exports. */
export const apart = (name: string): string =>
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/u.test(name)
    ? isolated(name.replace(/[\u202a-\u202e\u2066-\u2069]/g, ''))
    : name;

export const billing = (character: string, name: string): string =>
  character ? `${apart(character)} (${apart(name)})` : apart(name);

/** What the status line tells a seat to do. */
export type Errand = 'door' | 'offer' | 'resting' | 'free' | 'spotlight' | 'opening' | 'next';

export function errandOf({ viewer, master, heir, floor, story, members }: View): Errand {
  if (viewer === master && members.some(({ outside }) => outside === 'waiting')) return 'door';
  if (viewer === heir) return 'offer';
  if (floor === null) return 'resting';
  if (viewer !== floor) return 'free';
  if (viewer !== master) return 'spotlight';
  return story.length === 0 ? 'opening' : 'next';
}

/** A language's words for the story's entries. */
export interface StoryWords {
  /** The bots' stock lines, which the log holds by number. Any deed can follow any scene. */
  scenes: string[];
  deeds: string[];
  tidings: Record<Tiding, (name: string) => string>;
  narrates: (name: string) => string;
  summary: (name: string) => string;
  whispers: (name: string, listeners: string[]) => string;
  rollsInSecret: (name: string, witnesses: string[]) => string;
  rolls: (name: string, dice: string) => string;
  ownSheet: (name: string) => string;
  otherSheet: (name: string, owner: string) => string;
  spotlight: (name: string) => string;
}

export interface Teller {
  /** Who did what, without the words or dice that go with it. */
  headingOf: (entry: Entry, nameOf: NameOf) => string;
  /** The words of an entry that everyone can read. */
  wordsIn: (entry: Entry) => string | undefined;
  announce: (event: Event, nameOf: NameOf) => string;
}

export function tellerOf(words: StoryWords): Teller {
  function headingOf(entry: Entry, nameOf: NameOf): string {
    const named = (seat: Seat): string => apart(nameOf(seat));
    const name = named(entry.seat);
    const billed = billing(entry.character, nameOf(entry.seat));
    switch (entry.type) {
      case 'narration':
      case 'stockScene':
        return words.narrates(name);
      case 'speech':
      case 'stockDeed':
        return billed;
      case 'summary':
        return words.summary(name);
      case 'whisper':
        return words.whispers(name, entry.to.map(named));
      case 'secretRoll':
        return words.rollsInSecret(name, entry.to.map(named));
      case 'roll':
        return words.rolls(billed, writeDice(entry.dice));
      case 'sheet':
        return entry.of === entry.seat ? words.ownSheet(name) : words.otherSheet(name, named(entry.of));
      case 'tiding':
        return words.tidings[entry.tiding](name);
    }
  }

  function wordsIn(entry: Entry): string | undefined {
    if ('line' in entry) return at(entry.type === 'stockScene' ? words.scenes : words.deeds, entry.line);
    return 'text' in entry ? entry.text : undefined;
  }

  function announce(event: Event, nameOf: NameOf): string {
    if (event.type === 'floor') return words.spotlight(nameOf(event.seat));
    const { entry } = event;
    const totals = entry.type === 'roll' ? entry.rolls.map(({ total }) => total).join(', ') : '';
    return `${headingOf(entry, nameOf)}. ${wordsIn(entry)?.slice(0, SPOKEN) ?? totals}`.trim();
  }

  return { headingOf, wordsIn, announce };
}
