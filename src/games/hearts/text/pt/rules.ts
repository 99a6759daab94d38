import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Evite levar vazas com copas (1 ponto cada) ou com a dama de espadas (13).',
    'Ou leve todas elas, e as outras três pessoas é que ficam com 26 pontos.',
    'Quando alguém chega ao limite, em geral 100, vence quem tiver menos pontos.',
  ],
  sections: [
    {
      title: 'Distribuição e passe',
      paragraphs: [
        'Jogam quatro pessoas, cada uma por si, com 13 cartas. O ás é a mais alta e não há trunfo.',
        'Antes de jogar, cada pessoa escolhe três cartas para passar: para a esquerda na primeira mão, para a direita na segunda e para a frente na terceira. Na quarta, você fica com o que recebeu. Depois o ciclo recomeça.',
        'Você só vê as cartas que recebeu quando as quatro pessoas tiverem escolhido.',
      ],
    },
    {
      title: 'Vazas',
      paragraphs: [
        'Quem tiver o dois de paus depois do passe abre com ele. Ele também abre as mãos sem passe.',
        'Seguindo pela esquerda, cada pessoa joga uma carta. É obrigatório seguir o naipe de saída; quem não o tiver joga qualquer carta. Uma carta que fere as regras é recusada, por isso não há punição por engano.',
        'A carta mais alta do naipe de saída leva a vaza, e quem a jogou abre a próxima.',
        'Na primeira vaza não entram copas nem a dama de espadas. Se você não tiver outra coisa, pode jogar qualquer uma delas, e uma carta de copas jogada assim libera o naipe.',
      ],
    },
    {
      title: 'Liberar as copas',
      paragraphs: [
        'Você não pode abrir com copas até o naipe ser liberado, o que acontece quando a primeira carta de copas da mão é jogada. Se só tiver copas, pode abrir com elas mesmo assim.',
        'A dama de espadas não libera as copas e pode abrir a partir da segunda vaza. Se as copas estão presas e você precisa abrir tendo só copas e a dama, tem de sair com a dama.',
      ],
    },
    {
      title: 'Pontuação',
      paragraphs: [
        'Depois de 13 vazas, você soma 1 ponto por carta de copas que levou e 13 pela dama de espadas. As cartas de pontos ficam à mostra diante de quem as levou.',
        'Levar as 13 copas e a dama é acertar a lua: você não soma nada, e cada adversário soma 26. Com menos do que os 26 pontos, a contagem é a normal.',
        'O placar lista todas as mãos e marca quem está na frente.',
      ],
    },
    {
      title: 'Vitória',
      paragraphs: [
        'A partida termina quando, ao fim de uma mão, alguém está no limite ou acima dele, e vence quem tiver menos pontos. Se houver empate na menor pontuação, jogam-se outras mãos até desempatar.',
        'O limite é 100, a menos que o anfitrião escolha outro. Também dá para mudá-lo durante a partida, digitando !end e um número no chat. Ele volta a ser conferido no fim da mão.',
        'Quem vence leva uma Toranja de Jade e o prêmio que o anfitrião tiver oferecido. O prêmio é dinheiro de mentira e sai dos A$ do próprio anfitrião no livro-caixa do clube.',
      ],
    },
    {
      title: 'Relógios e lugares vazios',
      paragraphs: [
        'Se a mesa joga com relógio e o seu tempo acaba, uma jogada é feita por você. No passe, vão a dama de espadas e as suas cartas mais altas. No jogo, sai a dama ou a sua carta mais alta que não leve a vaza e, na falta delas, a mais baixa.',
        'Bots jogam nos lugares vazios e no lugar de quem sair.',
      ],
    },
  ],
  credits:
    'Copas (Hearts) é um jogo tradicional. Estas regras seguem a página em português que Guinho criou na wiki do xat, recontada com as nossas palavras e com as nossas decisões onde ela não é clara.',
};
