import type * as english from '../en/sharing';
import { isolate } from '../isolate';
import { happenings } from './happenings';

export const sharingText: typeof english.sharingText = {
  title: 'Compartilhar a partida',
  kinds: { picture: 'Imagem', log: 'Texto', file: 'Arquivo' },
  hint: 'O arquivo da partida traz o registro completo, que qualquer pessoa pode abrir e conferir no Parlour. Ele não inclui o chat.',
  sharePicture: 'Compartilhar imagem',
  failed: 'Não foi possível criar o arquivo. Parte do registro desta partida pode estar danificada.',
  picture: {
    sharedWin: (count) => `${count} jogadores dividem a vitória`,
    more: (count) => `e mais ${count}`,
    bot: 'bot',
  },
  log: {
    players: 'Jogadores',
    scores: 'Placar parcial',
    moves: 'Jogadas',
    noMoves: 'As jogadas são listadas quando a partida termina.',
    place: ({ name, bot, won, score }) =>
      `${isolate(name)}${bot ? ' (bot)' : ''}${score === undefined ? '' : `: ${score}`}${won ? ', venceu' : ''}`,
    role: {
      judge: (name) => `${isolate(name)} julgou a partida`,
      audience: (name) => `${isolate(name)} estava na plateia`,
    },
    scoreLine: (scores) => scores.map(([name, score]) => `${isolate(name)} ${score}`).join(', '),
    move(name, move) {
      const happening = happenings.get(move);
      return happening ? `${isolate(name)} ${happening}` : `${isolate(name)}: ${isolate(move)}`;
    },
    signature: (id) => `Partida ${id}, jogada no Parlour`,
  },
};
