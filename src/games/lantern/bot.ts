import type { Random } from '../../engine/chance';
import type { Bot } from '../../engine/kit';
import { at } from '../../engine/lists';
import { tidyWord } from '../../equipment/words';
import { check, choices, reasonsFor } from './legal';
import { findPlay } from './plays';
import type { Lantern, Move, Passage, View } from './shapes';
import { yarn } from './english/yarn';

const MOST_LOOSE_ENDS = 3;
const STEM = 5;
/** A careless bot passes, or denies a play, once in so many times. */
const WHIM = 20;

const stemsOf = (text: string): string[] =>
  tidyWord(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word.length > 1 && !yarn.smallWords.includes(word))
    .map((word) => word.replace(/s$/, '').slice(0, STEM));

/** The share of a card's telling words that a passage uses. It is all the taste that a bot has. */
function mention(text: string, card: string): number {
  if (tidyWord(text).includes(tidyWord(card))) return 1;
  const [used, wanted] = [new Set(stemsOf(text)), stemsOf(card)];
  return wanted.filter((stem) => used.has(stem)).length / Math.max(1, wanted.length);
}

/** A bot could talk its way through its whole hand, so it hands over after three passages unless it is nearly out. */
function hasHadItsSay({ tale, seat, hand, news }: View): boolean {
  const run = tale.length - 1 - tale.findLastIndex((passage) => passage.seat !== seat);
  const justVerified = news.some(
    (item) => item.seat === seat && ['verified', 'loosened'].includes(item.type),
  );
  return justVerified && run === 3 && hand.length > 2;
}

function takeTurn(view: View, careless: boolean, random: Random): Move {
  const card = view.hand.length > 0 ? random.pick(view.hand) : null;
  if (careless ? random.random(WHIM) === 0 : hasHadItsSay(view)) return { type: 'pass', card };
  const [looseEnd] = view.looseEnds;
  const sentences = [
    card !== null && random.pick(view.tale.length === 0 ? yarn.openings : yarn.turns)(card),
    looseEnd !== undefined && view.hand.length < 3 && random.pick(yarn.resolutions)(looseEnd),
  ].filter(Boolean);
  const move: Move = { type: 'tell', card, text: sentences.join(' ') || random.pick(yarn.closings) };
  return check(view, move) ? { type: 'pass', card: null } : move;
}

function judgePlay(view: View, { card, text }: Passage, careless: boolean, random: Random): Move {
  const ties = view.looseEnds.filter((end) => mention(text, end) >= 0.5);
  const reasons = reasonsFor(view);
  if (careless && random.random(WHIM) === 0) return { type: 'deny', reason: random.pick(reasons) };
  if (card !== null && mention(text, card) === 0) return { type: 'deny', reason: 'missing' };
  if (ties.length === 0 && reasons.includes('idle')) return { type: 'deny', reason: 'idle' };
  const loose = card !== null && view.looseEnds.length < MOST_LOOSE_ENDS && random.random(3) === 0;
  return { type: 'verify', loose, ties };
}

function lastOrders(view: View, careless: boolean, random: Random): Move {
  const text = findPlay(view, null)?.text ?? '';
  const bluffs = careless && random.random(4 * view.order.length) === 0;
  const card = view.hand.find((held) => bluffs || mention(text, held) >= 0.5);
  const move: Move = card === undefined ? { type: 'stand' } : { type: 'interrupt', play: null, card };
  return check(view, move) ? { type: 'stand' } : move;
}

export const bot: Bot<Lantern> = (view, level, random) => {
  const careless = level === 'random';
  switch (view.phase) {
    case 'turn':
      return takeTurn(view, careless, random);
    case 'verdict':
      return view.aside ? judgePlay(view, view.aside, careless, random) : { type: 'end' };
    case 'interruption': {
      const { play, card } = at(view.interruptions, 0);
      return { type: mention(findPlay(view, play)?.text ?? '', card) > 0 ? 'allow' : 'overrule' };
    }
    case 'lastOrders':
      return lastOrders(view, careless, random);
    case 'sleeper':
      return { type: view.order.length > 2 ? 'evict' : 'spare' };
    case 'ending': {
      const move: Move = { type: 'finish', text: random.pick(yarn.closings) };
      return check(view, move) ? { type: 'finish', text: '' } : move;
    }
    default: {
      const open = choices(view);
      return open.length > 0 ? random.pick(open) : { type: 'end' };
    }
  }
};
