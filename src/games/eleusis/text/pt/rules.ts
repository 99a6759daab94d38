import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'A cada rodada, uma pessoa é Deus e cria uma regra secreta sobre que carta pode vir a seguir.',
    'As demais são Cientistas: testem cartas, descubram a regra e esvaziem a mão.',
    'Quanto menos cartas sobrarem, mais pontos você faz. Vence o maior total.',
  ],
  sections: [
    {
      title: 'Deus e a regra',
      paragraphs: [
        'Cada pessoa é Deus uma vez, na ordem dos lugares, a menos que a mesa escolha menos rodadas. A regra só pode depender das cartas certas jogadas até ali, inclusive as anteriores da mesma jogada.',
        'Deus escolhe uma regra do catálogo ou monta uma, e o aparelho de Deus julga todas as jogadas. Ou então escreve uma regra de até 300 caracteres e julga pessoalmente. Nenhum outro aparelho consegue ler a regra até o fim da rodada, quando ela é mostrada a todo mundo.',
        'Deus anuncia qual é o baralho (caso a mesa não o tenha fixado), se há curingas e quanto valem as cartas, com uma observação de até 120 caracteres para o resto. Cada Cientista recebe 14 cartas, e uma carta inicial é virada. Sempre que o monte acaba, entra mais um baralho.',
        'Deus pode dar três pistas de até 140 caracteres, a qualquer momento. Cada pista a mais custa 2 pontos a Deus, e o limite é dez.',
      ],
    },
    {
      title: 'As cartas',
      paragraphs: [
        'Os dois baralhos comuns vão do ás, 1, ao rei, 13, e têm os seus curingas.',
        'O baralho de oito naipes tem varinhas e espirais azuis, libras e dólares verdes, clavas e lanças pretas, e demônios e estrelas vermelhos. Acima do dez vêm pajem, escudeiro, monarca, nomic e suber, de 11 a 15. Ele tem quatro curingas.',
        'Com uma regra do catálogo ou montada, o curinga está sempre certo, e a regra o ignora. A carta inicial nunca é curinga, e faz as vezes de penúltima até haver duas.',
      ],
    },
    {
      title: 'A sua vez',
      paragraphs: [
        'Jogue de uma a quatro cartas, em ordem. Se todas estiverem certas, entram na linha principal. Se alguma estiver errada, todas vão para baixo dela, e você compra duas cartas para cada uma.',
        'Ou diga “Nada serve” e mostre a mão. Se nada servir, você a troca por outra com quatro cartas a menos; com quatro ou menos, você bate. Se alguma servir, Deus joga uma dessas por você, e você compra cinco.',
      ],
    },
    {
      title: 'Profeta',
      paragraphs: [
        'Acha que sabe a regra? Declare-se Profeta junto com a sua jogada, certa ou errada. Ninguém pode estar no cargo, você não pode tê-lo ocupado nesta rodada, e têm de restar pelo menos três Cientistas, contando com você. Você assume quando Deus julgar essa jogada, a menos que ela esvazie a sua mão ou tire você da rodada.',
        'Quem é Profeta põe a mão de lado e declara cada jogada certa ou errada antes de Deus. Para refutar um “Nada serve”, escolhe na mão mostrada uma carta que sirva.',
        'Um só erro de julgamento ou de escolha derruba quem é Profeta, que compra cinco cartas e volta a ser Cientista. Quem jogou não sofre castigo, e as cartas vão para o lugar correto. Uma carta mal escolhida fica na mão, e nada é jogado.',
      ],
    },
    {
      title: 'Morte súbita',
      paragraphs: [
        'Cada décima carta jogada é marcada com uma estrela. Enquanto há Profeta, essa contagem para, e um ! marca a carta da posse e cada décima depois dela. As cartas erradas contam; a inicial, não.',
        'Depois da carta 40, ou da carta 30 de uma mesma profecia, a morte súbita vale até o fim da rodada: uma jogada que rende castigo também tira você da rodada. Você fica com a mão, e ela é pontuada.',
      ],
    },
    {
      title: 'Pontuação',
      paragraphs: [
        'A rodada termina quando alguém fica sem cartas ou não restam Cientistas. Você marca o tamanho da maior mão menos o da sua, e mais 4 se ela estiver vazia.',
        'Quem ainda é Profeta vira Profeta de Verdade e soma 1 por jogada certa e 2 por jogada errada que julgou, com quantas cartas forem.',
        'Deus marca tanto quanto a melhor pontuação, mas, havendo Profeta de Verdade, no máximo o dobro das cartas jogadas desde a posse.',
        'Depois da última rodada, o maior total leva o Manual do Cientista. No empate, o primeiro lugar é dividido, sem troféu. Cada colocação também rende pontos de prêmio: 2 por adversário que não ficou acima, e nenhum para a última. O livro-caixa do clube aceita no máximo 8 por pessoa. Não há árbitro a pagar.',
      ],
    },
    {
      title: 'Erros',
      paragraphs: [
        'Mostrada a regra, cada Cientista aceita a rodada ou aponta um erro de Deus. Com uma regra do catálogo ou montada, o app diz se todos os vereditos a seguiram.',
        'Apontar um erro conta como sim, e os demais votam, inclusive Deus. Se mais da metade da mesa disser sim, Deus perde 20 pontos, uma vez por rodada. Os bots só dizem sim quando o app encontrou um veredito errado.',
      ],
    },
    {
      title: 'Relógios e saídas',
      paragraphs: [
        'Quando o tempo acaba, quem é Cientista joga uma carta ao acaso, quem é Profeta declara a jogada certa, e uma queixa ou voto conta como não.',
        'Deus tem três prazos para cada pergunta. Depois do terceiro, a rodada termina e é pontuada, ou é pulada sem pontos se ainda não houver regra. Uma regra que não é mostrada dentro de um prazo continua secreta.',
        'Um bot substitui quem sai. Ele joga uma carta ao acaso e, como Profeta, declara tudo certo. Quem saiu pode voltar, ou o anfitrião pode dar o lugar a outra pessoa.',
        'Se Deus sai, ou se esse lugar passa a alguém que não pode julgar pela regra, a rodada termina e é pontuada como está.',
      ],
    },
  ],
  credits:
    'Eleusis foi inventado por Robert Abbott. Esta versão segue a adaptação de JT Traub para Ackanomic, com o baralho de oito naipes de Randy Hall. O catálogo de regras foi escrito por um modelo de linguagem.',
};
