import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Você e quem está à sua frente pedem as vazas que esperam fazer. Espadas é trunfo.',
    'Cumpram o lance da dupla e ganhem 10 pontos por vaza. Se faltar, perdem o mesmo tanto.',
    'Vence a primeira dupla a chegar a 500 ou a abrir 500 de vantagem.',
  ],
  sections: [
    {
      title: 'Duplas e distribuição',
      paragraphs: [
        'Jogam quatro pessoas, com as duplas frente a frente: o primeiro e o terceiro lugares contra o segundo e o quarto. Para escolher as duplas, organize os lugares na sala. Para deixar ao acaso, toque em “Sortear lugares”.',
        'Cada pessoa recebe 13 cartas, e o ás é a mais alta. Ninguém pode contar que cartas tem.',
      ],
    },
    {
      title: 'Lances',
      paragraphs: [
        'Cada pessoa dá um lance, na sua vez. O lugar 1 começa na primeira mão, e o início passa um lugar para a esquerda a cada distribuição.',
        'Peça qualquer número de 2 a 13, ou nulo, que é a promessa de não fazer vaza nenhuma. Não existe lance de 1. Os lances da dupla se somam e podem passar de 13.',
      ],
    },
    {
      title: 'Nulo cego',
      paragraphs: [
        'Se a sua dupla começa a mão 200 ou mais pontos atrás, as suas cartas ficam viradas para baixo até a sua vez de dar o lance. Então peça Nulo cego, ou olhe as cartas e dê um lance normal.',
        'Quem pede Nulo cego vê as cartas quando os lances terminam e dá uma à sua dupla, que devolve outra, ou até a mesma. Se a dupla inteira pedir Nulo cego, não há troca.',
      ],
    },
    {
      title: 'Vazas',
      paragraphs: [
        'Quem deu o maior lance abre a primeira vaza. Entre lances iguais vale o primeiro, e o Nulo cego conta como 0.',
        'Siga o naipe de saída se puder; se não, jogue qualquer carta. Leva a vaza a carta de espadas mais alta ou, se não houver nenhuma, a mais alta do naipe de saída. Quem leva abre a próxima.',
        'Você não pode abrir com espadas antes que esse naipe apareça em uma vaza anterior, a menos que não tenha outro. Uma carta que fere as regras é recusada, por isso não há punição por engano.',
        'Quando as suas próprias cartas mostram que todas as vazas restantes são suas, joguem os outros o que jogarem, você pode encerrar a mão. O mesmo vale para quem está na vez na última vaza. As cartas restantes de todos são então jogadas e mostradas. Se você preferir continuar, ninguém fica sabendo.',
      ],
    },
    {
      title: 'Pontuação',
      paragraphs: [
        'A dupla que faz pelo menos o que pediu ganha 10 pontos por vaza pedida; a que faz menos perde o mesmo tanto. Um lance conjunto de 10 ou mais vale em dobro, 20 por vaza, para ganhar ou perder.',
        'Cada vaza além do lance vale 1 ponto e conta como sobra. Cada dez sobras custam 100. As sobras são contadas à parte do placar, e podem cair duas punições na mesma mão.',
        'Um nulo ganha 100 se quem o pediu não fizer vaza; do contrário, perde 100. O Nulo cego vale 200 nos dois casos. As vazas de um nulo furado ainda contam para o lance da dupla.',
        'Assim, lances de 6 e 4 com 11 vazas valem 201, ou 101 se a dupla já tinha nove sobras. Nulo e 4, com 1 e 3 vazas, valem 40 menos 100.',
      ],
    },
    {
      title: 'Vitória',
      paragraphs: [
        'Ao fim de uma mão, a dupla que está na frente vence se tiver 500 ou mais, ou se liderar por 500 ou mais. Assim, 120 a −380 encerra a partida, e 520 a 520 não. O anfitrião pode trocar os dois 500 por outro número. Não há troféu.',
        'Uma dupla também perde se as duas pessoas desistirem, o que se faz pelo placar. Enquanto a sua dupla não concordar, você pode retirar a desistência. Um bot acompanha a desistência da dupla na vez seguinte.',
      ],
    },
    {
      title: 'Relógios e lugares vazios',
      paragraphs: [
        'Se a mesa joga com relógio e o seu tempo acaba, uma jogada é feita por você: olhar as cartas viradas, pedir 2, ou dar ou jogar uma carta válida ao acaso.',
        'A dupla perde na hora se uma das pessoas estourar o tempo três vezes seguidas, ou se as duas somarem sete estouros.',
        'Bots jogam nos lugares vazios e no lugar de quem sair.',
      ],
    },
  ],
  credits:
    'Espadas (Spades) é um jogo tradicional. Esta versão é a regra 1250.15 de Ackanomic, de /dev/joe (Joseph DeVincentis), recontada com as nossas palavras e com as nossas decisões onde ela é omissa.',
};
