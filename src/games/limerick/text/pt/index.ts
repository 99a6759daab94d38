import { counted } from '../../../../equipment/text/pt/grammar';
import { isLaureate, LIMITS, LINES } from '../../rules';
import type * as english from '../en/index';

const reasons: english.Text['reasons'] = {
  votes: 'Vence a votação',
  firstPosted: 'Vence o empate por publicar antes',
  default: 'Vence por ausência',
  dice: 'Vence nos dados',
};

export const text: typeof english.text = {
  ask(view) {
    if (view.phase === 'writing') return 'Provoque com um limerique';
    return isLaureate(view, view.viewer)
      ? 'Escolha o melhor. Seu voto vale dois.'
      : 'Escolha o melhor limerique';
  },
  announce(event, nameOf) {
    if (event.type === 'posted') return `${nameOf(event.poem.poet)} publica: ${event.poem.lines.join(' ')}`;
    if (event.type === 'defaulted') return `${nameOf(event.poet)} não publicou nada.`;
    return `${nameOf(event.verdict.winner)}: ${reasons[event.verdict.by]}.`;
  },
  refusals: {
    notWriting: () => 'Só a dupla de poetas escreve, uma vez cada.',
    notVoting: () => 'A plateia vota quando os dois limeriques estão na mesa. Poetas não votam.',
    fiveLines: () => 'Um limerique tem cinco versos.',
    overlong: () => `Um limerique pode ter ${LIMITS.limerick} caracteres, e um elogio, ${LIMITS.praise}.`,
    noSuchPoet: () => 'Vote em alguém da dupla de poetas.',
    laureateOnly: () => 'Só quem é Poeta de Honra manda mensagem.',
  },
  options: {},
  roles: { player: 'Poeta', judge: 'Poeta de Honra' },
  commands: [
    { example: '/post um / dois / três / quatro / cinco', meaning: 'Publicar seus cinco versos' },
    { example: '/vote Ann', meaning: 'Votar em alguém' },
    { example: '/vote Ann: Bravo!', meaning: 'Votar com um elogio, como Poeta de Honra' },
    { example: '/abstain', meaning: 'Não votar' },
  ],
  leaving: 'Um limerique já publicado continua na disputa. Fora isso, você não publica nem vota.',
  rules: {
    gist: [
      'Duas pessoas escrevem um limerique cada, uma sobre a outra.',
      'O resto da mesa vota no melhor. O voto de Poeta de Honra vale dois.',
      'Vence o mais votado. No empate, vence quem publicou primeiro.',
    ],
    sections: [
      {
        title: 'Escrever',
        paragraphs: [
          'Escreva cinco versos sobre a outra pessoa, em até 500 caracteres. Vale toda bobagem e provocação, mas com bom humor e sem nunca ofender. Quem julga isso é a plateia.',
          'O primeiro, o segundo e o quinto verso rimam e têm três tempos fortes. O terceiro e o quarto rimam e têm dois. O app só conta os versos.',
          'O limerique fica à vista assim que é publicado e não pode ser mudado. Publicar primeiro vence o empate; publicar depois permite responder. Num aparelho compartilhado, quem escreve primeiro muda a cada partida.',
        ],
      },
      {
        title: 'Votar',
        paragraphs: [
          'A disputa precisa de pelo menos uma pessoa na plateia. Poetas não votam. Os votos ficam lacrados até todos chegarem, e até lá você pode mudar o seu ou se abster. Depois, todos veem quem votou em quem.',
          'A mesa também pode ter alguém como Poeta de Honra, cujo voto vale dois e pode vir com algumas palavras públicas de elogio.',
          'Vence o limerique com mais votos. Se empatar, mesmo em zero a zero, vence o que foi publicado primeiro. Não há troféu.',
        ],
      },
      {
        title: 'Ficar sem tempo e sair',
        paragraphs: [
          'O relógio só corre se a mesa escolher um ritmo. Poeta que fica sem tempo, ou sai antes de publicar, dá W.O., e a outra pessoa vence ao publicar. Se ninguém publica, os dados escolhem entre as duas, mesmo que tenham saído.',
          'Um limerique publicado continua na disputa quando quem o escreveu sai. Quem é da plateia e fica sem tempo ou sai não vota.',
          'Os bots só quebram um galho. Eles juntam versos em inglês escritos por um modelo de linguagem e votam no que parece ter rima e métrica em inglês. As pessoas podem escrever em qualquer língua.',
        ],
      },
      {
        title: 'Como duelo',
        paragraphs: [
          'A disputa é a mesma, com o voto dobrado e o elogio de Poeta de Honra, só que ninguém pode substituir ninguém.',
        ],
      },
    ],
    credits: 'Baseado na regra 1250.8 do Ackanomic, escrita por Niccolo Flychuck (Uri Bruck).',
  },
  reasons,
  poems: 'Os limeriques',
  about: 'sobre',
  postedFirst: 'Publicou antes',
  scribbling: 'Ainda rabiscando…',
  nothingPosted: 'Nada foi publicado.',
  scheme: ['A', 'A', 'B', 'B', 'A'],
  write: 'Seu limerique',
  placeholder: 'Um verso por linha',
  lineCount: (count) => `São ${count} versos. Um limerique tem ${LINES}.`,
  linesToGo: (count) => `Mais ${counted(count, 'verso')}`,
  post: 'Publicar meu limerique',
  choose: 'Toque no melhor',
  vote: (name) => `Votar em ${name}`,
  changeVote: (name) => `Mudar para ${name}`,
  voted: 'Voto registrado',
  abstained: 'Você se absteve',
  abstain: 'Abster-se',
  yourVote: 'Seu voto',
  praise: 'Um elogio, se quiser',
  votes: (count) => counted(count, 'voto'),
  laureate: 'Poeta de Honra',
  twice: '×2',
  audience: 'A plateia',
  hasVoted: 'já votou',
};
