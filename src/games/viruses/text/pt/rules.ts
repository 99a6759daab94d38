import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'A cada turno, cada pessoa altera uma célula em segredo. Depois, células nascem e morrem, como no Jogo da Vida de Conway.',
    'O vírus que então infectar mais células marca um ponto. Empate não pontua.',
    'Vence quem chegar primeiro a 10 pontos, ou quem sobrar por último.',
  ],
  sections: [
    {
      title: 'A grade',
      paragraphs: [
        'Jogam de duas a vinte pessoas. Cada casa está vazia ou tem uma célula. A célula é sadia, e cinza, ou está infectada pelo vírus de alguém, e mostra a cor e a letra dessa pessoa.',
        'O jogo começa com 20 células espalhadas por 10 × 10 casas, com uma infectada para cada pessoa. Com mais de dez participantes, há duas células e pelo menos dez casas por pessoa.',
        'A grade não tem borda, mas você só pode jogar dentro da área ativa, que é o que o tabuleiro mostra: o menor retângulo que deixa dois anéis vazios ao redor de todas as células. Ela é redesenhada após cada geração. Cada casa é indicada pela coluna e depois pela linha, como 3,-1, e nunca muda de nome.',
      ],
    },
    {
      title: 'Sua jogada',
      paragraphs: [
        'Colocar: toque em uma casa vazia para pôr ali uma nova célula sua. Infectar: toque em uma célula sadia para torná-la sua.',
        'Ou toque em uma célula sua. Mover a leva para uma casa vizinha vazia, inclusive na diagonal. Destruir a remove. Curar a deixa sadia. Você também pode passar.',
        'No seu primeiro turno, você pode fazer até três jogadas, só de Colocar ou Infectar, e em casas diferentes. Elas são confirmadas juntas.',
        'As jogadas ficam em segredo até todo mundo jogar e não podem ser mudadas depois de confirmadas. Para todas vale a grade do início do turno, então você não pode usar uma casa que alguém está desocupando.',
        'Há conflito quando jogadas colocam ou movem para a mesma casa, ou infectam a mesma célula. Nenhuma delas acontece, e a célula que se movia fica onde estava.',
      ],
    },
    {
      title: 'Uma geração',
      paragraphs: [
        'Após as jogadas, todas as casas olham para as oito ao redor, ao mesmo tempo. Uma célula com duas ou três vizinhas sobrevive. Com menos, morre de solidão; com mais, de superlotação.',
        'Em uma casa vazia com exatamente três vizinhas nasce uma célula. Ela nasce infectada se houver exatamente um vírus entre as três, mesmo que em uma só célula. Se não houver nenhum, ou houver mais de um, nasce sadia.',
        'Assim, a linha A, sadia, sadia vira a coluna A, sadia, A. A linha A, A, B vira a coluna sadia, A, sadia.',
        'Se todas as células morrerem, como acontece com duas isoladas, um bloco de quatro células sadias é posto no centro.',
        'A Prévia mostra como seria a próxima geração só com a sua jogada: as células pálidas morreriam, e as pequenas tracejadas nasceriam. Toque em uma célula rival para ver por quê.',
      ],
    },
    {
      title: 'Pontos e vitória',
      paragraphs: [
        'O turno termina nesta ordem: as jogadas, a geração, a nova área ativa, o ponto, a vitória e o extermínio.',
        'Quem tiver mais células infectadas marca um ponto, salvo empate. Dez pontos vencem.',
        'Extermínio: a partir do fim do turno 11, quem não tiver células está fora, a menos que ninguém tenha. Até lá, sempre dá para voltar colocando ou infectando.',
        'Quem sobrar por último vence. Se as últimas pessoas saírem ao mesmo tempo, uma delas é sorteada.',
        'Após 100 turnos, vence quem ainda estiver no jogo com mais pontos e, no desempate, com mais células. Persistindo o empate, a vitória é dividida. Quem vence, sem dividir, um jogo que começou com três ou mais leva o troféu. O anfitrião recebe A$ 10 em dinheiro de mentira pela arbitragem.',
      ],
    },
    {
      title: 'Entrar e sair',
      paragraphs: [
        'Quem ainda não jogou nesta partida pode entrar nos dez primeiros turnos e recebe as três jogadas de abertura. Se chegar tarde demais para jogar no turno, começa no seguinte. A partida tem vinte lugares ao todo, contando os abandonados.',
        'Se você sair, seu vírus fica na grade, mas não disputa o ponto. A qualquer momento, alguém de fora pode entrar para assumi-lo: fica com as células, não com os pontos, e tem uma jogada comum em vez das três de abertura.',
        'Se ninguém o assumir até o fim do turno seguinte à sua saída, as células dele ficam sadias logo antes das jogadas desse turno. Ele só dura mais enquanto alguém que entrou estiver decidindo.',
      ],
    },
    {
      title: 'Tempo esgotado',
      paragraphs: [
        'O relógio só corre se a mesa escolher um ritmo. Se o seu tempo acabar, você passa. Quem entra e não escolhe a tempo começa um vírus novo ou, depois do turno 10, assume o primeiro disponível.',
        'O app faz o trabalho do árbitro. Entre aparelhos, a jogada fica lacrada até para o anfitrião. Em um aparelho compartilhado, joga uma pessoa por vez, atrás da cortina.',
      ],
    },
    {
      title: 'Como duelo',
      paragraphs: [
        'Ninguém pode entrar, nem para assumir um vírus abandonado, e ninguém pode jogar no lugar de outra pessoa.',
      ],
    },
  ],
  credits:
    'Baseado na regra 1250.16 do Ackanomic, escrita por /dev/joe (Joseph DeVincentis), e no Jogo da Vida de John Conway.',
};
