// A bot never looks up the word in play (V.3). It bluffs with the definition of some other word.
import type { Random } from '../../engine/chance';
import type { Bot } from '../../engine/kit';
import { at, range } from '../../engine/lists';
import { definitions } from '../../equipment/definitions';
import { listMove } from './list';
import { bluffMove, clerk, wordMove } from './moves';
import { bluffId, readPapers, styled } from './papers';
import type { Fictionary, Round } from './shapes';

const ENDING = 3;

/** Words that end alike tend to be the same part of speech, and often the same sort of thing. */
function borrowedMeaning(word: string, careful: boolean, random: Random): string {
  const others = definitions.filter((other) => other.word !== word);
  const alike = careful ? others.filter((other) => other.word.endsWith(word.slice(-ENDING))) : [];
  return random.pick(alike.length > ENDING ? alike : others).meaning;
}

/** Avoids its own bluff. A careful bot also leans towards what others have voted for. */
function chosenEntry({ entries, votes }: Round, own: string, careful: boolean, random: Random): number {
  const tickets = [...range(entries.length), ...(careful ? votes.filter((vote) => vote !== null) : [])];
  const others = tickets.filter((entry) => at(entries, entry) !== own);
  return random.pick(others.length > 0 ? others : tickets);
}

export const bot: Bot<Fictionary> = (view, level, random, notes) => {
  const { viewer, phase, round } = view;
  if (viewer === null) throw new Error('The bot has no seat');
  const careful = level === 'medium' || level === 'hard';
  if (phase === 'word') {
    const { word, meaning } = random.pick(definitions);
    return wordMove(round.number, word, meaning);
  }
  if (phase === 'bluff')
    return bluffMove(round.number, viewer, round.brainiac, borrowedMeaning(round.word, careful, random));
  if (phase === 'vote') {
    const own = level === 'random' ? '' : styled(notes[bluffId(round.number, viewer)] ?? '');
    return { type: 'vote', entry: chosenEntry(round, own, careful, random) };
  }
  const papers = phase === 'list' ? readPapers(round, notes) : undefined;
  return papers ? listMove(view, papers, {}, random) : (clerk(view, notes) ?? { type: 'default' });
};
