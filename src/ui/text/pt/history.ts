import { counted, figure } from '../../../equipment/text/pt/grammar';
import { datesIn } from '../dates';
import type * as english from '../en/history';
import { isolate } from '../isolate';
import { happenings } from './happenings';

const dates = datesIn('pt');

export const historyText: typeof english.historyText = {
  title: 'Histórico',
  unfinished: 'Em andamento',
  finished: 'Encerradas',
  more: 'Mostrar mais',
  club: 'Clube',
  backup: 'Fazer backup ou importar',
  empty: {
    title: 'Nenhuma partida ainda',
    advice: 'Toda partida que você joga neste aparelho fica guardada aqui.',
    restore: 'Trazer partidas de um arquivo',
  },
  search: {
    label: 'Buscar',
    placeholder: 'Nome, jogo, mês',
    words: { month: dates.month, today: 'hoje', yesterday: 'ontem', joiners: ['de', 'em'] },
    filter: (count) => (count > 0 ? `Filtrar · ${count}` : 'Filtrar'),
    game: 'Jogo',
    anyGame: 'Todos os jogos',
    player: 'Pessoa',
    anyPlayer: 'Todas',
    namesake: (name, number) => `${isolate(name)} (${number})`,
    from: 'De',
    to: 'Até',
    found: (count) =>
      count === 0
        ? 'Nenhuma partida encontrada'
        : `${figure(count)} ${count === 1 ? 'partida encontrada' : 'partidas encontradas'}`,
    busy: 'Buscando…',
    clear: 'Ver todas',
  },
  chooseGame: 'Escolher um jogo',
  damaged: (count) =>
    `Esta versão do Parlour não consegue ler ${counted(count, 'partida salva', 'partidas salvas')}.`,
  date: dates.moment,
  status: {
    unfinished: 'Não terminou',
    abandoned: 'Encerrada antes do fim',
    moribund: 'Encerrada por estagnação',
    dispute: 'Encerrada por contestação',
  },
  others: (count) => `e mais ${count}`,
  resume: 'Retomar',
  noTable: 'Este aparelho não está mais na mesa dela.',
  replay: 'Replay',
  rematch: 'Revanche',
  rematchFailed: 'Não foi possível abrir a mesa. Verifique sua conexão e tente de novo.',
  fairness: (notes) =>
    `Ver o que foi conferido${notes > 0 ? ` e ${counted(notes, 'observação', 'observações')}` : ''}`,
  delete: {
    action: 'Excluir esta partida',
    named: (game) => `Excluir esta partida de ${game}`,
    hint: 'Ela sai só deste aparelho. O ranking, os troféus e o livro-caixa passam a ser calculados sem ela.',
    shared: {
      question: 'Excluir uma partida com outras pessoas?',
      detail:
        'A mesa e o chat também saem deste aparelho. Os outros não são avisados e podem ficar esperando por você. Para ceder o seu lugar, retome a partida e saia da mesa.',
      action: 'Excluir',
    },
  },
  deleted: {
    title: (game) => `Partida de ${game} excluída`,
    withRewards: 'Não conta mais no clube.',
    withTable: 'A mesa também foi removida.',
    undo: 'Desfazer',
    dismiss: 'Excluir de vez',
  },
  chart: {
    title: 'Evolução do placar',
    step: 'Mudança no placar',
    start: 'Início',
    none: 'Ninguém pontuou nesta partida.',
    noneYet: 'Ninguém pontuou ainda.',
    choose: (drawn, players) => `Jogadores exibidos (${drawn} de ${players})`,
  },
  terms: 'Como foi jogada',
  missing: { title: 'Partida não encontrada', advice: 'Ela não está salva neste aparelho.' },
  scoreSheet: 'Placar parcial',
  moves: (count) => `Todas as jogadas (${count})`,
  happenings,
};
