import type { Card } from '../../cards';
import type * as english from '../en/index';
import { asking } from '../phrasing';
import { board, cardCount, endings, rightOrWrong, voteResult } from './board';
import { cardName, decks, describeTerms } from './cards';
import { describeNote } from './laws';
import { rules } from './rules';

const inOrder = (cards: Card[]): string => cards.map(cardName).join(', depois ');

export const text: typeof english.text = {
  ask: asking({
    devising: 'Como Deus, crie uma regra',
    opening: 'Mostrando a sua regra',
    review: 'Deus julgou com justiça?',
    voting: 'Houve algum erro?',
    done: 'A rodada terminou',
    hint: 'Você pode dar uma pista',
    judgeNoPlay: 'Alguma destas cartas serve?',
    judge: 'Esta jogada está certa?',
    suddenDeath: 'Morte súbita: cuidado',
    play: 'Teste de 1 a 4 cartas',
  }),
  announce(event, nameOf) {
    switch (event.type) {
      case 'roundBegun':
        return `Começa uma nova rodada, e ${nameOf(event.deus)} é Deus.`;
      case 'dealt':
        return `As cartas foram dadas. Carta inicial: ${cardName(event.starter)}.`;
      case 'played':
        return `${nameOf(event.seat)} joga ${inOrder(event.cards)}.`;
      case 'noPlay':
        return `${nameOf(event.seat)} diz “Nada serve” e mostra a mão.`;
      case 'called':
        return `${nameOf(event.seat)}, como Profeta, diz que a jogada está ${rightOrWrong(event.right)}.`;
      case 'judged': {
        const penalty = event.penalty > 0 ? ` e compra ${cardCount(event.penalty)}` : '';
        return `${nameOf(event.seat)} ${event.right ? 'acerta' : 'erra'}${penalty}.`;
      }
      case 'prophesied':
        return `${nameOf(event.seat)} agora é Profeta.`;
      case 'overthrown':
        return `${nameOf(event.seat)} deixa de ser Profeta e compra 5 cartas.`;
      case 'expelled':
        return `${nameOf(event.seat)} está fora da rodada.`;
      case 'suddenDeath':
        return 'Começa a morte súbita: quem errar sai da rodada.';
      case 'hinted':
        return `Pista de Deus: ${event.text}`;
      case 'lapsed':
        return `${nameOf(event.seat)} estourou o tempo e, como Deus, ganha outro prazo.`;
      case 'roundEnded':
        return `A rodada terminou. ${endings[event.ending]}`;
      case 'opened':
        return event.shown ? 'Deus mostra a regra.' : 'Não é possível mostrar a regra.';
      case 'accused':
        return `${nameOf(event.seat)} aponta um erro, e a mesa vai votar.`;
      case 'voted':
        return voteResult(event.error);
    }
  },
  advise(move, { phase }) {
    const prophecy = 'prophesy' in move && move.prophesy ? ' Depois, declare-se Profeta.' : '';
    switch (move.type) {
      case 'rule':
        return `Use esta regra: ${describeNote(move.note.text ?? '', move.terms.deck)}\n${describeTerms(move.terms)}`;
      case 'play':
        return `Jogue ${inOrder(move.cards)}.${prophecy}`;
      case 'noPlay':
        return `Diga “Nada serve”.${prophecy}`;
      case 'judge':
        if (phase !== 'calling') return undefined;
        return `Declare a jogada ${rightOrWrong(move.right)}${move.card ? `: ${cardName(move.card)} serve` : ''}.`;
      case 'review':
      case 'vote':
        return move.error ? 'Diga que Deus errou.' : 'Diga que Deus julgou com justiça.';
      default:
        return undefined;
    }
  },
  refusals: {
    notNow: () => 'Não dá para fazer isso agora.',
    notACard: () => 'Escreva as cartas com valor e naipe, separadas por espaços: 10H, QS, 7# ou W.',
    notHeld: () => 'Você não tem todas essas cartas.',
    oneToFour: () => 'Uma jogada tem de uma a quatro cartas.',
    prophetExists: () => 'Alguém já é Profeta.',
    prophetOnce: () => 'Você já foi Profeta nesta rodada.',
    tooFewScientists: () => 'Para ser Profeta, é preciso haver pelo menos mais duas pessoas como Cientistas.',
    nameACard: () => 'Para refutar um “Nada serve”, indique uma carta que sirva.',
    noCardNeeded: () => 'Só indique uma carta para refutar um “Nada serve”.',
    notShown: () => 'Essa carta não está na mão mostrada.',
    noRule: () => 'Escreva a regra primeiro.',
    notALaw: () => 'Informe a rodada, o baralho e a regra, como em: rule 1 standard: pick 7',
    wrongNote: () => 'Essa não é a regra desta rodada.',
    deckIsFixed: () => 'Esta mesa joga com o outro baralho.',
    tooLong: (most) => `Use no máximo ${most} caracteres.`,
    emptyHint: () => 'Escreva a pista primeiro.',
    noMoreHints: () => 'O limite é de dez pistas.',
    yesOrNo: () => 'Vote com yes ou no.',
  },
  options: {
    rounds: { label: 'Máximo de rodadas (uma por pessoa)' },
    deck: { label: 'Baralho', values: { any: 'Deus escolhe', ...decks } },
  },
  commands: [
    { example: '/play 7H 10S', meaning: 'Jogar as cartas nessa ordem. Os oito naipes são ! @ # $ % ^ & *' },
    { example: '/play 7# prophet', meaning: 'Jogar e declarar-se Profeta' },
    { example: '/noplay', meaning: 'Dizer “Nada serve”' },
    { example: '/right', meaning: 'Como Profeta ou Deus, declarar certa uma jogada' },
    { example: '/wrong', meaning: 'Declarar errada uma jogada' },
    { example: '/wrong 7H', meaning: 'Refutar um “Nada serve”, porque essa carta serve' },
    {
      example: '/rule 1 standard wilds: pick 7',
      meaning: 'Como Deus na rodada 1, usar a sétima regra do catálogo',
    },
    {
      example: '/rule 2 eleusis: free Só naipes redondos',
      meaning: 'Escrever uma regra para julgar pessoalmente',
    },
    { example: '/hint O naipe não importa', meaning: 'Como Deus, dar uma pista' },
    { example: '/abandon', meaning: 'Como Deus, encerrar a rodada em vez de julgar' },
    { example: '/accept', meaning: 'Aceitar uma rodada encerrada' },
    { example: '/error', meaning: 'Apontar um erro de Deus' },
    { example: '/vote yes', meaning: 'Votar sobre um erro apontado' },
  ],
  holdings: {
    hand: { label: 'Mão', name: cardName },
    rule: { label: 'Regra', name: (note, { terms }) => describeNote(note, terms?.deck ?? 'standard') },
  },
  leaving: 'Um bot joga cartas ao acaso por você. Se você for Deus, a rodada termina e é pontuada.',
  rules,
  board,
};
