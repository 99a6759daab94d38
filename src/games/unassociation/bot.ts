// A bot knows only the word links. They miss most of what people see, so it abstains where they are silent.
import type { Random } from '../../engine/chance';
import type { Bot, Level } from '../../engine/kit';
import { dictionary } from '../../equipment/dictionary';
import { areLinked, linksBetween, linksOf } from '../../equipment/word-links';
import { wordsIn } from './answers';
import { attemptOf, openMove, poseMove } from './legal';
import type { Move, Round, Unassociation } from './shapes';
import { starters } from './starters';

/** How often in a hundred it sees a link that it knows. */
const SHARPNESS: Record<Level, number> = { random: 50, easy: 35, medium: 65, hard: 65 };
const LEADS_ON = 3;

/** Two steps through the links, to a word that the next Linker can go on from. */
export function suggestPose(
  { from, sentBack }: Round,
  random: Random,
): { word: string; link: string } | undefined {
  for (const link of random.shuffle(linksOf(from))) {
    const words = linksOf(link).filter(
      (word) =>
        !word.startsWith(from.slice(0, 4)) &&
        !areLinked(from, word) &&
        !sentBack.includes(word) &&
        linksOf(word).length >= LEADS_ON,
    );
    if (words.length > 0) return { word: random.pick(words), link };
  }
  return undefined;
}

function pose(round: Round, random: Random): Move {
  const known = suggestPose(round, random);
  if (known) return poseMove(attemptOf(round), known.word, known.link);
  // From a word that it does not know it can only jump, and leave the table to judge.
  const word = random.pick(
    starters.filter((other) => other !== round.from && !round.sentBack.includes(other)),
  );
  return poseMove(attemptOf(round), word, random.pick(linksOf(word).filter((link) => link !== round.from)));
}

function ballot(round: Round): Move {
  const words = wordsIn(round);
  const known = linksBetween(round.from, round.to);
  const doubtful = words.filter((word) => !known.includes(word));
  return {
    type: 'rule',
    rejected: doubtful.filter((word) => !dictionary.has(word)),
    unsure: doubtful.filter((word) => dictionary.has(word)),
    same: words.filter((word) => words.includes(`${word}s`)).map((word) => [word, `${word}s`]),
  };
}

export const bot: Bot<Unassociation> = ({ phase, round }, level, random, notes) => {
  if (phase === 'start') return { type: 'start', word: random.pick(starters) };
  if (phase === 'pose') return pose(round, random);
  if (phase === 'vet') return { type: 'vet', direct: areLinked(round.from, round.to) };
  if (phase === 'open') return openMove(round, notes);
  if (phase === 'rule') return ballot(round);
  const links = linksBetween(round.from, round.to);
  const sees = links.length > 0 && random.random(100) < SHARPNESS[level];
  return { type: 'guess', word: sees ? random.pick(links) : null };
};
