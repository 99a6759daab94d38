import { isolate } from '../isolate';
import { happenings } from './happenings';

interface Place {
  name: string;
  bot: boolean;
  won: boolean;
  score: number | undefined;
}

export const sharingText = {
  title: 'Share this match',
  kinds: { picture: 'Picture', log: 'Text log', file: 'Match file' },
  hint: 'A match file holds the whole record, which anyone can open in Parlour and check. It has no chat in it.',
  sharePicture: 'Share a picture',
  failed: 'That file couldn’t be made. Part of this match’s record may be damaged.',
  picture: {
    sharedWin: (count: number): string => `${count} players share the win`,
    more: (count: number): string => `and ${count} more`,
    bot: 'bot',
  },
  log: {
    players: 'Players',
    scores: 'Running scores',
    moves: 'Moves',
    noMoves: 'The moves are listed once the match has ended.',
    place: ({ name, bot, won, score }: Place): string =>
      `${isolate(name)}${bot ? ' (bot)' : ''}${score === undefined ? '' : `: ${score}`}${won ? ', winner' : ''}`,
    role: {
      judge: (name: string): string => `${isolate(name)} judged`,
      audience: (name: string): string => `${isolate(name)} was in the audience`,
    },
    scoreLine: (scores: [name: string, score: number][]): string =>
      scores.map(([name, score]) => `${isolate(name)} ${score}`).join(', '),
    move(name: string, move: string): string {
      const happening = happenings.get(move);
      return happening ? `${isolate(name)} ${happening}` : `${isolate(name)}: ${isolate(move)}`;
    },
    signature: (id: string): string => `Played in Parlour. Match ${id}`,
  },
};
