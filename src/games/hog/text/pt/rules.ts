import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Não há turnos. Troque de uma a quatro cartas iguais por vez, sem ver o que vai receber.',
    'Quando tiver as nove de um produto, grite Hog antes dos outros e ganhe o valor dele.',
    'Os demais pontuam o tamanho do seu maior grupo. Vence quem chegar primeiro a 60 pontos.',
  ],
  sections: [
    {
      title: 'A distribuição',
      paragraphs: [
        'Jogam de três a oito pessoas. Há tantos produtos quanto jogadores, com nove cartas de cada. Cada pessoa recebe nove, então toda carta está na mão de alguém.',
        'A cada rodada, os produtos ganham valores diferentes, de 15 a 30, que todo mundo vê desde o início.',
      ],
    },
    {
      title: 'As trocas',
      paragraphs: [
        'Para fazer uma oferta, toque em uma das suas pilhas e depois em um número. Os demais veem quantas cartas você oferece, mas não quais. As cartas de uma troca são sempre do mesmo produto.',
        'Para aceitar uma oferta, toque em uma pilha com cartas suficientes e depois na pessoa. A troca é imediata.',
        'Não dá para simplesmente retirar uma oferta. Ela vale até alguém aceitá-la, você fazer outra ou trocar com outra pessoa.',
        'Você sempre aceita uma oferta específica. Se ela foi substituída, ou se alguém chegou antes, nada é trocado e você recebe um aviso.',
      ],
    },
    {
      title: 'Gritar Hog',
      paragraphs: [
        'Nove iguais só contam quando você grita Hog, e só vale o primeiro grito. Um grito sem as nove é recusado, sem custo.',
        'Quem gritou ganha o valor do produto. Os demais ganham um ponto por carta do seu maior grupo: sete de um produto e duas de outro dão 7.',
        'A partida termina quando alguém tem 60 pontos, ou o que a mesa tiver escolhido. Se várias pessoas chegarem juntas, vence a maior pontuação, e um empate leva a mais uma rodada.',
        'Quem vence leva uma Toranja de Jade.',
      ],
    },
    {
      title: 'Quem está ausente',
      paragraphs: [
        'Você pode trocar com uma pessoa ausente como se ela tivesse feito uma oferta: toque em uma pilha, na pessoa e em um número. Ela dá cartas do seu menor grupo que seja suficiente, com sorteio em caso de empate. Se não tiver nenhum, nada é trocado. Se ela tiver uma oferta desse tamanho, é essa que você recebe.',
        'Uma pessoa fica ausente enquanto o aparelho dela está desconectado, e desde que o tempo dela acaba até voltar a agir. Se o tempo acabar para todo mundo, a rodada termina sem Hog e cada pessoa pontua o seu maior grupo.',
        'Quem sai continua ausente. Segue recebendo cartas e pode voltar, mas não vence enquanto estiver fora. Se restar só uma pessoa, ela vence.',
      ],
    },
    {
      title: 'Uma corrida justa',
      paragraphs: [
        'As jogadas valem na ordem em que chegam ao anfitrião. As dele são retidas pelo tempo que levam as de um convidado típico, para que não haja vantagem. Os bots levam alguns segundos em cada jogada.',
        'Em um só aparelho, joga-se por turnos. Um turno é uma oferta, uma troca, um grito de Hog ou Esperar.',
      ],
    },
    {
      title: 'Jogar pelo chat',
      paragraphs: [
        'As suas cartas são numeradas de 1 a 9, como aparece sob cada pilha. /b 345 oferece as cartas 3, 4 e 5, e /b 345 Ann as troca com Ann. A palavra hog, sozinha, é o grito.',
      ],
    },
  ],
  credits:
    'Hog segue as instruções do SinbadHogBot, um jogo de sala de bate-papo. Os produtos e os seus desenhos são do próprio Parlour.',
};
