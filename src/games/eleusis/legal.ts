import type { Refusal } from '../../engine/game';
import { holds } from './cards';
import { freeWords, parseLaw } from './law';
import { isUnderWay, scientists } from './layout';
import { LENGTHS, LONGEST_STRING, MOST_HINTS, noteId } from './shapes';
import type { Move, RefusalCode, Verdict, View } from './shapes';

type Objection = Refusal<RefusalCode> | undefined;

function checkLength(text: string, most: number): Objection {
  return text.length > most ? { code: 'tooLong', detail: String(most) } : undefined;
}

/** Only its author's device has the text. Everywhere else a rule is taken on trust until it is opened. */
function checkRule({ deus, fixedDeck }: View, { terms, note }: Extract<Move, { type: 'rule' }>): Objection {
  if (note.id !== noteId(deus) || note.to.length > 0) return { code: 'wrongNote' };
  if (fixedDeck && terms.deck !== fixedDeck) return { code: 'deckIsFixed' };
  const words = note.text === null || parseLaw(note.text) ? undefined : freeWords(note.text);
  if (words?.trim() === '') return { code: 'noRule' };
  return checkLength(words ?? '', LENGTHS.rule) ?? checkLength(terms.remark, LENGTHS.remark);
}

export function checkProphecy(view: View): Objection {
  if (view.prophet) return { code: 'prophetExists' };
  if (view.pastProphets.some((seat) => seat === view.seat)) return { code: 'prophetOnce' };
  return scientists(view, view.handSizes.length).length > 2 ? undefined : { code: 'tooFewScientists' };
}

function checkVerdict({ pending }: View, { right, card }: Verdict): Objection {
  if (right || !pending?.noPlay) return card === null ? undefined : { code: 'noCardNeeded' };
  if (card === null) return { code: 'nameACard' };
  return pending.cards.includes(card) ? undefined : { code: 'notShown' };
}

/** The types of move that the viewer must choose among now. */
export function owedBy(view: View): Move['type'][] {
  const { seat, deus, phase } = view;
  switch (phase) {
    case 'devising':
      return seat === deus ? ['rule'] : [];
    case 'playing':
      return seat === view.turn ? ['play', 'noPlay'] : [];
    case 'calling':
      return seat === view.prophet?.seat ? ['judge'] : [];
    case 'judging':
      return seat === deus ? ['judge', 'abandon'] : [];
    case 'opening':
      return seat === deus ? ['open', 'abandon'] : [];
    case 'review':
    case 'voting':
      return view.awaited.some((one) => one === seat) ? [phase === 'review' ? 'review' : 'vote'] : [];
    case 'done':
      return [];
  }
}

function checkHint(view: View, text: string): Objection {
  if (view.seat !== view.deus || !isUnderWay(view)) return { code: 'notNow' };
  if (view.hints.length >= MOST_HINTS) return { code: 'noMoreHints' };
  return text.trim() === '' ? { code: 'emptyHint' } : checkLength(text, LENGTHS.hint);
}

export function check(view: View, move: Move): Objection {
  if (move.type === 'hint') return checkHint(view, move.text);
  if (!owedBy(view).includes(move.type)) return { code: 'notNow' };
  switch (move.type) {
    case 'rule':
      return checkRule(view, move);
    case 'play':
      if (move.cards.length < 1 || move.cards.length > LONGEST_STRING) return { code: 'oneToFour' };
      if (!holds(view.hand, move.cards)) return { code: 'notHeld' };
      return move.prophesy ? checkProphecy(view) : undefined;
    case 'noPlay':
      return move.prophesy ? checkProphecy(view) : undefined;
    case 'judge':
      return checkVerdict(view, move);
    case 'open':
      return move.opens.length === 1 && move.opens[0]?.id === noteId(view.deus)
        ? undefined
        : { code: 'wrongNote' };
    case 'abandon':
    case 'review':
    case 'vote':
      return undefined;
  }
}

/** Strings of cards and rules are too many to list. */
export function choices(view: View): Move[] {
  const [type] = owedBy(view);
  if (type === 'review' || type === 'vote') return [false, true].map((error) => ({ type, error }));
  if (type !== 'judge' || !view.pending) return [];
  const named = view.pending.noPlay ? [...new Set(view.pending.cards)] : [null];
  return [{ type, right: true, card: null }, ...named.map((card) => ({ type, right: false, card }))];
}
