import { caps } from '../../../../equipment/lettering';
import { dictionaryText } from '../../../../equipment/text/pt/dictionary';
import { counted } from '../../../../equipment/text/pt/grammar';
import { dutyOf, LAST_ROUND, salvoSize } from '../../crashes';
import type { Mark } from '../../marks';
import type * as english from '../en/index';

const marks: Record<Mark, string> = { open: 'possível', out: 'descartada', sure: 'certa' };

const board: english.BoardText = {
  shot: ({ word, crashes }) =>
    `${caps(word)}, ${crashes === null ? 'ainda sem resposta' : counted(crashes, 'acerto')}`,
  endings: {
    faults: {
      timedOut: (name) => `${name} ficou sem tempo.`,
      resigned: (name) => `${name} desistiu.`,
      left: (name) => `${name} saiu da partida.`,
      badTarget: (name) => `O alvo de ${name} não era uma palavra de cinco letras em inglês.`,
      falseReply: (name) => `${name} deu uma resposta falsa.`,
    },
    challengedWins: (name) => `O tempo acabou para os dois lados, e vence ${name}, que recebeu o desafio.`,
    drawn: `Nenhuma das palavras foi achada em ${LAST_ROUND} rajadas.`,
    found: (name, round) => `${name} achou a palavra na rajada ${round}.`,
    firedFirst: (name) => `Os dois lados acharam a palavra na mesma posição, e ${name} disparou primeiro.`,
    placedHigher: (name) => `Os dois lados acharam a palavra, e a de ${name} vinha antes na rajada.`,
  },
  target: (word) => `Alvo: ${caps(word)}`,
  hiddenTarget: 'Alvo oculto',
  noTarget: 'Ainda sem alvo',
  shotsBy: (name) => `Tiros de ${name}`,
  incoming: 'Tiros rivais',
  ownShots: 'Seus tiros',
  noShots: 'Nenhum tiro ainda.',
  salvoNumber: (round) => `Rajada ${round}`,
  targetAdvice: (name) =>
    `Escolha a palavra em inglês que ${name} terá de achar. Só este aparelho pode lê-la.`,
  crashAdvice: 'Cada palpite recebe seus acertos: quantas letras estão exatamente no lugar certo.',
  example: { label: 'Por exemplo, contra SPEED:', target: 'speed', guesses: ['erase', 'seeds', 'steep'] },
  lostTarget: 'O alvo deste lugar foi escolhido em outro aparelho e não pode ser lido aqui.',
  letters: 'Letras',
  keysHelp: 'Digite as letras. As setas para os lados mudam de palavra ou posição, e Enter confirma.',
  erase: 'Apagar uma letra',
  slot: (place, word) => `Palavra ${place}: ${word ? caps(word) : 'vazia'}`,
  grid: {
    toggle: 'Grade',
    back: 'Digitar',
    title: 'Grade de letras',
    place: (place, letters) => `Posição ${place}: ${caps(letters.join(' '))}`,
    key: (letter, mark) => `${caps(letter)}, ${marks[mark]}`,
    advice: 'Um toque descarta, dois confirmam',
  },
  fill: 'Sortear',
  confirm: {
    typeTarget: 'Digite cinco letras',
    typeMore: (count) => `Digite mais ${counted(count, 'palavra')}`,
    unknown: (word) => `${caps(word)} não é palavra em inglês`,
    target: (word) => `Esconder ${caps(word)}`,
    salvo: (round) => `Disparar rajada ${round}`,
    resign: 'Desistir da partida',
  },
};

export const text: typeof english.text = {
  board,
  ask(view) {
    const duty = dutyOf(view, view.viewer);
    if (duty === 'target') return 'Escolha sua palavra secreta';
    if (duty === 'salvo') return `Dispare ${salvoSize(view.round)} palavras`;
    return duty === 'reply' ? 'Contando os acertos' : 'Mostrando sua palavra';
  },
  announce(event, nameOf) {
    const name = nameOf(event.seat);
    switch (event.type) {
      case 'target':
        return `${name} escolheu um alvo.`;
      case 'salvo':
        return `${name} disparou uma rajada.`;
      case 'reply':
        return `Rajada de ${name}: ${event.shots.map(board.shot).join('; ')}.`;
      case 'open':
        return `O alvo de ${name} era ${caps(event.target)}.`;
      case 'fault':
        return board.endings.faults[event.fault](name);
    }
  },
  advise(move) {
    if (move.type === 'target') return `Use ${caps(move.note.text ?? '')} como palavra secreta.`;
    return move.type === 'salvo' ? `Dispare ${move.words.map(caps).join(', ')}.` : undefined;
  },
  refusals: {
    notNow: () => 'Não é isso que o jogo espera agora.',
    targetFirst: () => 'Escolha primeiro a sua palavra-alvo.',
    notFiveLetters: (word) =>
      word ? `${caps(word)} não tem cinco letras.` : 'Diga uma palavra de cinco letras.',
    notAWord: (word) => `${caps(word)} não está no dicionário de inglês.`,
    salvoSize: (size) => `Esta rajada precisa de exatamente ${size} palavras.`,
    badReply: () => 'A resposta é um número de 0 a 5 para cada palavra.',
    notOwnTarget: () => 'Essa não é a sua palavra-alvo.',
  },
  options: {},
  commands: [
    { example: '/target speed', meaning: 'Escolher sua palavra secreta. Ninguém mais vê esta linha.' },
    { example: '/salvo erase deeps seeds', meaning: 'Disparar uma rajada' },
    { example: '/resign', meaning: 'Desistir, em vez de jogar' },
  ],
  holdings: { target: { label: 'Palavra secreta', name: caps } },
  leaving: 'Você perde a partida por desistência.',
  rules: {
    gist: [
      'Cada lado esconde uma palavra de cinco letras em inglês e dispara rajadas de palpites contra a outra.',
      'Cada palpite recebe seus acertos: quantas letras estão exatamente no lugar certo.',
      'Vence quem acertar primeiro as cinco letras.',
    ],
    sections: [
      {
        title: 'Alvos e rajadas',
        paragraphs: [
          'Escolha seu alvo e dispare uma rajada de 6 palavras. As seguintes têm 5, depois 4 e, daí em diante, 3. Vocês disparam na mesma rodada, e as respostas vêm quando as duas rajadas chegam.',
          'Alvos e palpites devem ser palavras de cinco letras do dicionário. Vale repetir letras e palpites. Você só vê a primeira rajada rival depois de escolher seu alvo.',
        ],
      },
      {
        title: 'Acertos',
        paragraphs: [
          'Cada posição em que duas palavras têm a mesma letra é um acerto (em inglês, “crash”), então a resposta vai de 0 a 5. Letra certa no lugar errado não vale nada. Contra SPEED, ERASE faz 0, DEEPS 1, SEEDS 2 e STEEP 3.',
          'A grade de letras é o seu bloco de notas. Ela risca, posição por posição, as letras de todo palpite que fez 0, e deixa o resto do raciocínio com você.',
        ],
      },
      {
        title: 'Vitória',
        paragraphs: [
          'Um palpite com cinco acertos vence. Se os dois lados conseguem na mesma rodada, vence o que estiver mais perto do começo da rajada, então ponha seu melhor palpite primeiro. Se ainda empatar, vence a rajada que chegou antes à mesa. Num aparelho compartilhado, vocês se revezam em disparar primeiro.',
          `Depois de ${LAST_ROUND} rajadas de cada lado sem achar a palavra, dá empate. O placar mostra a melhor resposta de cada lado e não decide nada. Não há troféu, mas a vitória rende A$ 25 em dinheiro de mentira, salvo em duelo.`,
        ],
      },
      {
        title: 'Jogo limpo',
        paragraphs: [
          'Só o seu aparelho pode ler o seu alvo, e ele responde por você. Quando alguém acha a palavra, ou após a última rajada, os dois alvos são abertos e todas as respostas são conferidas. Resposta falsa perde, assim como alvo que não está no dicionário. Se os dois lados erraram, ninguém vence.',
          'Você também perde se desistir, sair ou ficar sem tempo, e aí os alvos continuam ocultos. Se o tempo acaba para os dois lados na mesma rodada, ninguém vence. Um bot ou alguém que assuma um lugar não consegue ler o alvo dele e tem de desistir.',
        ],
      },
      {
        title: 'Como duelo',
        paragraphs: [
          'O lugar 1 desafia o lugar 2. Se o tempo acaba para os dois na mesma rodada, vence quem recebeu o desafio. Ninguém pode substituir ninguém, e a vitória não rende A$.',
        ],
      },
      dictionaryText.section,
    ],
    credits: `Double Crash é a regra 1250.12 do Ackanomic, de Guy Fawkes (Robert Shimmin). ${dictionaryText.credits}`,
  },
};
