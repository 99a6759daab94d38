import { counted, list } from '../../../../equipment/text/pt/grammar';
import { refusals, the, trickAsks } from '../../../../widgets/text/pt/trick-play';
import { moonShooter } from '../../scoring';
import type * as english from '../en/index';
import { asking } from '../phrasing';
import { rules } from './rules';

const points = (count: number): string => counted(count, 'ponto');

const ways = { left: 'à esquerda', right: 'à direita', across: 'à frente', hold: 'a ninguém' };

const passes: english.BoardText['passes'] = {
  left: 'Passe para a esquerda',
  right: 'Passe para a direita',
  across: 'Passe para a frente',
  hold: 'Nesta mão ninguém passa',
};

export const text: typeof english.text = {
  ask: asking({
    ...trickAsks,
    over: 'A mão terminou',
    open: 'Abra com o dois de paus',
    pass: (direction) => `Passe 3 cartas ${ways[direction]}`,
  }),
  announce(event, nameOf) {
    switch (event.type) {
      case 'dealt':
        return `Novas cartas são distribuídas. ${passes[event.direction]}.`;
      case 'passed':
        return `${nameOf(event.seat)} passou três cartas.`;
      case 'received':
        return `${nameOf(event.from)} passou para você ${list(event.cards.map(the))}.`;
      case 'played':
        return `${nameOf(event.seat)} joga ${the(event.card)}.`;
      case 'heartsBroken':
        return 'As copas estão liberadas.';
      case 'trickTaken':
        return `${nameOf(event.seat)} leva a vaza, com ${points(event.points)}.`;
      case 'handScored': {
        const shooter = moonShooter(event.points);
        if (shooter !== undefined) return `${nameOf(shooter)} acertou a lua, e os demais levam 26 pontos.`;
        return `Fim da mão: ${list(event.points.map((added, seat) => `${nameOf(seat)} leva ${points(added)}`))}.`;
      }
      case 'targetSet':
        return `A partida agora termina em ${points(event.target)}.`;
    }
  },
  advise: (move) =>
    move.type === 'pass' ? `Passe ${list(move.cards.map(the))}.` : `Jogue ${the(move.card)}.`,
  refusals: {
    ...refusals,
    notACard: () => 'Escreva a carta com valor e naipe, como QS ou 10H.',
    passFirst: () => 'Antes, passe três cartas.',
    passThree: () => 'Escolha exatamente três cartas diferentes para passar.',
    passingOver: () => 'Agora não se passa. Jogue uma carta.',
    playOne: () => 'Indique uma só carta para jogar.',
    leadTwoOfClubs: () => 'A primeira vaza começa com o dois de paus.',
    noPointsFirst: () => 'Copas e a dama de espadas não entram na primeira vaza.',
    heartsUnbroken: () => 'Só dá para abrir com copas depois que alguém jogar esse naipe.',
  },
  options: { target: { label: 'Pontos que encerram a partida' } },
  commands: [
    { example: '/pass 2C 10H QS', meaning: 'Passar essas três cartas' },
    { example: '/play QS', meaning: 'Jogar essa carta' },
    { example: '!end 50', meaning: 'Encerrar a partida quando alguém tiver 50 pontos (só o anfitrião)' },
  ],
  holdings: { hand: { label: 'Mão' }, pass: { label: 'Passe' } },
  leaving: 'Um bot assume as suas cartas e os seus pontos, e a partida continua.',
  rules,
  board: {
    passes,
    standing: (hand, broken) => `Mão ${hand}${broken ? ', copas liberadas' : ''}`,
    trickNumber: (number) => `Vaza ${number} de 13`,
    heartsBroken: 'Copas liberadas',
    heartsUnbroken: 'Copas ainda presas',
    chooseMore: (count) => (count === 3 ? 'Escolha 3 cartas' : `Escolha mais ${count}`),
    confirmPass: (name) => `Passar 3 cartas para ${name}`,
    passedTo: (name) => `Passadas para ${name}`,
    from: (name) => `De ${name}`,
    chooseCard: 'Escolha uma carta',
    confirmPlay: (card) => `Jogar ${the(card)}`,
    took: (name, count) => `${name} levou a vaza, com ${points(count)}.`,
    added: (count) => `+${count}`,
    taken: (name, count) => `${name} levou ${points(count)} nesta mão`,
    scores: 'Placar',
    sheet: {
      after: (hand) => `Depois da mão ${hand}`,
      target: (target) => `Quando alguém chegar a ${target}, vence quem tiver menos pontos.`,
      playingOn: 'Há empate na menor pontuação, então o jogo continua.',
      lastHand: (target) => `Alguém chegou a ${target}, então esta mão pode ser a última.`,
      wins: (name) => `${name} vence com a menor pontuação.`,
      shotTheMoon: (name) => `${name} acertou a lua!`,
      moon: 'Acertou a lua',
    },
  },
};
