import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Revezem-se encostando peças em L umas nas outras, sem nunca tocar uma da mesma letra.',
    'A rodada acaba quando um grupo fica cercado. Quem tiver menos peças cercadas marca a diferença.',
    'Vence quem chegar primeiro a 7 pontos.',
  ],
  sections: [
    {
      title: 'Peças e letras',
      paragraphs: [
        'Jogam duas pessoas, em uma grade sem limites. Cada peça é um L de três casas e pode ser girada à vontade. Duas peças se tocam quando dividem o lado de uma casa, o que conta como uma borda. Cantos não contam.',
        'Toda peça tem uma letra. As letras se sucedem, A, B, C, enquanto vocês se alternam, e quem abre a rodada fica com as maiúsculas. A ordem é, portanto, A, b, C, a, B, c, e de novo.',
        'A sorte decide quem abre a primeira rodada. Depois, abre quem perdeu a anterior ou, após um empate, quem jogou em segundo.',
        'Pontos marcam as casas que sua peça pode cobrir. Toque em um e depois em Girar, ou de novo na mesma casa, para ver as outras posições. Ou toque nas três casas que você quer. Então confirme.',
      ],
    },
    {
      title: 'As quatro primeiras peças',
      paragraphs: [
        'A primeira vai em qualquer lugar. Cada uma das três seguintes deve tocar a peça anterior em pelo menos duas bordas.',
        'A terceira não pode tocar a primeira, e a quarta não pode tocar a segunda. A quarta pode tocar a primeira, embora tenham a mesma letra.',
      ],
    },
    {
      title: 'A partir da quinta peça',
      paragraphs: [
        'Sua peça deve tocar uma peça rival e encostar em pelo menos duas bordas ao todo, contando as peças dos dois lados. Ela não pode tocar nenhuma peça da mesma letra, seja de quem for.',
        'Você só pode passar se não tiver jogada válida. A letra avança do mesmo jeito.',
      ],
    },
    {
      title: 'O cerco',
      paragraphs: [
        'Casas vazias sem saída pelos lados são terra de ninguém e aparecem hachuradas. Uma brecha na diagonal não é saída. É permitido jogar na terra de ninguém.',
        'A borda que não dá para uma peça nem para a terra de ninguém é externa e aparece em dourado. Suas peças que se tocam formam um grupo, e um grupo sem nenhuma borda externa está cercado. Toque em uma peça para ver quantas restam ao grupo dela.',
        'A rodada acaba assim que um grupo é cercado, não importa por quem. Quem tiver menos peças cercadas marca a diferença, e números iguais dão empate. Por isso, pode valer a pena cercar uma peça sua, se isso pegar mais peças rivais ou salvar um grupo maior.',
      ],
    },
    {
      title: 'Mover peças',
      paragraphs: [
        'Com 30 peças na mesa, leve os turnos que levar, não entra mais nenhuma. Em vez disso, você move uma peça sua com a letra da vez. Ela precisa ter uma borda externa, e as demais devem continuar unidas sem ela.',
        'Ela deve ir para outro lugar, pelas mesmas regras de uma peça nova. A rodada vencida por cerco depois que as peças começam a se mover vale o dobro. A que termina com a trigésima peça, não.',
        'A rodada empata após seis passes seguidos, ou após 60 turnos movendo peças.',
      ],
    },
    {
      title: 'Ceder',
      paragraphs: [
        'A qualquer momento, você pode propor ceder a rodada por 1 a 7 pontos. Isso não gasta a vez, e o jogo segue. A oferta vale até o fim da rodada: você pode aumentá-la, mas não retirá-la.',
        'O outro lado pode aceitar quando quiser, o que encerra a rodada e lhe dá exatamente esses pontos, nunca em dobro. Um bot decide quando chega a vez dele.',
      ],
    },
    {
      title: 'Quem vence',
      paragraphs: [
        'Vence quem chegar primeiro a 7 pontos. Não há troféu, mas há dinheiro de mentira: A$ 2 por ponto de vantagem, exceto em duelo. O anfitrião recebe pela arbitragem A$ 1 por rodada concluída, até A$ 10.',
        'O relógio só corre se a mesa escolher um ritmo. Se o seu tempo acabar, ou se você sair, você perde a partida inteira, e quem vence recebe como se tivesse 7 pontos.',
        'O app faz o trabalho do árbitro e recusa uma jogada inválida antes que ela aconteça.',
      ],
    },
    {
      title: 'Como duelo',
      paragraphs: [
        'Ninguém pode jogar no lugar de outra pessoa, e a vitória não rende A$. A arbitragem continua sendo paga.',
      ],
    },
  ],
  credits:
    'Um jogo de Sid Sackson, publicado na revista Games em junho de 1994. Estas regras seguem a regra 1250.11 do Ackanomic, adaptada por /dev/joe (Joseph DeVincentis).',
};
