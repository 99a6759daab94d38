import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Vence quem controlar 18 dos 34 centros de suprimentos da Europa após um turno de outono.',
    'Primeiro se negocia, depois todas as ordens lacradas são executadas ao mesmo tempo.',
    'Todas as unidades têm a mesma força: para desalojar alguém, você precisa de apoio e de alianças.',
  ],
  sections: [
    {
      title: 'O ano',
      paragraphs: [
        'Cada potência começa com uma unidade em cada um de seus centros de origem, as províncias com um ponto. O ano tem um turno de primavera e um de outono, cada um seguido dos eventuais recuos, e depois o inverno, para construir e remover unidades.',
        'Após os recuos do outono, é seu todo centro ocupado por uma unidade sua. Ele continua seu, mesmo vazio, até que outra potência o ocupe ao fim de um outono.',
        'As ordens são lacradas, inclusive para o anfitrião. Você pode mudar as suas até a fase fechar, o que acontece quando todas as potências enviam as ordens ou o tempo acaba.',
      ],
    },
    {
      title: 'As ordens',
      paragraphs: [
        'Em cada província cabe uma unidade. Exércitos vão por terra. Frotas vão pelo mar e ao longo das costas. A Espanha, a Bulgária e São Petersburgo têm duas costas cada: a frota fica em uma delas, e é dela que parte. Kiel, a Dinamarca e Constantinopla dão passagem a frotas, e exércitos podem cruzar entre a Dinamarca e a Suécia. Ninguém entra na Suíça.',
        'Manter: a unidade fica onde está. Mover: ela tenta entrar em uma província vizinha.',
        'Apoiar: a unidade fica e soma sua força ao movimento de outra, ou a uma unidade que não se move. Ela mesma precisa alcançar aquela província, por qualquer costa. O apoio só conta se a outra unidade fizer o que ele indica.',
        'Comboio: uma frota no mar transporta um exército de uma costa a outra, sozinha ou em uma cadeia de frotas. O exército recebe a ordem de mover, e cada frota, a de comboio.',
      ],
    },
    {
      title: 'Quem prevalece',
      paragraphs: [
        'A força de uma unidade é um, mais um por apoio. Um movimento só dá certo se for mais forte que todos os outros para aquela província e que a unidade que ficar lá. Forças iguais dão impasse, e ninguém se move. A unidade superada onde está é desalojada.',
        'Duas unidades não trocam de lugar, a menos que uma vá por comboio: a mais forte desaloja a outra, e a derrotada não tem efeito sobre a província de onde veio a vencedora. Três ou mais podem se mover em círculo.',
        'O apoio é cortado quando a unidade que o dá é atacada por outra potência a partir de qualquer província que não seja o alvo do apoio, e sempre que ela é desalojada.',
        'Você nunca desaloja uma unidade sua, e seu apoio nunca ajuda ninguém a fazê-lo. Você pode provocar um impasse entre unidades suas para manter uma província vazia.',
        'Um comboio só falha se todas as rotas perderem uma frota, e então o exército fica onde está, sem efeito. Um exército só vai por mar a uma província vizinha se a ordem disser “via”, ou se uma frota sua o transportar. Se as ordens criarem um paradoxo, os exércitos em comboio envolvidos ficam onde estão.',
      ],
    },
    {
      title: 'Recuos e inverno',
      paragraphs: [
        'A unidade desalojada recua para uma província vizinha vazia, ou é dissolvida. Ela não pode ir para a província de onde partiu o ataque, a menos que ele tenha vindo por comboio, nem para onde acabou de haver um impasse. Unidades que recuam para a mesma província são todas dissolvidas.',
        'No inverno, você pode ter tantas unidades quantos centros. Construa em centros de origem vazios que ainda sejam seus, ou remova o excesso.',
        'Sem ordem, a unidade mantém posição, a desalojada é dissolvida, as construções são perdidas e as unidades mais distantes de casa são removidas: primeiro as frotas, depois em ordem alfabética. Uma ordem inválida é recusada antes do envio.',
      ],
    },
    {
      title: 'Quem vence',
      paragraphs: [
        'A potência com 18 centros após um turno de outono vence sozinha. Um grupo que some 18 pode dividir a vitória, se cada integrante a reivindicar separadamente para esse mesmo grupo. As reivindicações são públicas, podem ser retiradas e caducam na contagem do outono seguinte. Bots não reivindicam.',
        'Se a mesa definiu um ano final, vence quem tiver mais centros após aquele outono, e o empate divide a vitória. Caso contrário, isso acontece em 2000.',
        'As potências vencedoras repartem 8 pontos igualmente, e o que sobrar se perde. Quem vence, sem dividir, uma partida que começou com três ou mais leva a Faca de Ouro. Vença quem vencer, o anfitrião recebe A$ 10 em dinheiro de mentira pela arbitragem.',
      ],
    },
    {
      title: 'A mesa',
      paragraphs: [
        'As potências são sorteadas, escolhidas na ordem dos lugares ou distribuídas por preferência lacrada: as primeiras opções vêm antes, e os conflitos vão a sorteio. Cada tipo de fase tem seu relógio, e a escolha usa o dos movimentos.',
        'Negociação é a conversa entre as potências. Com negociação livre, você pode escrever no chat para uma pessoa ou um grupo, e ninguém mais consegue ler. Nenhuma promessa obriga.',
        'As potências sem ninguém ficam com bots, ou em desordem civil, sem dar ordens. Quem chega depois assume a mais forte das que estão em desordem. O anfitrião pode dar a potência de um bot a quem está assistindo e ainda não jogou nesta partida.',
        'Quando alguém abandona, a partida pausa para que se ache quem assuma: por três dias, se algum relógio for de 12 horas ou mais; por três minutos, com relógios mais curtos; e, sem relógio, até o anfitrião continuar. Depois, um bot assume. Quem abandonou não pode voltar. Quem substitui uma pessoa ausente só joga até ela voltar. Se o anfitrião cair, a mesa elege outro.',
      ],
    },
    {
      title: 'Digitar ordens',
      paragraphs: [
        'A Par-Bur. A Mar S A Par-Bur. A Mar S A Par. F Nth C A Lon-Bel. F StP(sc)-Bot. A Bur R Par. Build F Bre. Remove A Mos. Valem os nomes em inglês e as siglas de costume, como as do mapa, em maiúsculas ou minúsculas. A é exército, F é frota, S é apoio, C é comboio e R é recuo. As unidades também levam a inicial em inglês: E para a Inglaterra, G para a Alemanha.',
        'No chat, ponha todas as ordens depois de uma única /, separadas por ponto e vírgula, pois cada mensagem substitui a anterior.',
      ],
    },
  ],
  credits:
    'Diplomacy é de Allan B. Calhamer, e o nome é marca de sua editora, que não tem relação com este app. A regra do Ackanomic é de Malenkai (Randy Hall). No lugar das regras de 1976 da Avalon Hill, as ordens são resolvidas como recomendam os Diplomacy Adjudicator Test Cases 2.4, de Lucas Kruijswijk, com a regra de Simon Szykman para paradoxos. Os litorais do mapa são do Natural Earth, em domínio público.',
};
