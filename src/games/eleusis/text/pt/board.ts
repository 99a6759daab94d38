import { counted } from '../../../../equipment/text/pt/grammar';
import type * as english from '../en/board';
import { gained } from '../phrasing';
import { cardName, deckGuide, decks, describeTerms, scales, suits } from './cards';
import { describeCondition, describeDemand, describeLaw, describeNote } from './laws';

export const cardCount: typeof english.cardCount = (count) => counted(count, 'carta');
export const rightOrWrong: typeof english.rightOrWrong = (right) => (right ? 'certa' : 'errada');

export const endings: typeof english.endings = {
  out: 'Alguém ficou sem cartas.',
  expelled: 'Não restam Cientistas.',
  abandoned: 'Deus não pôde continuar, e a rodada é pontuada como estava.',
  skipped: 'Deus não criou uma regra, e a rodada é pulada.',
};

export const voteResult: typeof english.voteResult = (error) =>
  error ? 'A mesa viu um erro: Deus perde 20 pontos.' : 'A mesa não viu erro.';

export const board: typeof english.board = {
  cardName,
  cardCount,
  suits,
  decks,
  scales,
  deckGuide,
  describeTerms,
  describeCondition,
  describeDemand,
  describeLaw,
  describeNote,
  endings,
  voteResult,
  round: (number, rounds) => `Rodada ${number} de ${rounds}`,
  roles: { deus: 'Deus', prophet: 'Profeta', expelled: 'Fora da rodada', scientist: 'Cientista' },
  seats: 'Jogadores',
  points: (count) => counted(count, 'pt'),
  devising: (name) => `${name} é Deus e está criando uma regra secreta.`,
  tools: { deck: 'Baralho', hints: 'Pistas', scores: 'Placar' },
  untilSuddenDeath: (count) => `Morte súbita em ${cardCount(count)}`,
  suddenDeath: 'Morte súbita',

  layout: {
    label: 'A mesa: cartas certas em linha, com as erradas embaixo',
    wrong: 'Jogada errada',
    noPlay: 'Nada serve',
    shown: (name, right) => `${name} ${right ? 'acertou' : 'errou'} ao dizer “Nada serve”`,
    badPick: (card) => `Escolha de quem era Profeta: ${cardName(card)}, que não servia.`,
    waiting: 'Aguardando o veredito',
    slip: 'Mal julgada',
    marks: { '*': 'Décima carta', '!': 'Marca de Profeta' },
  },

  news: {
    start: 'Cartas certas entram na linha. As erradas vão embaixo.',
    tries: (name, count) => `${name} testa ${cardCount(count)}…`,
    noPlay: (name) => `${name} diz “Nada serve”…`,
    call: (right) => `Profecia: jogada ${rightOrWrong(right)}.`,
    verdict: (name, noPlay, right) =>
      `${name} ${right ? 'acertou' : 'errou'}${noPlay ? ' o “Nada serve”' : ''}.`,
    overthrew: 'A profecia falhou!',
    expelled: 'Está fora!',
    prophet: 'Agora é Profeta!',
    hint: 'Pista',
  },

  turn: {
    hand: 'Suas cartas',
    shownHand: (name) => `Cartas de ${name}`,
    place: (place) => `Carta ${place} da sua jogada`,
    choose: 'Escolha de 1 a 4',
    play: (count) => `Jogar ${cardCount(count)}`,
    noPlay: 'Nada serve',
    showHand: 'Mostrar a mão',
    prophet: 'Profeta',
    wait: 'Não é a sua vez',
    expelled: 'Você está fora desta rodada',
    prophesying: 'Você julga a próxima jogada',
  },

  judge: {
    right: 'Certa',
    wrong: 'Errada',
    nothingFits: 'Nenhuma serve',
    choose: 'Seu veredito?',
    chooseCard: 'Ou toque em uma que sirva',
    confirm: (right) => `Declarar ${rightOrWrong(right)}`,
    confirmCard: 'Esta carta serve',
    picked: (card) => `Escolha de quem é Profeta: ${cardName(card)}. Se servir, escolha essa.`,
  },

  deus: {
    rule: 'Sua regra secreta',
    byDevice: 'O seu aparelho julga por você, então deixe o app aberto.',
    byHand: 'Você julga cada jogada pessoalmente.',
    lost: 'Este aparelho não consegue ler a regra, então a rodada termina na próxima jogada.',
    hint: 'Dar uma pista',
  },

  hints: {
    none: 'Deus ainda não deu pistas.',
    field: 'Uma pista para todo mundo',
    send: 'Dar a pista',
    free: (count) => (count === 1 ? 'Resta 1 pista grátis' : `Restam ${count} pistas grátis`),
    cost: (points) => `Esta custa ${points} pontos`,
  },

  workshop: {
    title: 'Crie uma regra secreta',
    ways: { pick: 'Escolher', build: 'Montar', write: 'Escrever' },
    way: 'Como criar a regra',
    grade: 'Dificuldade',
    grades: { easy: 'Fácil', medium: 'Média', hard: 'Difícil' },
    advice:
      'Você pontua tanto quanto quem se sair melhor, então busque uma regra que uma pessoa decifre cedo.',
    demand: 'Jogue uma carta que seja',
    join: 'Combinar com',
    joins: { none: 'e nada mais', and: 'e também…', or: 'ou então…' },
    second: 'Segunda exigência',
    when: 'Quando',
    always: 'Sempre',
    condition: (words) => `Se ${words}`,
    otherwise: 'Senão, uma que seja',
    free: 'Sua regra, com as suas palavras',
    freeAdvice: 'Ela só pode depender das cartas da linha principal. Você vai julgar cada jogada.',
    terms: 'Anunciado a todo mundo',
    deck: 'Baralho',
    scale: 'Valores',
    wilds: 'Com curingas',
    remark: 'Outra ordem ou valor (opcional)',
    trial: 'Experimente',
    trialLine: 'Linha de teste',
    samples: 'Cartas de teste',
    trialAdvice: 'As cartas claras servem. Toque em uma para jogá-la.',
    reshuffle: 'Outras cartas',
    share: (percent) => `${percent}% das cartas servem aqui.`,
    deadEnd: 'Cuidado: depois de certas cartas nada serve, e a linha travaria.',
    choose: 'Escolha uma regra',
    writeFirst: 'Escreva a sua regra',
    shorten: 'Encurte o seu texto',
    confirm: 'Dar as cartas com esta regra',
  },

  recap: {
    rule: (name) => `A regra de ${name}`,
    opening: 'Aguardando Deus mostrar a regra…',
    unopened: 'A regra nunca foi mostrada.',
    byHand: 'Deus julgou pessoalmente. Confira a mesa com a regra.',
    agreed: 'Todos os vereditos seguiram esta regra.',
    slips: (count) => `${counted(count, 'veredito contrariou', 'vereditos contrariaram')} esta regra.`,
    gained,
    claim: 'Apontar erro',
    confirmClaim: 'Pedir votação',
    accept: 'Aceitar a rodada',
    accused: (name) => `${name} diz que Deus errou. Houve erro?`,
    yes: 'Erro',
    no: 'Sem erro',
    choose: 'Seu voto?',
    vote: (error) => (error ? 'Votar sim' : 'Votar não'),
    waiting: 'Aguardando os demais',
    prizes: 'Pontos de prêmio',
    nothingYet: 'Nenhuma rodada foi pontuada ainda.',
  },
};
