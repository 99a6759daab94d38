import { dictionaryText } from '../../../../equipment/text/pt/dictionary';
import { list } from '../../../../equipment/text/pt/grammar';
import { wordnetCredits } from '../../../../equipment/text/pt/wordnet';
import { LONGEST_WORD } from '../../answers';
import { MOST_CYCLES, MOST_TIED_CYCLES, MOST_TRIES } from '../../rules';
import type { Phase } from '../../shapes';
import type * as english from '../en/index';

const ASKS: Record<Phase, string> = {
  start: 'Escolha a primeira palavra',
  pose: 'Diga uma palavra a dois passos',
  vet: 'Elas têm ligação direta?',
  guess: 'Ache o elo',
  open: 'Mostrando o seu elo',
  rule: 'Julgue as respostas',
  over: 'A partida acabou',
};

const board: english.Words = {
  goal: (target) => `Até ${target} pontos`,
  left: 'Saiu',
  judge: 'Juiz',
  linker: 'Esfinge',
  heading: (round, name) => `Rodada ${round} · Esfinge: ${name}`,
  unknown: '?',
  chain: (from, link, to) =>
    to ? `De ${from} a ${to}. O elo é ${link ?? 'secreto'}.` : `De ${from} a uma palavra que ainda virá.`,
  example: { heading: 'Por exemplo', from: 'camisa', link: 'manga', to: 'fruta' },
  scoring: 'Todo elo bom vale 1, ou 2 se só você o der.',
  blank: '· · ·',
  waiting: {
    start: 'O juiz está escolhendo a primeira palavra.',
    pose: 'A Esfinge está pensando numa palavra.',
    vet: 'As duas palavras são próximas demais?',
    guess: 'A mesa está procurando o elo.',
    open: 'A Esfinge já vai mostrar o elo.',
    rule: 'As respostas estão sendo julgadas.',
    over: '',
  },
  sentBack: (words) => `Devolvido por ligação direta: ${list(words)}`,
  firstWord: 'Uma palavra comum em inglês para começar',
  begin: 'Começar',
  suggest: 'Sugestão em inglês',
  noSuggestion: 'O app não conhece elos para essa palavra.',
  yourLink: (from) => `Seu elo secreto a partir de “${from}”`,
  yourWord: 'A palavra a que ele leva',
  post: 'Enviar',
  vetQuestion: (from, to) => `“${from}” e “${to}” já combinam sozinhas?`,
  vetChoices: 'Seu veredito',
  allow: 'Não: deixar valer',
  direct: 'Sim: devolver',
  vetAdvice: (linked) =>
    `Dica: na lista em inglês do app, elas ${linked ? 'têm' : 'não têm'} ligação direta.`,
  confirm: 'Confirmar',
  guessLabel: (from, to) => `O que liga “${from}” e “${to}”?`,
  seal: 'Lacrar',
  pass: 'Não achei nenhum',
  confirmPass: 'Passar esta rodada',
  answers: 'Respostas',
  ruleHint: 'Toque em toda palavra que não liga as duas.',
  links: 'Liga as duas',
  fails: 'Não liga',
  known: 'na lista do app',
  formOf: (word) => `“${word}” conta como`,
  ownWord: 'Palavra à parte',
  sameAs: (word) => `Igual a ${word}`,
  giveRuling: 'Dar meu veredito',
  linkerOf: (name) => `${name} (Esfinge)`,
  noWord: 'Nenhuma palavra valeu nesta rodada.',
  stumped: 'Ninguém achou um elo.',
  names: list,
  goOn: 'Próxima rodada',
  lastRound: 'Rodada anterior',
};

export const text: typeof english.text = {
  board,
  ask: ({ phase }) => ASKS[phase],
  announce(event) {
    if (event.type === 'posed') return `De “${event.from}” a “${event.to}”.`;
    if (event.type === 'sentBack') return `“${event.word}” tem ligação direta e é devolvida.`;
    return event.accepted.length > 0 ? `Valeu: ${list(event.accepted)}.` : 'A rodada termina sem elo.';
  },
  refusals: {
    notNow: () => 'Isso é de outra etapa da rodada.',
    badWord: () => `Diga uma palavra de até ${LONGEST_WORD} letras.`,
    notInDictionary: () => 'A primeira palavra precisa estar no dicionário de inglês.',
    inPlay: () => 'As duas palavras e o elo precisam ser todos diferentes.',
    sentBack: () => 'Essa palavra já foi devolvida.',
    wrongNote: () => 'Esse elo foi anotado para outra palavra.',
    noSuchAnswer: () => 'Ninguém deu essa resposta.',
  },
  options: { ceiling: { label: 'Máximo de pontos para vencer' } },
  commands: [
    { example: '/start blue', meaning: 'Como juiz, escolher a primeira palavra' },
    { example: '/pose wine via bottle', meaning: 'Como Esfinge, dizer uma palavra e anotar o elo' },
    { example: '/allow', meaning: 'Deixar valer a palavra da Esfinge' },
    { example: '/direct', meaning: 'Devolvê-la por ligação direta' },
    { example: '/link bottle', meaning: 'Lacrar sua resposta' },
    { example: '/pass', meaning: 'Não responder' },
    {
      example: '/rule -cork ?glass cups=cup',
      meaning: 'Rejeitar, abster-se ou juntar respostas, e aceitar as demais',
    },
  ],
  holdings: { link: { label: 'Elo' } },
  leaving: 'Você sai e não pode vencer. Se você é o juiz, a mesa passa a votar.',
  rules: {
    gist: [
      'A Esfinge diz uma palavra que só um elo oculto liga à anterior: camisa, (manga), fruta.',
      'Achar um elo vale 1 ponto, ou 2 se só você o der. Se ninguém achar, a Esfinge pontua alto.',
      'A meta é de 5 pontos por pessoa, até 30. Vence quem a atinge e lidera quando todos foram Esfinge por igual.',
    ],
    sections: [
      {
        title: 'A palavra da Esfinge',
        paragraphs: [
          'O juiz escolhe a primeira palavra no dicionário; sem juiz, o app escolhe. Depois o papel de Esfinge passa de lugar em lugar, e o resto da mesa tenta decifrar.',
          'Essa primeira palavra é em inglês, assim como as sugestões do app e tudo o que os bots escrevem ou entendem. Depois dela, uma mesa sem bots pode jogar em qualquer língua.',
          'A Esfinge diz uma palavra, a “palavra hã?”, e anota em segredo um elo que combine com ela e com a anterior. As duas não podem ter ligação entre si. De camisa a fruta vale, por meio de manga; de camisa a botão, não.',
          `Uma palavra com ligação direta é devolvida sem penalidade. Depois de ${MOST_TRIES} delas, a rodada passa sem pontos. Cada rodada parte da última palavra que valeu.`,
        ],
      },
      {
        title: 'Pontos',
        paragraphs: [
          'Quem decifra lacra uma resposta ou passa. Toda palavra que ligue as duas vale 1, seja ou não a da Esfinge. Vale mais 1 se ninguém mais a respondeu, exceto em partida de dois.',
          'Maiúsculas e espaços não importam, e formas da mesma palavra, como manga e mangas, são juntadas no julgamento. Assim, se três pessoas respondem manga, Manga e estampa, e todas valem, elas ganham 1, 1 e 2.',
          'Se ninguém acha um elo e o da Esfinge é aceito, ela ganha um ponto a menos que o número de participantes, contando com ela. Se ele é rejeitado ou não pode ser mostrado, a Esfinge perde 3.',
        ],
      },
      {
        title: 'Julgamento',
        paragraphs: [
          'A palavra do juiz é final. Sem juiz, o voto é secreto: quem decifra vota se a palavra tem ligação direta, e todos votam em cada resposta, menos na própria. Empate aceita. Juntar duas respostas exige maioria entre a Esfinge e quem não deu nenhuma das duas.',
          'A lista do app, de compostos e sinônimos em inglês, aconselha e nunca decide. Os bots jogam por essa lista. Eles se abstêm nas respostas que faltam nela, e rejeitam as que também não estão no dicionário de inglês.',
        ],
      },
      {
        title: 'Vitória',
        paragraphs: [
          'A meta é de 5 pontos por participante, até 30 ou o número que o anfitrião escolheu. Quando todos foram Esfinge o mesmo número de vezes e alguém a atingiu, vence quem lidera sem empate.',
          `Em caso de empate joga-se outra volta, até ${MOST_TIED_CYCLES}; depois disso ninguém vence. A partida também para após uma volta em que nenhuma palavra valeu, ou após ${MOST_CYCLES} voltas, e aí vence quem lidera sem empate.`,
          'Se três ou mais começaram a partida, quem vence leva uma Toranja de Jade.',
        ],
      },
      {
        title: 'Ficar sem tempo e sair',
        paragraphs: [
          'A Esfinge que não diz uma palavra a tempo perde 3, a menos que esteja ausente, e a rodada acaba. Quem não responde passa. Voto que falta não conta, e juiz calado aceita tudo.',
          'Quem sai deixa a partida e não conta mais para a meta. Se sobrar uma só pessoa, ela vence. Se o juiz sair, a mesa passa a votar.',
        ],
      },
      dictionaryText.section,
    ],
    credits: `Baseado em Word un-association, regra 1250.19 do Ackanomic, escrita por The Gingham Wearer (Tom Walmsley). ${wordnetCredits} ${dictionaryText.credits}`,
  },
};
