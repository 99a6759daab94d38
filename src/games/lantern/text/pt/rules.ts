import type * as english from '../en/rules';

export const rulesText: typeof english.rulesText = {
  gist: [
    'Conte a próxima parte da história e encaixe nela uma das suas cartas.',
    'Interrompa quando o trecho de outra pessoa mencionar uma carta que você tem.',
    'Conte por último, sem cartas na mão nem pontas soltas na mesa, e você vence.',
  ],
  sections: [
    {
      title: 'A taverna',
      paragraphs: [
        'Uma pessoa faz o Taverneiro, que julga e não pode vencer. As outras são Bardos. O Taverneiro escolhe quem começa, e cada Bardo recebe sete cartas.',
        'O baralho padrão tem 240 cartas escritas por um modelo de linguagem, e a mesa pode escrever o seu na sala. O Taverneiro pode trocá-lo antes de distribuir e aumentá-lo a qualquer momento, até 1.000 cartas. Quando o baralho acaba, as cartas queimadas voltam para ele. Se não houver nenhuma, o Taverneiro põe mais ou encerra a história.',
      ],
    },
    {
      title: 'Sua vez',
      paragraphs: [
        'Escreva um trecho e indique uma carta. O que está nela precisa mesmo aparecer ou acontecer: só falar a respeito não basta. De 150 a 300 palavras é um bom tamanho, mas isso é só um conselho.',
        'Se o Taverneiro aprova, o trecho entra na história, a carta é queimada e você joga de novo. Se recusa, o texto fica de fora, a carta é queimada, você compra duas e a vez passa em sentido horário. Um trecho recusado sem carta custa só a vez.',
        'Um trecho pode ser recusado se não faz sentido, não continua a história, vai contra o espírito do jogo, é longo ou curto demais, deixa a carta de fora, não indica carta embora você tenha alguma, ou não indica carta nem amarra nada. A palavra do Taverneiro é final.',
        'Você também pode passar. Compra uma carta e, antes, pode queimar uma.',
      ],
    },
    {
      title: 'Pontas soltas e cervejas',
      paragraphs: [
        'Quando uma carta levanta algo a que a história precisa voltar, o Taverneiro a põe na mesa como ponta solta. Cada uma que o seu trecho amarra é queimada e rende uma cerveja, que vem com um Prêmio FairPlay. As cervejas aparecem no placar, mas não decidem quem vence.',
      ],
    },
    {
      title: 'Interromper',
      paragraphs: [
        'Se o trecho de outra pessoa menciona uma das suas cartas, interrompa com ela, antes ou depois do veredito. Você só pode ter uma interrupção pendente. O Taverneiro julga primeiro o trecho, e deve ser tolerante com você.',
        'Se der certo, sua carta é queimada, a vez é sua e quem sofreu a interrupção compra uma carta. Nada é cortado da história.',
        'Se indicar uma carta que não tem, você compra uma. Se o trecho não mencionou sua carta, ela é queimada e você compra duas. Se você chegou tarde, ela é queimada e você compra uma.',
        'É tarde demais quando aquele trecho já foi interrompido com outra carta. Depois que alguém tenta um trecho mais novo, o Taverneiro também pode decidir que é tarde, e um trecho recusado não pode mais ser interrompido.',
      ],
    },
    {
      title: 'Vitória',
      paragraphs: [
        'Você vence se o último trecho aprovado é seu, você não tem cartas e não há ponta solta nem interrupção pendente. Quem não tem cartas nem pontas para amarrar pode contar um trecho de encerramento para chegar lá.',
        'Antes vem a saideira: cada Bardo com cartas interrompe ou deixa a vitória valer, a menos que fique sem tempo ou o Taverneiro feche o bar. Então quem venceu pode acrescentar um final.',
        'Se três ou mais Bardos começaram a história, quem vence leva uma Toranja de Jade.',
        'Se o anfitrião definiu uma entrada, em dinheiro de mentira, cada Bardo a paga sempre que se senta, menos na primeira vez depois de ir para debaixo da mesa. Quem vence leva o pote, e não há troféu. Se ninguém vence, cada um fica com sua entrada.',
      ],
    },
    {
      title: 'Dormir, chegar e sair',
      paragraphs: [
        'Quem fica sem tempo está dormindo e passa. O Taverneiro pode declarar na hora que alguém ausente está dormindo. Depois de três vezes seguidas assim, pode mandar a pessoa para debaixo da mesa, o que libera o banco. Ela pode voltar quando houver um livre.',
        'Qualquer pessoa pode entrar enquanto há banco livre, e compra sete cartas. O Taverneiro pode escolher o lugar dela até sua primeira vez. Quem começa a partida sempre tem banco. As cartas de quem sai voltam para o baralho, e o que a pessoa estava tentando perde o efeito.',
        'Com menos de dois Bardos a história fica suspensa, assim como todo trecho ou interrupção à espera de julgamento. Ela também espera as decisões de um Taverneiro ausente, e acaba se ele sai ou decide encerrá-la. Um Taverneiro bot encerra na hora uma história suspensa, e julga os trechos só procurando as palavras da carta, em inglês no caso das cartas padrão.',
        'Se o tempo do próprio Taverneiro acaba, começa o primeiro Bardo, o trecho é aprovado, a interrupção é aceita, quem dorme vai para debaixo da mesa, e uma história suspensa ou sem cartas termina sem vencedor.',
      ],
    },
    {
      title: 'Línguas',
      paragraphs: [
        'Contem a história em qualquer língua que a mesa entenda. Cada aparelho mostra as cartas padrão na sua, então o texto pode variar um pouco, e o Taverneiro deve ir pelo sentido. As cartas escritas pela mesa aparecem como foram escritas.',
        'Um comando digitado no chat precisa do nome em inglês da carta padrão. Os bots só escrevem em inglês, e um Taverneiro bot só procura as palavras da carta em inglês. Por isso, uma história em português precisa de uma pessoa no balcão.',
      ],
    },
    {
      title: 'Limites',
      paragraphs: [
        'Um trecho comporta 40.000 caracteres, e a história inteira, 120 kB: cerca de 20.000 palavras em inglês, e menos em outras escritas. Uma história cheia não aceita mais trechos, e cabe ao Taverneiro encerrá-la.',
      ],
    },
    {
      title: 'Como duelo',
      paragraphs: [
        'Há só dois bancos, digam o que disserem as regras da casa. Ninguém pode entrar nem substituir alguém, mas quem está debaixo da mesa ainda pode voltar.',
      ],
    },
  ],
  credits: 'Este jogo é Ye Olde Rusty Lantern, regra 1250.18 do Ackanomic, de Mohammed (Jason Orendorff).',
};
