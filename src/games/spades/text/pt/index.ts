import { counted, list } from '../../../../equipment/text/pt/grammar';
import { text as widgets } from '../../../../widgets/text/pt/cards';
import { refusals, the, trickAsks } from '../../../../widgets/text/pt/trick-play';
import { otherTeam } from '../../teams';
import type * as english from '../en/index';
import { asking, number, pair, signed } from '../phrasing';
import { rules } from './rules';

const tricks = (count: number): string => counted(count, 'vaza');

const bidName: english.BoardText['bidName'] = (bid) => {
  if (bid === 'blind') return 'Nulo cego';
  return bid === 0 ? 'Nulo' : String(bid);
};

const ending: english.BoardText['ending'] = ({ winner, by }, nameOf) => {
  const [winners, losers] = [pair(winner, nameOf), pair(otherTeam(winner), nameOf)];
  return {
    score: `${winners} atingem a meta e vencem.`,
    lead: `${winners} abrem vantagem suficiente e vencem.`,
    concession: `${losers} desistem, e ${winners} vencem.`,
    forfeit: `${losers} estouraram o tempo vezes demais, e ${winners} vencem.`,
  }[by];
};

export const text: typeof english.text = {
  ask: asking({
    ...trickAsks,
    wait: 'Espere a sua vez',
    blind: 'Peça Nulo cego ou olhe',
    bid: 'Faça o seu lance',
    give: 'Dê uma carta à sua dupla',
    trump: (suit) => `Sem ${widgets.suits[suit]}: corte ou descarte`,
  }),
  announce(event, nameOf) {
    switch (event.type) {
      case 'dealt':
        return 'Novas cartas são distribuídas.';
      case 'looked':
        return `${nameOf(event.seat)} olha as cartas.`;
      case 'bid':
        return `${nameOf(event.seat)} pede ${bidName(event.bid)}.`;
      case 'gave':
        return `${nameOf(event.seat)} dá uma carta à dupla.`;
      case 'received':
        return `Você recebe ${the(event.card)}.`;
      case 'played':
        return `${nameOf(event.seat)} joga ${the(event.card)}.`;
      case 'trickTaken':
        return `${nameOf(event.seat)} leva a vaza.`;
      case 'finished':
        return `${nameOf(event.seat)} encerra a mão: ${event.cards.map(widgets.cardInSentence).join(', ')}.`;
      case 'handScored':
        return `Fim da mão: ${list(event.totals.map((total, team) => `${pair(team, nameOf)} têm ${number(total)}`))}.`;
      case 'missed':
        return `${nameOf(event.seat)} estourou o tempo.`;
      case 'conceded':
        return `${nameOf(event.seat)} desiste.`;
      case 'resumed':
        return `${nameOf(event.seat)} retira a desistência.`;
      case 'ended':
        return ending(event.ending, nameOf);
    }
  },
  advise(move) {
    switch (move.type) {
      case 'blind':
        return 'Peça Nulo cego.';
      case 'look':
        return 'Olhe as suas cartas.';
      case 'bid':
        return `Peça ${move.tricks === 0 ? 'Nulo' : tricks(move.tricks)}.`;
      case 'give':
        return `Dê ${the(move.card)} à sua dupla.`;
      case 'play':
        return `Jogue ${the(move.card)}.`;
      case 'finish':
      case 'concede':
      case 'resume':
        return undefined;
    }
  },
  refusals: {
    ...refusals,
    oneCard: () => 'Indique uma carta pelo valor e pelo naipe, como QS ou 10H.',
    badBid: () => 'Peça 0 para nulo, ou de 2 a 13. Não existe lance de 1.',
    notNow(phase) {
      if (phase === 'bidding') return 'Primeiro vêm os lances.';
      return phase === 'exchanging' ? 'Antes, dê uma carta à sua dupla.' : 'É hora de jogar uma carta.';
    },
    lookFirst: () => 'Olhe as suas cartas primeiro, ou peça Nulo cego.',
    notBlind: () => 'Você já viu as suas cartas, então faça um lance comum.',
    spadesUnbroken: () => 'Só dá para abrir com espadas depois que alguém jogar esse naipe.',
    undecided: () => 'As vazas restantes ainda não estão garantidas.',
    alreadyConceded: () => 'Você já desistiu. Falta a sua dupla desistir também.',
    notConceded: () => 'Você não tem desistência para retirar.',
  },
  options: { target: { label: 'Pontos ou vantagem para vencer' } },
  commands: [
    { example: '/bid 4', meaning: 'Pedir esse número de vazas, ou 0 para nulo' },
    { example: '/blind', meaning: 'Pedir Nulo cego' },
    { example: '/look', meaning: 'Olhar as suas cartas viradas' },
    { example: '/give QS', meaning: 'Dar essa carta à sua dupla, depois de um Nulo cego' },
    { example: '/play QS', meaning: 'Jogar essa carta' },
    { example: '/finish', meaning: 'Encerrar uma mão já decidida' },
    { example: '/concede', meaning: 'Desistir, se a sua dupla também desistir' },
    { example: '/resume', meaning: 'Retirar a sua desistência' },
  ],
  holdings: { hand: { label: 'Mão' } },
  leaving: 'Um bot assume as suas cartas e continua com a sua dupla.',
  rules,
  board: {
    number,
    signed,
    pair,
    bidName,
    ending,
    side(team, own) {
      if (own === undefined) return `Dupla ${team + 1}`;
      return team === own ? 'Nós' : 'Rivais';
    },
    hand: (hand) => `Mão ${hand}`,
    standing: (hand, broken) => `Mão ${hand}${broken ? ', espadas liberadas' : ''}`,
    trickNumber: (trick) => `Vaza ${trick} de 13`,
    bidSoFar: (count) => `Lances até agora: ${tricks(count)}`,
    exchanging: (name) => `${name} está escolhendo uma carta para a dupla`,
    spadesBroken: 'Espadas liberadas',
    spadesUnbroken: 'Espadas ainda presas',
    yourBid: 'Seu lance',
    chooseBid: 'Quantas vazas você vai fazer?',
    chooseBlind: 'A desvantagem permite Nulo cego',
    blindStake: 'Ganhe ou perca 200',
    look: 'Olhar as cartas',
    chooseCard: 'Escolha uma carta',
    confirmBlind: 'Pedir Nulo cego',
    confirmBid(bid, partner, doubled) {
      const together = bid > 0 && partner > 0 ? `, ${bid + partner} ao todo` : '';
      return `Pedir ${bidName(bid)}${together}${doubled ? ' (em dobro)' : ''}`;
    },
    confirmGive: (card) => `Dar ${the(card)}`,
    confirmPlay: (card) => `Jogar ${the(card)}`,
    confirmFinish: (left) => (left === 1 ? 'Encerrar a mão' : `Encerrar: as últimas ${left} são suas`),
    bids: (bid) => (typeof bid === 'number' && bid > 0 ? `Pede ${bid}` : bidName(bid)),
    tally: (taken, bid) => `${taken} / ${bid}`,
    tallyLabel: (name, taken, bid) => `${name} pediu ${bidName(bid)} e fez ${tricks(taken)}`,
    nilFailed: (taken) => `Nulo +${taken}`,
    bags: (count) => counted(count, 'sobra'),
    conceded: 'Desiste',
    took: (name) => `${name} levou a vaza.`,
    scores: 'Placar',
    sheet: {
      after: (hand) => `Depois da mão ${hand}`,
      made: (taken, bid) => `Pediu ${bid}, fez ${taken}`,
      overtricks: 'Vazas a mais',
      nils: 'Nulo',
      penalty: 'Dez sobras',
      sandbags: 'Sobras',
      target: (target) => `Vence quem chegar a ${target} ou abrir ${target} de vantagem.`,
      finished: 'O resto estava garantido e foi jogado assim:',
      misses: (name, total, running) =>
        `${name} estourou o tempo ${counted(total, 'vez', 'vezes')}${running > 1 ? `, ${running} delas seguidas` : ''}.`,
    },
    concession: {
      offer: 'Desistir…',
      confirm: 'Sim, desistir',
      cancel: 'Continuar jogando',
      resume: 'Retirar a desistência',
      needsBoth: (partner) => `Vocês perdem a partida se ${partner} também desistir.`,
      endsGame: (partner) => `${partner} desistiu. Se você também desistir, vocês perdem a partida.`,
    },
  },
};
