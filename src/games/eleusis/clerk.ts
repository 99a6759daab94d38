import type { Notes } from '../../engine/notes';
import { faceOf, type Scale } from './cards';
import { allows, allowsString, parseLaw, tailOf, type Law } from './law';
import { mainLine } from './layout';
import { noteId, type Move, type Pending, type Verdict, type View } from './shapes';
import type { Tail } from './vocabulary';

/** In a wrong No Play it names the Prophet's card if that fits, since naming another overthrows them. */
export function verdictBy(law: Law, tail: Tail, { noPlay, cards, call }: Pending, scale: Scale): Verdict {
  if (!noPlay) {
    const faces = cards.map((card) => faceOf(card, scale));
    return { right: allowsString(law, tail, faces), card: null };
  }
  const fitting = cards.filter((card) => allows(law, tail, faceOf(card, scale)));
  const card = fitting.find((one) => one === call?.card) ?? fitting[0] ?? null;
  return { right: card === null, card };
}

/** What Deus's device does unasked: it judges by a law, opens the rule, or gives up if it can't read the note. */
export function clerk(view: View, notes: Notes): Move | undefined {
  const { seat, deus, phase, pending, terms } = view;
  if (seat !== deus || (phase !== 'judging' && phase !== 'opening')) return undefined;
  const id = noteId(deus);
  const text = notes[id];
  if (text === undefined) return { type: 'abandon' };
  if (phase === 'opening') return { type: 'open', opens: [{ id, text }] };
  const law = parseLaw(text);
  if (!law || !pending || !terms) return undefined;
  return { type: 'judge', ...verdictBy(law, tailOf(mainLine(view), terms.scale), pending, terms.scale) };
}
