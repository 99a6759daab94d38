import { list } from '../../../../equipment/text/pt/grammar';
import { wordnetCredits } from '../../../../equipment/text/pt/wordnet';
import { DEFAULT_WORD, LONGEST_DEFINITION, LONGEST_WORD } from '../../papers';
import type { Phase } from '../../shapes';
import type * as english from '../en/index';

const ASKS: Record<Phase, string> = {
  word: 'Escolha uma palavra obscura',
  bluff: 'Escreva uma definição',
  list: 'Confira as definições',
  vote: 'Vote na verdadeira',
  reveal: 'Revelando a resposta',
  over: 'A partida acabou',
};

const board: english.Words = {
  left: 'Saiu',
  brainiac: 'Crânio',
  heading: (round, name) => `Rodada ${round} · Crânio: ${name}`,
  goal: (target) => `Até ${target} pontos`,
  noWord: '· · ·',
  waiting: {
    word: 'O Crânio está folheando o dicionário.',
    bluff: 'Os blefes estão sendo escritos.',
    list: 'O Crânio está lendo as definições.',
    vote: '',
    reveal: 'O Crânio já vai revelar tudo.',
    over: '',
  },
  handedIn: (count, of) => `Entregues: ${count} de ${of}`,
  yours: (text) => `Você escreveu: ${text}`,
  truth: (text) => `Significa: ${text}`,
  offers: 'Palavras em inglês para escolher',
  moreWords: 'Outras palavras',
  bringOwn: 'Usar uma minha',
  takeOffered: 'Usar uma sugestão',
  chooseWord: 'Escolha uma palavra',
  playWord: (word) => `Jogar “${word}”`,
  ownWord: 'Sua palavra',
  ownMeaning: 'A definição, tirada de um dicionário',
  post: 'Enviar',
  bluffLabel: (word) => `O que será “${word}”?`,
  bluffHint: 'Escreva como um dicionário. Seu nome só aparece na revelação.',
  inEnglish: 'A definição verdadeira está em inglês, então escreva a sua em inglês também.',
  handIn: 'Entregar',
  bluffs: 'Definições entregues',
  markHint: 'Marque as que estão certas ou dizem o mesmo que outra.',
  verdictOn: (number) => `A definição ${number} é`,
  unique: 'Um blefe',
  isRight: 'Certa',
  sameAs: (number, text) => `Igual à ${number}: ${text}`,
  postList: 'Embaralhar e mostrar',
  endEasy: 'Fácil demais: fim da rodada',
  entries: 'Definições',
  knewIt: (name) => `${name} sabia e não vota.`,
  duplicates: 'Blefes iguais aparecem uma vez só.',
  own: 'Sua',
  votedBy: (voters) => `Votos: ${list(voters)}`,
  chooseEntry: 'Escolha uma definição',
  vote: (number, own) => (own ? 'Isca: votar na sua' : `Votar na ${number}`),
  theTruth: 'A verdade',
  bluffBy: (authors) => `Blefe de ${list(authors)}`,
  foundBy: (voters) => (voters.length > 0 ? `achada por ${list(voters)}` : 'ninguém achou'),
  fooled: (voters) => (voters.length > 0 ? `enganou ${list(voters)}` : 'não enganou ninguém'),
  sheeped: (voters) => `isca de ${list(voters)}`,
  easy: (knowers) => `${list(knowers)} sabiam. Vaias para o Crânio!`,
  void: 'O Crânio não deu uma lista válida e perde 4. A rodada é anulada.',
  goOn: 'Próxima rodada',
  lastRound: 'Rodada anterior',
};

export const text: typeof english.text = {
  board,
  ask: ({ phase }) => ASKS[phase],
  announce(event, nameOf) {
    switch (event.type) {
      case 'word':
        return `A palavra é “${event.word}”.`;
      case 'listed':
        return [
          'A lista está na mesa.',
          ...event.right.map((seat) => board.knewIt(nameOf(seat))),
          ...(event.duplicates ? [board.duplicates] : []),
        ].join(' ');
      case 'voted':
        return `${nameOf(event.seat)} vota na ${event.entry + 1}.`;
      case 'late':
        return `${nameOf(event.seat)} ficou sem tempo e perde um ponto.`;
      case 'ended':
        return event.ending === 'void' ? board.void : `“${event.word}” significa: ${event.truth}.`;
    }
  },
  refusals: {
    notNow: () => 'Isso é de outra etapa da rodada.',
    badWord: () => `Diga uma palavra de até ${LONGEST_WORD} letras.`,
    badDefinition: () => `Escreva uma definição de até ${LONGEST_DEFINITION} caracteres.`,
    badList: () => 'Essa lista não bate com as definições entregues.',
    noSuchEntry: () => 'Vote pelo número de uma definição da lista.',
    wrongNote: () => 'Isso foi escrito para outra rodada ou outra pessoa.',
  },
  options: { target: { label: 'Pontos para encerrar a partida' } },
  commands: [
    { example: '/word ing: a meadow', meaning: 'Como Crânio, propor uma palavra e anotar o sentido' },
    { example: '/bluff a small hat', meaning: 'Entregar uma definição' },
    { example: '/vote 2', meaning: 'Votar em uma definição' },
  ],
  holdings: { truth: { label: 'Verdade' }, bluff: { label: 'Blefe' } },
  leaving: 'Um bot termina a rodada por você, e depois seu lugar é retirado. Você não pode mais vencer.',
  rules: {
    gist: [
      'O Crânio diz uma palavra obscura, e o resto da mesa inventa uma definição.',
      'Ganhe 2 por escolher a verdadeira e 1 por pessoa que escolher a sua.',
      'Quando alguém tem 25 e todos foram Crânio o mesmo número de vezes, vence a maior pontuação.',
    ],
    sections: [
      {
        title: 'A palavra',
        paragraphs: [
          'O papel de Crânio passa de lugar em lugar, e o resto da mesa blefa. O Crânio pega uma das palavras que o app sugere, ou traz uma e copia a definição de um dicionário.',
          'As palavras e definições do app são em inglês, mesmo com o app em português, e os bots só escrevem em inglês. Para jogar em português, tragam suas próprias palavras.',
          'Ninguém pode pesquisar a palavra nem perguntar sobre ela até a resposta aparecer. É questão de honra.',
          `Quem blefa entrega uma definição de até ${LONGEST_DEFINITION} caracteres. Só o Crânio pode lê-la: nem o aparelho do anfitrião consegue, a menos que jogue no lugar do Crânio.`,
        ],
      },
      {
        title: 'A lista',
        paragraphs: [
          'O Crânio marca toda definição que esteja certa na essência e as que digam a mesma coisa. As idênticas já contam como marcadas.',
          'Se duas ou mais estão certas, cada uma rende 3 a quem a escreveu, o Crânio leva vaia e a rodada acaba. Se só uma está, ela rende 4 e fica fora da lista, e quem a escreveu não vota.',
          'Entre as repetidas fica uma, por sorteio, e a mesa é avisada de que houve repetição. As em branco não entram. O aparelho do Crânio embaralha as outras com a verdadeira, tudo em minúsculas e sem ponto final.',
        ],
      },
      {
        title: 'Votação e pontos',
        paragraphs: [
          'O voto é aberto, em qualquer ordem. Você pode votar no próprio blefe para despistar. Isso se chama isca, e o voto não rende nada.',
          'Votar na verdade rende 2. Você ganha 1 para cada outra pessoa que votar no seu blefe. Os votos de um blefe repetido valem para todos que o escreveram, menos os votos deles mesmos. Se ninguém acha a verdade, o Crânio ganha 2.',
          'Digamos que Ann e Ben escreveram o mesmo blefe. Ann e Cai votam nele, Ben vota no de Cai, e Dev, na verdade. Ann, Ben e Cai ganham 1 cada, e Dev ganha 2.',
          'Pode zombar de qualquer definição que erre a classe gramatical.',
        ],
      },
      {
        title: 'Vitória',
        paragraphs: [
          'A partida acaba quando todos foram Crânio o mesmo número de vezes e alguém tem 25 pontos, ou o número que o anfitrião escolheu. Vence a maior pontuação. Se houver empate, ninguém vence.',
          'Ela também acaba se o papel de Crânio der uma volta inteira sem nenhuma definição entregue, ou se restarem menos de três pessoas.',
          'Quem vence leva uma Toranja de Jade e A$ 1 em dinheiro de mentira por ponto. Quem divide a maior pontuação recebe A$ 12 cada, se ela atingiu a meta. O clube paga no máximo A$ 50 por partida.',
        ],
      },
      {
        title: 'Ficar sem tempo e sair',
        paragraphs: [
          `Perder uma etapa custa 1 ponto. Um Crânio sem palavra joga “${DEFAULT_WORD.word}”, definição que falta fica em branco, e voto que falta conta como isca.`,
          'O Crânio que não mostra a lista, altera uma definição ou omite a verdade perde 4 ao todo. Ninguém ganha nada nessa rodada, mas quem se atrasou ainda sofre o desconto. O mesmo vale quando as respostas não podem ser abertas, porque o Crânio se foi ou o lugar mudou de mãos.',
          'Se você sair, um bot termina a rodada e seu lugar é retirado. Os bots blefam com definições de outras palavras, votam sem consultar nada e, como Crânio, só notam respostas idênticas.',
        ],
      },
    ],
    credits: `Baseado em Fictionary, regra 1250.10 do Ackanomic, escrita por Malenkai (Randy Hall). ${wordnetCredits}`,
  },
};
