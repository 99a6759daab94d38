import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot, Level } from '../../engine/kit';
import { at, range } from '../../engine/lists';
import { crashesOf, dutyOf, opponent, salvoSize, WORD_LENGTH } from './crashes';
import { targetMove } from './notation';
import { rules } from './rules';
import { elusiveTarget, improveSalvo } from './search';
import type { DoubleCrash, Shot, View } from './shapes';
import { fiveLetterWords } from './vocabulary';

/** An easy bot keeps only this many replies in mind. */
const EASY_MEMORY = 3;
const SUSPECTS_SAMPLED = 200;
const WORDS_TRIED = 30;

/** The words that contradict the fewest replies. Against a common target, that is none. */
function suspects(words: readonly string[], clues: Shot[]): string[] {
  const misses = words.map(
    (suspect) => clues.filter(({ word, crashes }) => crashesOf(word, suspect) !== crashes).length,
  );
  const fewest = Math.min(...misses);
  return words.filter((_, index) => misses[index] === fewest);
}

/** Adds, one by one, the words whose replies would best tell the suspects apart. */
function probes(likely: string[], others: readonly string[], size: number, random: Random): string[] {
  const sample = likely.slice(0, SUSPECTS_SAMPLED);
  const salvo: string[] = [];
  let replies = sample.map(() => 0);
  const repliesWith = (word: string): number[] =>
    sample.map((suspect, index) => at(replies, index) * (WORD_LENGTH + 1) + crashesOf(word, suspect));

  while (salvo.length < size) {
    // Suspects come first, since one of them may also win.
    const tried = [...likely.slice(0, WORDS_TRIED), ...range(WORDS_TRIED).map(() => random.pick(others))];
    const fresh = tried.filter((word) => !salvo.includes(word));
    const groups = fresh.map((word) => new Set(repliesWith(word)).size);
    const best = at(fresh, groups.indexOf(Math.max(...groups)));
    salvo.push(best);
    replies = repliesWith(best);
  }
  return salvo;
}

function cluesOf({ sides }: View, seat: Seat): Shot[] {
  return at(sides, seat)
    .salvos.flat()
    .filter(({ crashes }) => crashes !== null);
}

function chooseSalvo(view: View, seat: Seat, level: Level, random: Random, effort?: number): string[] {
  const [known, clues, size] = [fiveLetterWords('common'), cluesOf(view, seat), salvoSize(view.round)];
  if (level === 'random') return range(size).map(() => random.pick(known));
  const fired = new Set(clues.map(({ word }) => word));
  const untried = known.filter((word) => !fired.has(word));
  const likely = random.shuffle(suspects(untried, level === 'easy' ? clues.slice(-EASY_MEMORY) : clues));
  if (level === 'easy' || likely.length <= size)
    return range(size).map((place) => likely[place] ?? random.pick(untried));
  const salvo = probes(likely, untried, size, random);
  if (level === 'medium') return salvo;
  const rivalSuspects = suspects(known, cluesOf(view, opponent(seat))).length;
  return improveSalvo(salvo, { suspects: likely, others: random.shuffle(untried), rivalSuspects }, effort);
}

function chooseTarget(level: Level, random: Random, effort?: number): string {
  const words = fiveLetterWords(level === 'easy' ? 'everyday' : 'common');
  return level === 'hard' ? elusiveTarget(words, random, effort) : random.pick(words);
}

export const bot: Bot<DoubleCrash> = (view, level, random, notes, effort) => {
  const seat = view.viewer ?? 0;
  switch (dutyOf(view, seat)) {
    case 'target':
      return targetMove(seat, chooseTarget(level, random, effort));
    case 'salvo':
      return { type: 'salvo', words: chooseSalvo(view, seat, level, random, effort) };
    default:
      // A bot that has taken over a seat can't read its target, and so can't go on.
      return rules.clerk?.(view, notes) ?? { type: 'resign' };
  }
};
