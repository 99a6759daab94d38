import { caps, spelled } from '../../../../equipment/lettering';
import { dictionaryText } from '../../../../equipment/text/pt/dictionary';
import { mover, SHORTEST_WORD } from '../../standing';
import type * as english from '../en/index';

const board: english.BoardText = {
  players: 'Ordem de jogo',
  out: 'Fora',
  letters: 'Letras',
  keysHelp: 'Digite uma letra. As setas para os lados escolhem a ponta, e Enter confirma.',
  ghostWord: (letters) => `A palavra fantasma: ${spelled(letters)}`,
  ends: { before: 'Pôr no começo', after: 'Pôr no fim' },
  opening: 'Comece com qualquer letra. Valem palavras em inglês.',
  started: (name) => `${name} começou uma palavra nova.`,
  added: (name, letter, end) => `${name} pôs ${caps(letter)} no ${end === 'before' ? 'começo' : 'fim'}.`,
  challenged: (name, against) =>
    `${name} diz que nenhuma palavra tem essas letras. ${against} precisa dizer uma.`,
  verdict({ seat, reason, letters, rival, word = '' }, nameOf) {
    const [name, other] = [nameOf(seat), rival === undefined ? '' : nameOf(rival)];
    switch (reason) {
      case 'madeWord':
        return `${caps(letters)} é palavra, como disse ${other}. ${name} está fora.`;
      case 'wasNoWord':
        return `${caps(letters)} ${letters.length < SHORTEST_WORD ? 'tem poucas letras para valer' : 'não é palavra em inglês'}. ${name} sai por ter contestado.`;
      case 'wasDefended':
        return `${other} tinha ${caps(word)}. ${name} sai por ter contestado.`;
      case 'badDefence':
        return `${caps(word)} não está no dicionário de inglês. ${name} está fora.`;
      case 'noDefence':
        return `${name} não disse nenhuma palavra com ${caps(letters)} e está fora.`;
      case 'resigned':
        return `${name} desistiu.`;
      case 'timedOut':
        return `${name} ficou sem tempo e está fora.`;
      case 'left':
        return `${name} saiu da partida.`;
      case 'vetoed':
        return `${other} vetou a entrada de ${name}.`;
    }
  },
  possible: {
    example: (word) => `${caps(word)} teria servido.`,
    rare: 'Uma palavra rara teria servido.',
    none: 'Nenhuma palavra em inglês tem essas letras.',
  },
  protests: { word: 'É palavra!', impossible: 'Não dá palavra!' },
  confirm: {
    choose: 'Escolha uma letra',
    chooseOrProtest: 'Escolha letra e ponta, ou conteste',
    mustProtest: 'Escolha como contestar',
    wait: 'Espere a sua vez',
    letter: (letters) => `Jogar ${caps(letters)}`,
    word: (letters) =>
      letters.length < SHORTEST_WORD
        ? 'Contestar e sair: palavra precisa de quatro letras'
        : `Contestar: ${caps(letters)} é palavra`,
    impossible: (name) => `Pedir uma palavra a ${name}`,
    concede: 'Entregar os pontos e sair',
    resign: 'Desistir da partida',
    veto: (name) => `Barrar ${name}`,
  },
  defence: {
    label: (letters) => `Uma palavra que contenha ${caps(letters)}`,
    placeholder: 'Uma chance, em inglês',
    send: 'Defender',
    concede: 'Não tenho palavra',
  },
  veto: (name) => `Vetar ${name}`,
  resign: 'Desistir',
  history: { title: 'Quem saiu', empty: 'Todo mundo segue no jogo.' },
};

export const text: typeof english.text = {
  board,
  ask(view) {
    if (view.viewer !== mover(view)) return 'Espere a sua vez';
    if (view.defending) return 'Diga uma palavra com essas letras';
    return view.letters ? 'Ponha uma letra ou conteste' : 'Comece uma palavra nova';
  },
  announce(event, nameOf) {
    switch (event.type) {
      case 'letter':
        return `${nameOf(event.seat)} formou ${spelled(event.letters)}.`;
      case 'challenge':
        return board.challenged(nameOf(event.seat), nameOf(event.against));
      case 'removal':
        return board.verdict(event.removal, nameOf);
      case 'joined':
        return `${nameOf(event.seat)} entrou e joga por último.`;
    }
  },
  advise(move, { letters }) {
    switch (move.type) {
      case 'start':
        return `Comece com ${caps(move.letter)}.`;
      case 'add':
        return move.end === 'before'
          ? `Ponha ${caps(move.letter)} no começo, formando ${caps(move.letter + letters)}.`
          : `Ponha ${caps(move.letter)} no fim, formando ${caps(letters + move.letter)}.`;
      case 'protest':
        return move.grounds === 'word'
          ? `Conteste: ${caps(letters)} é palavra.`
          : `Conteste: nenhuma palavra contém ${caps(letters)}.`;
      case 'defend':
        return `Diga ${caps(move.word)}.`;
      case 'concede':
        return 'Entregue os pontos: o bot não conhece palavra assim.';
      default:
        return undefined;
    }
  },
  refusals: {
    out: () => 'Só quem ainda está no jogo pode fazer isso.',
    waitTurn: () => 'Não é a sua vez.',
    begun: () => 'A palavra já começou. Ponha uma letra antes ou depois.',
    notBegun: () => 'Ainda não há letras. Comece uma palavra.',
    mustProtest: () => 'Nenhuma palavra é tão longa, então você tem de contestar.',
    mustDefend: () => 'Suas letras foram contestadas. Diga uma palavra que as contenha.',
    noProtest: () => 'Ninguém pediu uma palavra a você.',
    lacksLetters: (letters) => `Sua palavra precisa conter ${caps(letters)}, em sequência.`,
    noVeto: () => 'Você só pode vetar quem entrou com a partida começada, depois de você, e ainda não jogou.',
    oneLetter: () => 'Diga uma letra de A a Z, sem acento.',
    oneWord: () => 'Diga uma única palavra.',
    whichProtest: () => 'Escreva “protest word” ou “protest impossible”.',
  },
  options: {},
  commands: [
    { example: '/start a', meaning: 'Começar uma palavra nova' },
    { example: '/before x', meaning: 'Pôr uma letra no começo' },
    { example: '/after x', meaning: 'Pôr uma letra no fim' },
    { example: '/protest word', meaning: 'Dizer que as letras formam uma palavra' },
    { example: '/protest impossible', meaning: 'Dizer que nenhuma palavra tem essas letras' },
    { example: '/defend supersonic', meaning: 'Dizer a sua palavra' },
    { example: '/concede', meaning: 'Admitir que você não tem palavra' },
    { example: '/veto', meaning: 'Barrar quem entrou por último, ou quem você nomear' },
    { example: '/resign', meaning: 'Desistir da partida' },
  ],
  leaving: 'Você fica fora da partida, e as letras da mesa são recolhidas.',
  rules: {
    gist: [
      'Na sua vez, ponha uma letra no começo ou no fim da palavra fantasma.',
      'Não complete uma palavra em inglês de quatro letras ou mais, mas tenha uma em mente: quem vem depois pode contestar.',
      'Quem perde uma contestação sai. Vence quem sobrar.',
    ],
    sections: [
      {
        title: 'Sua vez',
        paragraphs: [
          'Sem letras na mesa, comece a palavra fantasma com qualquer letra. Caso contrário, ponha uma em qualquer das pontas ou conteste quem pôs a última.',
          'Vale blefar, e uma palavra completa só faz mal se alguém contestar. Quando a palavra fantasma passa da mais longa do dicionário, que tem 45 letras, você tem de contestar.',
          'Ninguém pode consultar palavras durante a partida.',
        ],
      },
      {
        title: '“É palavra!”',
        paragraphs: [
          'Se as letras formam uma palavra do dicionário com quatro letras ou mais, sai quem pôs a última, e as letras são recolhidas. Se não formam, quem sai é você, e as letras ficam para a próxima pessoa.',
        ],
      },
      {
        title: '“Não dá palavra!”',
        paragraphs: [
          'Quem pôs a última letra precisa dizer uma palavra que contenha as letras em sequência, como SUPERSONIC contém UPERSO. Há uma só chance, mas uma palavra sem essas letras é apenas devolvida.',
          'Se a palavra está no dicionário, você sai. Se não está, ou se nenhuma vem a tempo, sai quem se defendia. Nos dois casos as letras são recolhidas.',
          'Depois de qualquer contestação, joga a pessoa seguinte a quem contestou.',
        ],
      },
      {
        title: 'Desistir',
        paragraphs: [
          'Você pode desistir ou sair a qualquer momento, e ficar sem tempo na sua vez conta como desistência. Em todos os casos as letras são recolhidas. Uma contestação entre outras duas pessoas ainda é decidida.',
        ],
      },
      {
        title: 'Entrar depois',
        paragraphs: [
          'Dá para entrar até a última pessoa da ordem começar sua primeira vez, e quem entra joga por último. Até começar a primeira vez de quem chegou, qualquer pessoa que já estava pode vetar a entrada. O veto não mexe nas letras. Quem saiu não pode voltar.',
        ],
      },
      {
        title: 'Vitória',
        paragraphs: [
          'Quem sobrar ganha um ponto por pessoa que começou a partida, no mínimo 4 e no máximo 8. Eles vão para o livro-caixa do clube, salvo em duelo, e o anfitrião ganha A$ 8 pela arbitragem. Se três ou mais começaram, há também um troféu.',
        ],
      },
      {
        title: 'Como duelo',
        paragraphs: ['Ninguém pode entrar depois nem substituir alguém, e a vitória não rende pontos.'],
      },
      dictionaryText.section,
    ],
    credits: `Este jogo é o Ghost, regra 1250.9 do Ackanomic, de Guy Fawkes (Robert Shimmin). ${dictionaryText.credits}`,
  },
};
