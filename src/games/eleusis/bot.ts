import type { Random } from '../../engine/chance';
import type { Bot, Level } from '../../engine/kit';
import { DECKS, faceOf, packOf, SCALES, without, type Card } from './cards';
import { CATALOGUE, type Grade } from './catalogue';
import { clerk } from './clerk';
import { findingsOf } from './evidence';
import { believe, believeWidely, chanceThat, type Belief } from './inference';
import { allows, allowsString, lawNote, tailOf } from './law';
import { mainLine } from './layout';
import { checkProphecy, choices } from './legal';
import { prophecyPays } from './prophecy';
import { bestPlan } from './search';
import { LONGEST_STRING, noteId, type Eleusis, type Move, type Terms, type View } from './shapes';

const GRADES_SET: Record<Level, Grade[]> = {
  random: ['easy', 'medium', 'hard'],
  easy: ['easy'],
  medium: ['easy', 'medium'],
  hard: ['medium', 'hard'],
};

/** A theory must have stood this many plays before a bot prophesies by it. */
const PROOF = 8;
const SURE = 0.9;
/** A card is added to a string if all of it is then at least this likely to be right. */
const WORTH_A_RISK = 0.75;

function devise({ deus, fixedDeck }: View, level: Level, random: Random): Move {
  const { law } = random.pick(CATALOGUE.filter(({ grade }) => GRADES_SET[level].includes(grade)));
  const wayward = level === 'random';
  const terms: Terms = {
    deck: fixedDeck ?? random.pick(DECKS),
    wilds: wayward && random.pick([true, false]),
    scale: wayward ? random.pick(SCALES) : 'plain',
    remark: '',
  };
  return { type: 'rule', terms, note: { id: noteId(deus), to: [], text: lawNote(law) } };
}

/** What a bot makes of the layout. */
class Study {
  readonly belief: Belief;
  private readonly tail;

  constructor(
    private readonly view: View,
    readonly terms: Terms,
    private readonly level: Level,
  ) {
    const findings = findingsOf(view);
    this.belief =
      level === 'hard'
        ? believeWidely(findings, terms.deck)
        : believe(findings, terms.deck, level !== 'easy');
    this.tail = tailOf(mainLine(view), terms.scale);
  }

  get trusted(): boolean {
    return this.level !== 'easy' && this.belief.exact;
  }

  /** Whether its theories agree about every card that might come next. */
  get sure(): boolean {
    const cards = [...new Set(packOf(this.terms))];
    const proven = this.trusted && this.view.plays.length >= PROOF;
    return proven && cards.every((card) => Math.abs(this.chanceOf([card]) - 0.5) >= SURE - 0.5);
  }

  chanceOf(string: Card[]): number {
    const faces = string.map((card) => faceOf(card, this.terms.scale));
    return chanceThat(this.belief, (law) => allowsString(law, this.tail, faces));
  }

  chanceOfNoPlay(hand: Card[]): number {
    const faces = hand.map((card) => faceOf(card, this.terms.scale));
    return chanceThat(this.belief, (law) => !faces.some((face) => allows(law, this.tail, face)));
  }

  /** The card most likely to follow a string, and the chance that all of it is then right. */
  bestAfter(string: Card[], cards: Card[]): { card: Card; chance: number } {
    const rated = cards.map((card) => ({ card, chance: this.chanceOf([...string, card]) }));
    return rated.reduce((best, other) => (other.chance > best.chance ? other : best));
  }
}

function playOf(cards: Card[], view: View, study: Study): Move {
  const left = view.hand.length - cards.length;
  return { type: 'play', cards, prophesy: !checkProphecy(view) && prophecyPays(view, left) && study.sure };
}

function experiment(view: View, study: Study, random: Random): Move {
  const hand = random.shuffle(view.hand);
  const best = study.bestAfter([], hand);
  if (study.chanceOfNoPlay(hand) > best.chance) return { type: 'noPlay', prophesy: false };
  const cards = [best.card];
  while (study.trusted && cards.length < Math.min(LONGEST_STRING, hand.length)) {
    const next = study.bestAfter(cards, without(hand, cards));
    if (next.chance < WORTH_A_RISK) break;
    cards.push(next.card);
  }
  return playOf(cards, view, study);
}

function searchPlay(view: View, study: Study, random: Random, effort?: number): Move {
  const { cards } = bestPlan(view, study.terms, study.belief, random, effort);
  return cards.length > 0 ? playOf(cards, view, study) : { type: 'noPlay', prophesy: false };
}

function call({ pending }: View, study: Study): Move {
  const cards = pending?.cards ?? [];
  if (!pending?.noPlay) return { type: 'judge', right: study.chanceOf(cards) >= 0.5, card: null };
  const { card, chance } = study.bestAfter([], cards);
  const right = study.chanceOfNoPlay(cards) >= chance;
  return { type: 'judge', right, card: right ? null : card };
}

function playAtRandom(view: View, random: Random): Move {
  const prophesy = !checkProphecy(view) && random.random(8) === 0;
  if (random.random(10) === 0) return { type: 'noPlay', prophesy };
  const cards = random.shuffle(view.hand).slice(0, 1 + random.random(LONGEST_STRING));
  return { type: 'play', cards, prophesy };
}

export const bot: Bot<Eleusis> = (view, level, random, notes, effort) => {
  const { phase, terms } = view;
  if (phase === 'devising' || !terms) return devise(view, level, random);
  // No bot can judge by a free rule, even one that it can read.
  if (phase === 'judging' || phase === 'opening') return clerk(view, notes) ?? { type: 'abandon' };
  if (phase === 'review' || phase === 'voting') {
    const error = (view.sheet[view.deus]?.slips ?? 0) > 0;
    return { type: phase === 'review' ? 'review' : 'vote', error };
  }
  // Section 8: the bot that stands in for a leaver makes only the default moves.
  if (view.gone.some((seat) => seat === view.seat)) {
    if (phase === 'calling') return { type: 'judge', right: true, card: null };
    return { type: 'play', cards: [random.pick(view.hand)], prophesy: false };
  }
  if (level === 'random')
    return phase === 'calling' ? random.pick(choices(view)) : playAtRandom(view, random);
  const study = new Study(view, terms, level);
  if (phase === 'calling') return call(view, study);
  return level === 'hard' ? searchPlay(view, study, random, effort) : experiment(view, study, random);
};
