import type { Seat } from '../../engine/game';
import type { Notes } from '../../engine/notes';
import { entriesOf, entryAt } from '../../equipment/chronicle';
import { writeDice } from '../../equipment/dice';
import { isReferee } from './legal';
import { readSecretRoll, type Rolled } from './secret-roll';
import type { Campaign, Entry } from './shapes';
import type { Text } from './text/en';
import { billing } from './wording';

interface Excerpt {
  heading?: string;
  text?: string;
}

type NameOf = (seat: Seat) => string;

export function rankOf(campaign: Campaign, seat: Seat): keyof Text['ranks'] {
  const member = campaign.members[seat];
  if (!member?.present) return member?.outside ?? 'gone';
  if (seat === campaign.master) return 'master';
  return isReferee(campaign, seat) ? 'assistant' : 'player';
}

function rollAsText({ dice, purpose, rolls }: Rolled): string {
  const lines = rolls.map(
    ({ faces, total }) => `${writeDice({ ...dice, rolls: 1 })} (${faces.join(' ')}) = ${total}`,
  );
  return [purpose, ...lines].filter(Boolean).join('\n');
}

function bodyOf(entry: Entry, notes: Notes, text: Text): string | undefined {
  if (entry.type === 'roll') return rollAsText(entry);
  if (!('note' in entry)) return text.wordsIn(entry);
  const note = notes[entry.note];
  const rolled = entry.type === 'secretRoll' && note && readSecretRoll(note);
  return rolled ? rollAsText(rolled) : note;
}

function castOf(campaign: Campaign, nameOf: NameOf, text: Text): Excerpt[] {
  return campaign.members.flatMap(({ character, sheet, stays }, seat) => {
    const heading = `${text.ranks[rankOf(campaign, seat)]}: ${billing(character, nameOf(seat))}`;
    return stays > 0 ? [{ heading, text: sheet }] : [];
  });
}

/** The cast, each evening's summary and how it ended. It holds no secret. */
export function summaryOf(campaign: Campaign, nameOf: NameOf, text: Text): Excerpt[] {
  const { story, summaries, over } = campaign;
  const evenings = entriesOf(summaries).map((index, evening) => ({
    heading: text.journal.evening(evening + 1),
    text: text.wordsIn(entryAt(story, index)),
  }));
  return [
    ...castOf(campaign, nameOf, text),
    ...(evenings.length > 0 ? evenings : [{ text: text.exported.noSummaries }]),
    ...(over ? [{ heading: text.headingOf(entryAt(story, story.length - 1), nameOf) }] : []),
  ];
}

/** Every entry, with the words of only those secrets that are among `notes`. */
export function wholeStoryOf(campaign: Campaign, nameOf: NameOf, text: Text, notes: Notes): Excerpt[] {
  return [
    ...castOf(campaign, nameOf, text),
    ...entriesOf(campaign.story).map((entry) => ({
      heading: text.headingOf(entry, nameOf),
      text: bodyOf(entry, notes, text),
    })),
  ];
}
