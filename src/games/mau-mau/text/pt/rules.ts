import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Na sua vez, jogue uma carta do mesmo naipe ou valor da carta do topo. Se não tiver, compre.',
    'O sete faz a próxima pessoa comprar duas, o oito pula a vez dela, o nove inverte o sentido e o valete pede um naipe.',
    'Vence quem ficar sem cartas primeiro.',
  ],
  sections: [
    {
      title: 'A distribuição',
      paragraphs: [
        'Jogam de 2 a 28 pessoas, e um bot faz companhia a quem estiver só. Cada pessoa recebe cinco cartas, ou quantas a mesa escolher, de 3 a 12. Uma carta é virada, o resto forma o monte, e o lugar 1 começa.',
        'Usa-se um baralho de Skat, de 32 cartas, se sobrarem no monte pelo menos dez cartas e duas por pessoa. Caso contrário, entram quantos baralhos de 52 forem precisos. Se a mesa fizer questão de um tipo de baralho, ele é multiplicado do mesmo modo.',
        'O baralho de Skat pode ter naipes alemães: bolotas no lugar de paus, folhas no de espadas e guizos no de ouros. O Unter (U) é o valete, e o Ober (O) é a dama.',
      ],
    },
    {
      title: 'A sua vez',
      paragraphs: [
        'Se você tem carta que serve, precisa jogar uma. Se não, compre uma carta. Depois, jogue essa carta, se servir, ou passe. A pergunta aparece nos dois casos, para ninguém saber se ela servia.',
        'Quando o monte acaba, todo o descarte, menos a carta do topo, é embaralhado e forma outro. Se ainda faltar carta, você compra o que houver e a sua vez termina.',
        'Não é preciso dizer “Mau” na última carta: a mesa mostra por você.',
        'Quem vence uma partida iniciada por três ou mais leva uma Toranja de Jade.',
      ],
    },
    {
      title: 'Cartas especiais',
      paragraphs: [
        'Sete: a próxima pessoa compra duas, e a vez dela termina. Em vez disso, ela pode jogar outro sete, e então a seguinte enfrenta quatro, e assim por diante. Nenhuma outra carta rebate um sete, nem o valete. A mesa pode permitir jogar depois do castigo (ln7): aí você pode jogar qualquer carta que sirva, ou passar.',
        'Oito: a próxima pessoa perde a vez, sem poder rebater.',
        'Nove: o jogo muda de sentido, se houver três ou mais pessoas.',
        'Valete: vai sobre qualquer carta, menos outro valete, e você pede um naipe. A próxima carta tem de ser desse naipe, e não pode ser valete. O pedido vale até alguém jogar uma carta.',
        'A carta virada no início não tem efeito, mas valete não vai sobre o valete inicial. Se a sua última carta for especial, você vence na hora.',
        'A mesa pode dar cada efeito a outro valor, ou desligá-lo. Os valores têm de ser diferentes e existir no baralho: fica desligado o efeito cujo valor já é de um efeito anterior ou falta no baralho de Skat escolhido. Com o baralho automático, um valor abaixo de sete traz as 52 cartas.',
      ],
    },
    {
      title: 'Chegadas e saídas',
      paragraphs: [
        'O anfitrião pode começar na hora ou fazer uma contagem de um a cinco minutos enquanto as pessoas se sentam. Também pode parar uma partida, que fica sem resultado.',
        'Se a mesa aceita quem chega depois, a pessoa recebe uma mão completa e se senta por último. Quando é preciso, mais um baralho vai para baixo do monte.',
        'Se a mesa permite o piloto automático, você pode deixar um bot jogar por você por um tempo. Um bot também assume se você sair. Onde é permitido entrar depois, você pode voltar para essas cartas.',
        'Se o seu tempo acabar, você compra ou passa, quando puder. Se não, sai a sua primeira carta que serve, o valete por último, e o naipe pedido é aquele de que você tem mais cartas.',
      ],
    },
    {
      title: 'Bots e dicas',
      paragraphs: [
        'Um bot de nível 0 joga ao acaso. No nível 1, nunca perde a chance de jogar; no 2, guarda os valetes e planeja os naipes; no 3, escolhe a hora das cartas especiais e lembra que naipe faltou a você; no 4, estima as suas cartas e simula cada opção. O bot fácil é de nível 1, o médio de 3 (ou 2, se a mesa definir) e o difícil de 4. As dicas, se ligadas, vêm do nível 4.',
      ],
    },
    {
      title: 'Jogar pelo chat',
      paragraphs: [
        'Os comandos em alemão dispensam a barra: spielen karo 9, ziehen, wunsch herz, weiter, karten e tipp. Na sua vez, bastam as iniciais, ou só a carta com o naipe por extenso, como karo 9, ou só o naipe, na hora de pedir. O resto é conversa. Antes da partida, ja ocupa um lugar.',
      ],
    },
  ],
  credits:
    'Mau-Mau é um jogo tradicional alemão. Estas são as regras da casa e os comandos do bot de IRC Maumau, segundo o manual em alemão do seu autor.',
};
